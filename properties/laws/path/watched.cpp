// A subject's path and cursor, with each call going through Trial::ask.
#include "laws/path/path_trial.h"

namespace arcwalk::properties::detail {
namespace {

template <class Interface>
class Watched : public Interface {
public:
    Watched(Trial& trial, std::unique_ptr<Interface> real) : t(trial), inner(std::move(real)) {}
    Watched(const Watched&) = delete;
    ~Watched() override { t.destroy(inner); }

    template <class Member, class... Arguments>
    decltype(auto) ask(const char* name, Member member, Arguments&&... arguments) {
        return t.ask(name, member, inner, std::forward<Arguments>(arguments)...);
    }

    Trial& t;
    std::unique_ptr<Interface> inner;
};

struct WatchedCursor final : Watched<AnyCursor> {
    using Watched::Watched;

    void advance(PlaybackMode mode, std::uint64_t ticks) override {
        ask("advance", &AnyCursor::advance, mode, ticks);
    }
    WalkSample3 sample() override { return ask("sample", &AnyCursor::sample); }
    void play() override { ask("play", &AnyCursor::play); }
    void pause() override { ask("pause", &AnyCursor::pause); }
    void stop() override { ask("stop", &AnyCursor::stop); }
    void restart() override { ask("restart", &AnyCursor::restart); }
    void seek(std::chrono::nanoseconds at) override { ask("seek", &AnyCursor::seek, at); }
    void repath(AnyPath& path) override {
        ask("repath", &AnyCursor::repath, *static_cast<Watched<AnyPath>&>(path).inner);
    }
    std::unique_ptr<AnyCursor> copy() override {
        return std::make_unique<WatchedCursor>(t, ask("the copy constructor", &AnyCursor::copy));
    }
};

struct WatchedPath final : Watched<AnyPath> {
    using Watched::Watched;

    float length() override { return ask("length", &AnyPath::length); }
    Vec3 atDistance(float s) override { return ask("atDistance", &AnyPath::atDistance, s); }
    Vec3 tangentAtDistance(float s) override {
        return ask("tangentAtDistance", &AnyPath::tangentAtDistance, s);
    }
    void sampleMany(std::span<const float> distances, std::size_t room,
                    std::vector<Vec3>& positions, std::vector<Vec3>& facings) override {
        ask("sample", &AnyPath::sampleMany, distances, room, positions, facings);
    }
    float closestDistance(Vec3 point) override {
        return ask("closestDistance", &AnyPath::closestDistance, point);
    }
    float closestDistanceWithin(Vec3 point, float from, float to) override {
        return ask("closestDistanceWithin", &AnyPath::closestDistanceWithin, point, from, to);
    }
    Vec3 upAtDistance(float s) override { return ask("upAtDistance", &AnyPath::upAtDistance, s); }
    void prefetch(std::span<const float> distances) override {
        ask("a lookup", &AnyPath::prefetch, distances);
    }
    std::unique_ptr<AnyPath> reversed() override {
        return watched(t, ask("reversed", &AnyPath::reversed));
    }
    std::unique_ptr<AnyPath> slice(float from, float to) override {
        return watched(t, ask("slice", &AnyPath::slice, from, to));
    }
    WalkSample3 walk(const PathPacing& pacing, std::uint64_t ticks, const TimingProfile& profile,
                     PlaybackMode mode) override {
        return ask(t.can(Capability::Resolver) ? "sampleWalk" : "a new cursor", &AnyPath::walk,
                   pacing, ticks, profile, mode);
    }
    void walkMany(const PathPacing& pacing, std::span<const std::uint64_t> ticks,
                  const TimingProfile& profile, PlaybackMode mode, std::size_t room,
                  std::vector<WalkSample3>& out) override {
        ask("sampleWalk", &AnyPath::walkMany, pacing, ticks, profile, mode, room, out);
    }
    std::unique_ptr<AnyCursor> cursor(const PathPacing& pacing,
                                      const TimingProfile& profile) override {
        return std::make_unique<WatchedCursor>(
            t, ask("the cursor's constructor", &AnyPath::cursor, pacing, profile));
    }
};

}  // namespace

std::unique_ptr<AnyPath> watched(Trial& trial, std::unique_ptr<AnyPath> path) {
    return std::make_unique<WatchedPath>(trial, std::move(path));
}

}  // namespace arcwalk::properties::detail
