#include "agg_path.h"
#include "subject.h"

// It carries on past a path's ends.
int main() {
    arcwalk::peers::serve<arcwalk::peers::AggPath>({"facing"}, {{"outside", "Unspecified"}});
}
