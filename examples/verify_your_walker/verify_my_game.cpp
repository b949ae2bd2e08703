// The adapters: each builds the game's own objects from arcwalk's plain data.
#include <arcwalk/properties.h>

#include "my_game.h"

using namespace arcwalk;
using namespace arcwalk::properties;

namespace {

Vec2 toVec2(game::Vec v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }

game::Track toTrack(const Curve& curve) {
    std::vector<game::Bezier> pieces;
    for (const auto& [p0, p1, p2, p3, degree] : curve.segments) {
        pieces.push_back({{p0.x, p0.y}, {p1.x, p1.y}, {p2.x, p2.y}, {p3.x, p3.y}});
        pieces.back().resize(static_cast<std::size_t>(degree) + 1);
    }
    return game::Track(pieces);
}

struct MyWalker {
    using Point = Vec2;

    static Traits traits() {
        Traits traits = everyday();
        traits.pacings = {PathPacing::Kind::Speed};
        traits.modes = {PlaybackMode::Kind::Single, PlaybackMode::Kind::LoopIndefinitely};
        traits.zeroFacingAtStops = true;
        return traits;
    }

    game::Track track;

    explicit MyWalker(const Curve& curve) : track(toTrack(curve)) {}
    float length() const { return track.length(); }
    Vec2 atDistance(float s) const { return toVec2(track.at(s).position); }
    Vec2 tangentAtDistance(float s) const { return toVec2(track.at(s).heading); }

    // Without this, and with ARCWALK_VERIFY_PATH below, the laws of geometry still run.
    struct Cursor {
        game::Walker walker;

        Cursor(const MyWalker& path, const PathPacing& pacing, const TimingProfile& timing)
            : walker{&path.track, pacing.pxPerSecond *
                                      std::chrono::duration<double>(timing.tickPeriod()).count()} {}
        void advance(PlaybackMode mode, std::uint64_t ticks) {
            walker.loops = mode.kind == PlaybackMode::Kind::LoopIndefinitely;
            walker.update(ticks);
        }
        WalkSample sample() const {
            const auto [position, heading] = walker.pose;
            return {toVec2(position), toVec2(heading), walker.distance, walker.arrived};
        }
        void play() { walker.paused = false; }
        void pause() { walker.paused = true; }
        void repath(const MyWalker& path) { walker.track = &path.track; }
    };
};

struct MyBranches {
    static rom::ObjectId nextPoint(const rom::CurvePoint& point, const rom::Branch& branch,
                                   std::uint64_t seed) {
        game::Junction junction{.reverseOnly = point.flags};
        for (std::size_t slot = 0; slot < point.links.size(); ++slot)
            junction.exits[slot] = static_cast<std::int32_t>(point.links[slot]);
        return game::pickExit(junction, branch.direction == rom::Direction::Backward,
                              static_cast<std::int32_t>(branch.cameFrom), branch.pathIndex, seed);
    }
};

// A misspelt member would otherwise only skip its laws.
static_assert(pathCapabilities<MyWalker>.has(Capability::Facing));
static_assert(pathCapabilities<MyWalker>.has(Capability::Pause));
static_assert(pathCapabilities<MyWalker>.has(Capability::Repath));

}  // namespace

ARCWALK_VERIFY_WALKER(MyWalker);
ARCWALK_VERIFY_BRANCH_PICKER(MyBranches);
