// A payload, sound or not, under the romlist laws, and its last curve point under the branch laws.
#include <arcwalk/fuzz/mutator.h>

#include "arcwalk_adapters.h"
#include "require_laws.h"

namespace arcwalk::fuzz {
namespace {

void testPayload(rom::ByteView payload) {
    static const auto reader = properties::romlistReaderSubject<subjects::Romlists>("Romlists");
    static const auto picker = properties::branchPickerSubject<subjects::Branches>("Branches");
    properties::Case file;
    file.payload.assign(payload.begin(), payload.end());
    requireLaws("romlist/", reader, file);

    const Result<rom::Romlist> romlist = rom::readPayload(payload);
    if (!romlist) return;
    const std::vector<rom::CurvePoint> points = rom::curvePoints(*romlist);
    if (points.empty()) return;
    const rom::CurvePoint& point = points.back();
    properties::Case fork;
    fork.network = {point};
    fork.cameFrom = point.links.at(point.action % 4);
    fork.itinerary.direction =
        point.type % 2 == 0 ? rom::Direction::Forward : rom::Direction::Backward;
    requireLaws("branch/", picker, fork);
}

}  // namespace
}  // namespace arcwalk::fuzz

ARCWALK_FUZZ_MUTATOR(Payload)

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    arcwalk::fuzz::testPayload({data, size});
    return 0;
}
