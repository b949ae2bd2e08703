// Mistakes in the resolver.
#include <algorithm>
#include <cmath>

#include "mistaken_walker.h"

namespace arcwalk::faults {
namespace {

using Pacing = PathPacing::Kind;
using Mode = PlaybackMode::Kind;
using std::chrono::nanoseconds;

std::uint64_t passTicks(const Walk& w) { return w.profile.ticksForDuration(w.pacing.duration); }
double travelled(const Walk& w) { return w.perTick() * static_cast<double>(w.ticks); }

}  // namespace

// clang-format off
std::vector<Fault> walkFaults() {
    return {
        walkerFault("an overshooting easing leaves the path", "clamping/distance_stays_on_path", {
            .walk = [](Walk w) {
                if (!w.is(Pacing::Eased) || w.sound().finished || passTicks(w) == 0) return w.sound();
                const auto t = static_cast<double>(w.ticks % passTicks(w)) / static_cast<double>(passTicks(w));
                const float share = ease(w.pacing.easing, static_cast<float>(t));
                return share > 1 || share < 0 ? w.path->at(w.path->length * share, false) : w.sound();
            }}),
        walkerFault("a negative speed walks off the start", "clamping/distance_stays_on_path", {
            .walk = [](Walk w) {
                if (!w.is(Pacing::Speed) || !(w.pacing.pxPerSecond < 0)) return w.sound();
                return w.path->at(static_cast<float>(travelled(w)), false);
            }}),
        walkerFault("a run finishes a step before the end", "clamping/run_ends_at_the_end", {
            .afterWalk = [](const Walk& w, WalkSample3& sample) {
                if (w.isMoving() && w.is(Mode::Single)) sample.finished = travelled(w) + w.perTick() > w.path->length;
            }}),
        walkerFault("wraps on > where it needs >=", "clamping/wrap_lands_on_zero", {
            .walk = [](Walk w) {
                if (!w.loopsAtSpeed() || w.ticks == 0 || w.ticks > 1000) return w.sound();
                const double laps = std::ceil(travelled(w) / w.path->length) - 1;
                return w.path->at(static_cast<float>(travelled(w) - laps * w.path->length), false);
            }}),
        walkerFault("with no tangentAtDistance, facing is from the next point back to this", "facing/shares_one_distance", {
            .hasTangent = false,
            .afterWalk = [](const Walk& /*w*/, WalkSample3& sample) {
                const Vec3 next = sample.position + sample.facing;
                if (next != sample.position) sample.facing = (sample.position - next) / size(sample.position - next);
            }}),
        walkerFault("a walk's facing is its velocity", "facing/shares_one_distance", {
            .afterWalk = [](const Walk& w, WalkSample3& sample) {
                if (w.isMoving() && w.pacing.pxPerSecond > 1e-3 && w.pacing.pxPerSecond < 1e9) sample.facing *= w.pacing.pxPerSecond;
            }}),
        walkerFault("facing lags a tick", "facing/shares_one_distance", {
            .afterWalk = [](const Walk& w, WalkSample3& sample) {
                if (w.ticks > 0) sample.facing = Walk{w.path, w.pacing, w.ticks - 1, w.profile, w.mode}.sound().facing;
            }}),
        walkerFault("a speed is taken as it comes, NaN too", "degenerate/walk_stays_finite", {
            .walk = [](Walk w) {
                if (!w.is(Pacing::Speed) || w.sound().finished) return w.sound();
                return w.path->at(static_cast<float>(std::fmod(std::max(travelled(w), 0.0), w.path->length)), false);
            }}),
        walkerFault("a zero duration divides by zero", "degenerate/walk_stays_finite", {
            .walk = [](Walk w) {
                if (!w.is(Pacing::Eased) || w.sound().finished) return w.sound();
                const auto pass = static_cast<double>(passTicks(w));
                const auto t = static_cast<float>(std::fmod(static_cast<double>(w.ticks), pass) / pass);
                const float bend = ease(w.pacing.easing, t) - t;
                return w.path->at(std::clamp(t + bend, 0.0f, 1.0f) * w.path->length, false);
            }}),
        fatal(walkerFault("wraps by repeated subtraction", "bounded/returns_at_any_tick", {
            .walk = [](Walk w) {
                volatile double s = w.loopsAtSpeed() ? travelled(w) : 0;
                while (s > w.path->length) s = s - w.path->length;
                return w.sound();
            }})),

        walkerFault("rounding the longest duration overflows", "playback/eased_is_true", {
            .beforeWalk = [](Walk& w) {
                const nanoseconds period = w.profile.tickPeriod();
                if (period.count() <= 0) return;
                // Unsigned, so that the sum wraps as a signed one does in practice.
                const nanoseconds sum(static_cast<std::uint64_t>(w.pacing.duration.count()) + period.count() / 2);
                w.pacing.duration = sum / period * period;
            }}),
        walkerFault("Expo is taken to base e, and mended", "playback/eased_is_true", {
            .walk = [](Walk w) {
                if (!w.is(Pacing::Eased) || w.sound().finished || passTicks(w) == 0) return w.sound();
                const double t = static_cast<double>(w.ticks % passTicks(w)) / static_cast<double>(passTicks(w));
                const bool isExpo = w.pacing.easing >= Easing::InExpo && w.pacing.easing <= Easing::OutExpo;
                const double in = std::expm1(7.0 * (w.pacing.easing == Easing::InExpo ? t : 1 - t)) / std::expm1(7.0);
                return isExpo ? w.path->at(static_cast<float>(w.pacing.easing == Easing::InExpo ? in : 1 - in) * w.path->length, false) : w.sound();
            }}),
        walkerFault("durations round down", "playback/eased_is_true", {
            .beforeWalk = [](Walk& w) {
                w.pacing.duration -= w.pacing.duration % w.profile.tickPeriod();
            }}),
        walkerFault("any loop count runs for ever", "playback/loops_take_whole_passes", {
            .beforeWalk = [](Walk& w) {
                if (w.is(Mode::LoopNTimes) && w.mode.loopCount > 1) w.mode = {};
            }}),
        walkerFault("the last loop ends at the start", "playback/speed_is_true", {
            .walk = [](Walk w) {
                return w.is(Mode::LoopNTimes) && w.sound().finished ? w.path->at(0, true) : w.sound();
            }}),
        walkerFault("loops times ticks overflows", "playback/eased_is_true", {
            .walk = [](Walk w) {
                const bool counted = w.is(Pacing::Eased) && w.is(Mode::LoopNTimes) && w.mode.loopCount > 0;
                const bool over = counted && w.ticks >= passTicks(w) * w.mode.loopCount;
                return over ? w.path->at(w.path->length, true) : w.sound();
            }}),
        walkerFault("the loop count is a signed int", "playback/loops_take_whole_passes", {
            .beforeWalk = [](Walk& w) {
                if (static_cast<std::int32_t>(w.mode.loopCount) < 0) w.mode.loopCount = 0;
            }}),
        walkerFault("finishes on > where it needs >=", "playback/speed_is_true", {
            .afterWalk = [](const Walk& w, WalkSample3& sample) {
                if (w.isMoving() && w.is(Mode::Single) && travelled(w) == w.path->length) sample.finished = false;
            }}),
        walkerFault("the cutoff holds one tick late", "playback/speed_is_true", {
            .walk = [](Walk w) {
                if (!w.is(Mode::PlayForDuration) || !w.sound().finished) return w.sound();
                w.ticks = w.profile.ticksForDuration(w.mode.duration);
                w.mode = {};
                return w.path->at(w.sound().distance, true);
            }}),
        walkerFault("moves on after the cutoff", "playback/finished_is_permanent", {
            .walk = [](Walk w) {
                const bool finished = w.sound().finished;
                if (w.is(Mode::PlayForDuration)) w.mode = {};
                return w.path->at(w.sound().distance, finished);
            }}),
        walkerFault("the resolver remembers finishing", "playback/resolver_is_pure", {
            .walk = [](Walk w) {
                w.path->remembered = w.path->remembered || w.sound().finished;
                return w.path->at(w.sound().distance, w.path->remembered);
            }}),
        walkerFault("laps are rounded to ticks", "playback/speed_is_true", {
            .beforeWalk = [](Walk& w) {
                const double lap = w.loopsAtSpeed() ? std::ceil(w.path->length / w.perTick()) : 0;
                w.ticks = lap >= 1 && lap < 1e18 ? w.ticks % static_cast<std::uint64_t>(lap) : w.ticks;
            }}),
        walkerFault("a tween keeps its first easing", "playback/tween_is_true", {
            .walk = [](Walk w) {
                return w.withTween([](Tween<float>& tween) {
                    for (TweenSegment<float>& leg : tween.segments) leg.easing = tween.segments[0].easing;
                });
            }}),
        walkerFault("a tween skips a segment of no time", "playback/tween_is_true", {
            .walk = [](Walk w) {
                return w.withTween([](Tween<float>& tween) {
                    std::erase_if(tween.segments, [](const auto& leg) { return leg.duration.count() == 0; });
                });
            }}),
        walkerFault("a tween is moved to its owner after the pacing has taken its address", "playback/tween_is_true", {
            .walk = [](Walk w) {
                return w.withTween([](Tween<float>& tween) {
                    std::vector<Tween<float>> owner;
                    owner.push_back(std::move(tween));
                });
            }}),

        walkerFault("the clock is a float", "long_run/keeps_its_pace", {
            .beforeWalk = [](Walk& w) {
                w.ticks = static_cast<std::uint64_t>(std::min(static_cast<float>(w.ticks), 0x1p63f));
            }}),
        walkerFault("wraps with fmod in double", "long_run/keeps_its_pace", {
            .walk = [](Walk w) {
                if (!w.loopsAtSpeed() || w.ticks < std::uint64_t{1} << 50U) return w.sound();
                return w.path->at(static_cast<float>(std::fmod(travelled(w), w.path->length)), false);
            }}),
        walkerFault("ticks are cut to 32 bits", "long_run/keeps_its_pace", {
            .beforeWalk = [](Walk& w) { w.ticks = static_cast<std::uint32_t>(w.ticks); }}),

        walkerFault("a batch resolves its first tick before it looks at its count", "batch/walk_equals_scalar", {
            .afterBatchWalk = [](std::span<WalkSample3> out) {
                if (out.empty()) *out.data() = {};
            }}),
        walkerFault("a batch takes its ticks to be in order, and stops at the first that finishes", "batch/walk_equals_scalar", {
            .afterBatchWalk = [](std::span<WalkSample3> out) {
                const auto last = std::ranges::find_if(out, &WalkSample3::finished);
                if (last != out.end()) std::fill(last + 1, out.end(), *last);
            }}),
    };
}
// clang-format on

}  // namespace arcwalk::faults
