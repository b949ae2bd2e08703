// A romlist as a network of two maps: checked, searched, routed, walked and plotted.
#include <array>

#include <arcwalk/fuzz/mutator.h>

#include "network_model.h"

namespace arcwalk::fuzz {
namespace {

// The queries come from bytes that mean nothing to a network, so that mutating the points leaves
// them alone and the reverse.
detail::Choices diceFor(const rom::Romlist& romlist) {
    std::uint64_t seed = 0;
    if (!romlist.objects.empty()) {
        for (const std::uint8_t byte : romlist.objects.front().loading) seed = seed << 8U | byte;
    }
    return detail::Choices(seed);
}

void testNetwork(const rom::Romlist& romlist) {
    detail::Choices choices = diceFor(romlist);
    const auto& objects = romlist.objects;
    const auto border =
        choices.oneIn(2) ? objects.begin() + choices.below(objects.size()) : objects.end();
    const std::array maps{rom::Romlist{{objects.begin(), border}},
                          rom::Romlist{{border, objects.end()}}};
    const rom::Network network = objects.empty() ? rom::Network() : rom::Network(maps);
    requireFindings(maps, network);
    requirePaths(network);
    requireSearches(network, choices);
    requireTravel(network, choices);
    requireSpline(network, choices);
    if (choices.oneIn(3)) requirePlot(maps, network, choices);  // It costs more than all the rest.
}

}  // namespace
}  // namespace arcwalk::fuzz

ARCWALK_FUZZ_MUTATOR(File)

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto romlist = arcwalk::rom::readRomlist({data, size});
    if (romlist) arcwalk::fuzz::testNetwork(*romlist);
    return 0;
}
