#include "fault.h"

namespace arcwalk::faults {

properties::detail::Settings Fault::settings(std::uint64_t seed, bool shrink) const {
    properties::detail::Settings settings{
        .seed = seed, .shrink = shrink, .isolation = {.quiet = true}};
    if (fatal) settings.isolation.timeout = std::chrono::milliseconds{60};
    return settings;
}

const std::vector<Fault>& allFaults() {
    static const std::vector<Fault> all = [] {
        std::vector<Fault> joined;
        for (const auto group :
             {pathFaults, queryFaults, walkFaults, cursorFaults, branchFaults, romlistFaults}) {
            for (Fault& fault : group()) joined.push_back(std::move(fault));
        }
        return joined;
    }();
    return all;
}

}  // namespace arcwalk::faults
