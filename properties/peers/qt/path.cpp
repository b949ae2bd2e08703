#include "qt_path.h"
#include "subject.h"

int main() { arcwalk::peers::serve<arcwalk::peers::QtPath>({"facing", "reverse"}, {}); }
