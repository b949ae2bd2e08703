// A walker: a path that also gives the point at a tick, under a pacing and a playback mode.
#pragma once

#include "laws/path/kind.h"
#include "laws/walker/walk_trial.h"

namespace arcwalk::properties::detail {

/// A path's, and the pacing, the playback mode, the ticks and the script.
extern const Fields walkerFields;
bool admits(const Subject& subject, const Command& command, const TimingProfile& profile);
bool hasFiniteTween(const Case& c);  ///< Or has none.

/// The part of those that any subject with ticks has: their period, their counts and a speed.
bool admitsClock(const Subject& subject, const Case& c);
EdgeCases classifyTiming(const Case& c);
void shrinkTiming(Edits& e);

/// One of the kinds in a set, which are numbered from 0 to `last`.
template <class Kind>
Kind oneOf(Entropy& entropy, Flags<Kind> kinds, Kind last) {
    std::vector<Kind> allowed;
    for (int i = 0; i <= static_cast<int>(last); ++i) {
        if (kinds.has(static_cast<Kind>(i))) allowed.push_back(static_cast<Kind>(i));
    }
    return allowed.empty() ? last : allowed[entropy.upTo(allowed.size() - 1)];
}

/// A tick period that the subject takes: a second, a frame time, or anything.
TimingProfile anyProfile(Entropy& entropy, const Traits& traits);

/// The nearest speed that the subject takes.
float nearestSpeed(const Traits& traits, double speed);

/// A tick count near 2^24, 2^32, 2^53, 2^63 or 2^64, or else near the most that is allowed.
std::uint64_t hugeTicks(Entropy& entropy, std::uint64_t most);

/// Along a long path at about a segment a tick, by a tween of as many segments if by one at all.
Case longWalk(Entropy& entropy, const Subject& subject);

/// A walk with one pacing.
template <Pacing Only, Generator Generate = walkCase>
Case pacedCase(Entropy& entropy, const Subject& subject) {
    Subject narrowed = outlineOf(subject);
    narrowed.traits.pacings = {Only};
    return Generate(entropy, narrowed);
}

/// The one with the most in it.
inline Case longestWalk(Entropy& entropy, const Subject& subject) {
    return subject.traits.pacings.has(Pacing::DistanceTween)
               ? pacedCase<Pacing::DistanceTween, longWalk>(entropy, subject)
               : longWalk(entropy, subject);
}

void probeWalker(PathTrial& t);

std::vector<Definition> sampleLaws();
std::vector<Definition> playbackLaws();
std::vector<Definition> longRunLaws();
std::vector<Definition> cursorLaws();

inline constexpr auto lacksASteadyPace = lacks<&Traits::pacings, Pacing::Speed, Pacing::Eased>;
inline constexpr auto lacksLooping = lacks<&Traits::modes, Mode::LoopIndefinitely>;

inline const char* problemWithTicks(const Subject& subject) {
    return subject.traits.maxTicks > 0 ? nullptr
                                       : "maxTicks must be 1 or more; for no limit, use UINT64_MAX";
}

inline KindInfo walkerKind() {
    using enum Capability;
    const auto problem = [](const Subject& subject) {
        if (subject.traits.pacings.empty()) return "pacings must hold one";
        if (subject.traits.modes.empty()) return "modes must hold one";
        const char* withTicks = problemWithTicks(subject);
        return withTicks != nullptr ? withTicks : problemWithWaypoints(subject);
    };
    return {.kind = Kind::Walker,
            .name = "walker",
            .extends = Kind::Path,
            .families = {sampleLaws, playbackLaws, longRunLaws, cursorLaws},
            .generate = walkCase,
            .fields = walkerFields,
            .members = {{Resolver, "Resolver (sampleWalk)"},
                        {BatchWalk, "BatchWalk (sampleWalk over spans)"},
                        {Cursor, "Cursor (Cursor)"},
                        {Pause, "Pause (Cursor::play and pause)"},
                        {Stop, "Stop (Cursor::stop)"},
                        {Restart, "Restart (Cursor::restart)"},
                        {Seek, "Seek (Cursor::seek)"},
                        {Repath, "Repath (Cursor::repath)"},
                        {Copy, "Copy (a copyable Cursor)"}},
            .probe = probeWalker,
            .longest = longestWalk,
            .suffices = [](const Subject& s,
                           const Case& c) { return admits(s, c.curve) && !c.ticks.empty(); },
            .besidesThePath = "'speed', 'period' and 'ticks'",
            .problemWith = problem,
            .draw = drawPath};
}

}  // namespace arcwalk::properties::detail
