#include <iostream>

#include <QtGui/qpainterpath.h>

int main() {
    QPainterPath straight;
    straight.quadTo(0, 0, 0, 1);
    std::cout << "angle " << straight.angleAtPercent(0) << '\n';
}
