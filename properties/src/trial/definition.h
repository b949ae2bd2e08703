#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <arcwalk/properties/law.h>

#include "cases/trait_table.h"
#include "trial/failure.h"

namespace arcwalk::properties::detail {

/// What a law must know of the curve that a subject makes of its waypoints.
enum class Truth : std::uint8_t { Any, Known, AsGiven };

/// Is told each step of a trial before it is taken, so that a crash or a hang has a place.
class Tracer {
public:
    virtual ~Tracer() = default;
    virtual void focusOn(const Focus& focus) = 0;
    virtual void enter(const char* call) = 0;  ///< Null on leaving the subject.
};

/// How a case is to be tried, if not plainly by its law.
struct Manner {
    std::optional<std::size_t>
        declaration{};    ///< As if the subject had made this one of its kind's.
    bool probes = false;  ///< Its kind's probe takes the place of the law.
    int tries = 1;        ///< Until it fails, if its kind of subject may vary.

    static constexpr int triesToShrink = 3;
    static constexpr int triesToReplay = 30;
};

/// What a trial is made from.
struct Setting {
    const Subject& subject;
    const Case& input;
    Truth truth;
    Tracer* tracer;
};

/// A law's check: a function of a Trial, or of any class that is derived from it.
struct Body {
    explicit Body(std::function<Observation(const Setting&)> whole) : run(std::move(whole)) {}

    template <class AnyTrial>
    Body(void (*check)(AnyTrial&))
        : run([check](const Setting& setting) {
              AnyTrial trial(setting);
              return trial.run([&] { check(trial); });
          }) {}

    /// A model, such as a WalkTrial, is made from the trial.
    template <class AnyTrial, class Model>
    Body(void (*check)(AnyTrial&, Model&))
        : run([check](const Setting& setting) {
              AnyTrial trial(setting);
              return trial.run([&] {
                  Model model(trial);
                  check(trial, model);
              });
          }) {}

    std::function<Observation(const Setting&)> run;
};

/// Why a subject is excused from a law, if it is.
using Reason = std::optional<std::string>;

template <class T>
Reason ruledOutBy(T Traits::*trait) {
    return "the adapter's Traits::" + std::string(nameOf(trait)) + " rules it out";
}

/// Excuses the subject, for one of its traits, unless it suits the law.
template <class T>
Reason unless(bool suits, T Traits::*trait) {
    return suits ? std::nullopt : ruledOutBy(trait);
}

/// Excuses a subject whose trait has a value.
template <auto Trait, auto Value>
Reason when(const Subject& subject) {
    return unless(subject.traits.*Trait != Value, Trait);
}

template <auto First, auto Second>
Reason either(const Subject& subject) {
    const Reason first = First(subject);
    return first ? first : Second(subject);
}

/// A few of its cases are long. Each call of a subject may have a fixed array or a narrow index of
/// its own, so one law of each call draws from this.
template <Generator Usual, Generator Long>
Case atTimesLong(Entropy& entropy, const Subject& subject) {
    const Case usual = Usual(entropy, subject);
    return entropy.oneIn(25) ? Long(entropy, subject) : usual;
}

/// A law as its family writes it down: what Law shows, and how it is checked.
struct Definition {
    std::string_view name;
    std::string_view statement;
    Generator generate = nullptr;  ///< If not the one of its kind.
    Body body;
    Capabilities needs{};
    Flags<Coverage> mustCover{};
    Reason (*ruledOut)(const Subject&) = nullptr;
    /// For a law about something that a sound subject may never do: why it is skipped if no case
    /// applies. For any other law that is a fault of the harness.
    const char* excuse = nullptr;
    bool runsToTheLastTick = false;  ///< Slow for a subject that steps, which gets fewer cases.
    Truth truth = Truth::Any;
    int cost = 1;  ///< Each of its cases counts as so many.
};

}  // namespace arcwalk::properties::detail
