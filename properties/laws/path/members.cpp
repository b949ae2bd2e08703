// A slice or a reversed path may be a view of its source, in which each member maps its distances
// by itself. So each is set beside that path's own positions, at one place.
#include <algorithm>
#include <array>

#include "laws/path/kind.h"
#include "oracle/vectors.h"

namespace arcwalk::properties::detail {
namespace {

struct Spot {
    AnyPath& path;
    bool wraps;
    float length = path.length();
    float s = 0.31f * length;

    Point at(float distance) const {
        if (!std::isfinite(distance)) return {distance, distance, 0};
        return path.atDistance(std::clamp(distance, 0.0f, length));
    }
    PathSample3 batched() const {
        std::vector<Vec3> positions(1);
        std::vector<Vec3> facings(1);
        path.sampleMany({&s, 1}, 1, positions, facings);
        return {positions[0], facings[0]};
    }
};

struct Answers {
    Point expected;
    Point actual;
};

struct Check {
    const char* law;  // If a subject is excused from this, so it is from the check.
    const char* what;
    Answers (*ask)(const Spot&);
    bool isOfADirection = false;
};

constexpr const char* seamLaw = "slice/backward_crosses_the_seam";

// clang-format off
constexpr auto checks = std::to_array<Check>({
    {"closest/finds_the_paths_own_points", "point nearest to one of its own", [](const Spot& p) {
        return Answers{p.at(p.s), p.at(p.path.closestDistance(p.path.atDistance(p.s)))};
    }},
    {"closest/keeps_to_its_window", "point nearest to one of its own, in a window,", [](const Spot& p) {
        const Vec3 own = p.path.atDistance(p.s);
        return Answers{own, p.at(p.path.closestDistanceWithin(own, 0.8f * p.s, 1.3f * p.s))};
    }},
    {"batch/lookup_equals_scalar", "position in a batch", [](const Spot& p) {
        return Answers{p.at(p.s), p.batched().position};
    }},
    {"batch/lookup_equals_scalar", "facing in a batch", [](const Spot& p) {
        return Answers{p.path.tangentAtDistance(p.s), p.batched().facing};
    }, true},
    {"frames/up_is_perpendicular", "up, against the nearest at right angles to its facing,", [](const Spot& p) {
        const Point up = p.path.upAtDistance(p.s);
        const Point facing = p.path.tangentAtDistance(p.s);
        return Answers{up - facing * oracle::dot(up, facing), up};
    }, true},
    {"clamping/outside_follows_policy", "position before its start", [](const Spot& p) {
        return Answers{p.at(p.wraps ? p.length - p.s : 0), p.path.atDistance(-p.s)};
    }},
    {"clamping/outside_follows_policy", "position beyond its end", [](const Spot& p) {
        return Answers{p.at(p.wraps ? p.s : p.length), p.path.atDistance(p.length + p.s)};
    }},
    {"slice/follows_the_path", "start, once it is sliced,", [](const Spot& p) {
        return Answers{p.at(p.s), p.path.slice(p.s, 2 * p.s)->atDistance(0)};
    }},
    {seamLaw, "end, once it is sliced through its seam,", [](const Spot& p) {
        const std::unique_ptr<AnyPath> part = p.path.slice(2 * p.s, p.s);
        return Answers{p.at(p.s), part->atDistance(part->length())};
    }},
    {"reverse/retraces_the_path", "start, once it is reversed,", [](const Spot& p) {
        return Answers{p.at(p.length), p.path.reversed()->atDistance(0)};
    }},
});
// clang-format on

}  // namespace

void expectMembersAgree(PathTrial& t, AnyPath& made, const std::string& whose, bool closed) {
    t.stopIfBroken();
    const Outside policy = t.traits.outside;
    const Spot source{t.path(), t.outside() == Outside::Wrap};
    const Spot spot{made, policy == Outside::Wrap || (policy == Outside::WrapIfClosed && closed)};
    const double allowed = 4 * (t.tolerance() + ulp(source.length));
    if (hasGaps(t.input.curve) || !(spot.length > 2 * allowed)) return;

    t.at(nullptr, 0);
    for (const auto& [law, what, ask, isOfADirection] : checks) {
        if (whySkipped(*findLaw(law), t.subject) || (law == std::string_view(seamLaw) && !closed) ||
            (isOfADirection && !t.can(Capability::Facing)))
            continue;
        // What the source itself gets wrong is that other law's to report.
        const auto [due, given] = ask(source);
        if (!(isOfADirection ? oracle::angle(due, given) <= t.traits.facingTolerance
                             : oracle::distance(due, given) <= allowed))
            continue;
        const auto [expected, actual] = ask(spot);
        const std::string check = whose + what;
        if (isOfADirection) {
            t.expectFacing(check.c_str(), spot.at(spot.s), expected, actual,
                           t.traits.facingTolerance);
        } else {
            t.expectPosition(check.c_str(), expected, actual, allowed);
        }
    }
}

}  // namespace arcwalk::properties::detail
