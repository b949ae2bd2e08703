// The laws, on arcwalk's own curves and walkers. The first byte picks 2D or 3D; the rest pick a law
// and make its case.
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include <arcwalk/properties/law.h>

#include "../../properties/suites/arcwalk_adapters.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace arcwalk;
    static const std::array walkers{properties::walkerSubject<subjects::Walker2>("Walker2"),
                                    properties::walkerSubject<subjects::Walker3>("Walker3")};
    if (size == 0) return 0;
    if (const auto report = checkBytes(walkers[data[0] % 2], {data + 1, size - 1})) {
        std::fprintf(stderr, "ERROR: %s\n", report->c_str());
        std::abort();
    }
    return 0;
}
