#include <fstream>
#include <iostream>

#include "movers.h"
#include "picture.h"

int main(int argc, char** argv) {
    if (argc != 2 || argv[1][0] == '-') {
        std::cerr << "usage: path_walker_demo OUTPUT.svg\n";
        return 2;
    }
    const arcwalk::Curve curve = demo::circuit();
    std::ofstream file(argv[1], std::ios::binary);
    demo::drawRace(file, curve, demo::race(curve));
    if (!file.flush()) {
        std::cerr << "path_walker_demo: cannot write " << argv[1] << '\n';
        return 1;
    }
}
