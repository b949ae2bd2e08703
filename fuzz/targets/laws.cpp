// The laws, on arcwalk's own curves, walkers and movers. The first byte picks the subject; the rest
// pick a law and make its case.
#include <array>

#include <arcwalk/properties/fuzz.h>

#include "arcwalk_adapters.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace arcwalk::subjects;
    using arcwalk::properties::detail::subjectOf;
    static const std::array subjects = [] {
        std::array all{subjectOf<Walker2>("Walker2"), subjectOf<Walker3>("Walker3"),
                       subjectOf<Spline>("Spline"), subjectOf<Following3>("Following3")};
        for (auto& subject : all) subject.traits.maxSegments = 2048;  // Longer paths take seconds.
        return all;
    }();
    if (size == 0) return 0;
    return arcwalk::properties::detail::fuzzOne(subjects[data[0] % subjects.size()],
                                                {data + 1, size - 1});
}
