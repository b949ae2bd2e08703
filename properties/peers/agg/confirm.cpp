#include <iostream>

#include <agg_conv_curve.h>
#include <agg_path_storage.h>
#include <agg_trans_single_path.h>

namespace {

void measure(agg::path_storage& path, agg::trans_single_path& along) {
    agg::conv_curve<agg::path_storage> flattened(path);
    along.add_path(flattened);
}

}  // namespace

int main() {
    agg::trans_single_path along;
    agg::path_storage fold;
    fold.move_to(-1, 1);
    fold.curve4(0, 6, 0, 6, -1, 1);
    measure(fold, along);
    std::cout << "fold " << along.total_length() << '\n';

    along.reset();
    agg::path_storage small;
    small.move_to(0, 0);
    small.curve3(0, 6, 1, 0);
    measure(small, along);
    std::cout << "short " << along.total_length() << '\n';

    along.reset();
    agg::path_storage point;
    point.move_to(0, 0);
    point.line_to(0, 0);
    measure(point, along);
    agg::point_d start(0, 0);
    along.transform(&start.x, &start.y);
    std::cout << "point " << start.x << ' ' << start.y << '\n';
}
