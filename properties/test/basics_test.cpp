// Three plain properties of arcwalk's own library. RapidCheck draws each argument and each *gen,
// and shrinks those that fail. The laws (docs/laws.md) ask this and much more of anyone's code.
#include <algorithm>
#include <vector>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <arcwalk/path_walker.h>
#include <arcwalk/rom/branch.h>

namespace arcwalk {
namespace {

float anyNumber(int from, int below) {
    return static_cast<float>(*rc::gen::resize(rc::kNominalSize, rc::gen::inRange(from, below)));
}
Vec2 anyPoint() { return {anyNumber(0, 1000), anyNumber(0, 1000)}; }

Curve anyCurve() {
    const std::vector<Vec2> points{anyPoint(), anyPoint(), anyPoint(), anyPoint()};
    return Curve::throughPoints(points);
}

RC_GTEST_PROP(DistanceClamping, AWalkerStaysOnItsPath, (std::uint64_t ticks)) {
    const Curve curve = anyCurve();
    PathWalker walker{curve.arcTable(), PathPacing::speed(anyNumber(-100, 1000))};
    walker.advance(PlaybackMode::single(), ticks);

    RC_ASSERT(walker.distance() >= 0.0f);
    RC_ASSERT(walker.distance() <= walker.table.length());
    RC_ASSERT(walker.table.atDistance(-anyNumber(0, 1000)) == curve.segments.front().p0);
    RC_ASSERT(walker.table.atDistance(walker.table.length() + anyNumber(0, 1000)) ==
              curve.segments.back().end());
}

RC_GTEST_PROP(FacingHold, AWalkerWithNowhereToGoKeepsItsHeading, (std::uint64_t ticks)) {
    PathWalker walker{anyCurve().arcTable(), PathPacing::speed(anyNumber(0, 1000))};
    RC_PRE(walker.table.length() > 0.0f);
    walker.advance(PlaybackMode::loopIndefinitely(), ticks);
    const Vec2 heading = walker.facing();

    walker.table = Curve::line(walker.position(), walker.position()).arcTable();
    walker.restart();

    RC_ASSERT(heading != Vec2{});
    RC_ASSERT(walker.facing() == heading);
}

RC_GTEST_PROP(BranchSelection, TheChoiceIsAnOpenLinkAndNeverTheWayBack,
              (std::uint8_t flags, std::uint64_t seed)) {
    const auto anyId = rc::gen::element(rom::noLink, 0U, 1U, 2U, 3U, 4U);
    const rom::CurvePoint point{.links = {*anyId, *anyId, *anyId, *anyId}, .flags = flags};
    const rom::Branch branch{.cameFrom = *anyId,
                             .pathIndex = *rc::gen::element(rom::randomPath, 0, 1, 2, 3, 4)};

    std::vector<rom::ObjectId> open;
    for (std::size_t slot = 0; slot < point.links.size(); ++slot) {
        const rom::ObjectId link = point.links[slot];
        const bool isForward = (flags >> slot & 1) == 0;
        if (isForward && link != rom::noLink && link != branch.cameFrom) open.push_back(link);
    }
    rom::Random random{seed};
    const rom::ObjectId next = *rom::nextPoint(point, branch, random);

    if (open.empty()) open = {rom::noLink};
    RC_ASSERT(std::ranges::count(open, next) > 0);
}

}  // namespace
}  // namespace arcwalk
