// What checking one case shows.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <arcwalk/properties/law.h>
#include <arcwalk/properties/oracle.h>

#include "cases/edge_cases.h"
#include "cases/text.h"
#include "trial/coverage.h"

namespace arcwalk::properties::detail {

/// The gravest first.
enum class Symptom : std::uint8_t {
    Crash,
    Hang,
    Exception,
    Assertion,  ///< One of the adapter's own failed.
    BadExit,    ///< The program ends in an error, as it does when a sanitizer has seen a leak.
    NotFinite,
    Wrong,
    Coarse,   ///< Near the right answer, but visibly off.
    Inexact,  ///< Over the tolerance, but by too little to see.
};

/// What is visibly wrong in one case will be only just wrong in another.
inline bool covers(Symptom symptom, Symptom other) {
    return symptom == other || (symptom >= Symptom::Wrong && other > symptom);
}

/// Files of known failures hold these words.
inline constexpr Words<Symptom> symptomWords{
    {Symptom::Crash, "crash"},         {Symptom::Hang, "hang"},
    {Symptom::Exception, "exception"}, {Symptom::Assertion, "assertion"},
    {Symptom::BadExit, "bad-exit"},    {Symptom::NotFinite, "not-finite"},
    {Symptom::Wrong, "wrong"},         {Symptom::Coarse, "coarse"},
    {Symptom::Inexact, "inexact"},
};

/// What an error is an error in, which decides the trait that bounds it.
enum class Quantity : std::uint8_t {
    Position,
    Length,
    Distance,
    Facing,
    FacingSize,
    Other,
    Claim,  ///< A user's RC_ASSERT or the like, which the failure's `check` quotes.
};

/// What a failure points at: two places, or with `from` two directions there.
struct Marks {
    oracle::Point expected{};
    oracle::Point actual{};
    std::optional<oracle::Point> from{};
    std::vector<oracle::Point> trail{};  ///< A follower's frames, and where they should be.
    std::vector<oracle::Point> idealTrail{};
    bool isAnError = true;  ///< If not, there are only the trails.
};

/// Where on a clear route a follower first goes wrong.
enum class Site : std::uint8_t { Unclear, Leg, Waypoint, End, Wrap, Bounce };

/// What a law makes of a failure. Followers and readers have one.
struct Diagnosis {
    unsigned sort = 0;         ///< Its row in the kind's table, from 1. A cause's lowest leads it.
    std::uint64_t partOf = 0;  ///< A bit for each sort of failure that would explain it.
    std::string id{};          ///< The bug's name, if the trace shows its pattern.
    std::string headline{};
    std::string reason{};  ///< The usual one, and the usual mend.
    std::string mend{};
    Site place = Site::Unclear;
};

/// What the subject is being asked. A law goes beyond its case, to lap ends and to paths made from
/// the case's, so the case alone does not say.
struct Focus {
    std::string where{};                  ///< As in "at distance 3".
    std::optional<std::uint64_t> tick{};  ///< If it is one that the case's `ticks` could name.
    std::string madePath{};               ///< The last path that the law made, as a case's lines.
    EdgeCases edgeCases{};                ///< Of all this, with the case's.
    std::string call{};  ///< If it gave no answer, the call that it was in: the pipe's, if any.
    rom::Bytes file{};   ///< What a reader was last given, as a ZLB file, if the law made that.
};

/// The worst of some errors.
struct Worst {
    double error = 0;
    double factor = 0;  ///< By which the traits that bound it would have to grow.

    void add(Worst other) {
        *this = {std::max(error, other.error), std::max(factor, other.factor)};
    }
};

/// One way in which a case breaks a law.
struct Failure {
    Symptom symptom = Symptom::Wrong;
    std::string check{};  ///< As in "the position".
    std::string expected{};
    std::string actual{};
    Focus focus{};

    Quantity quantity = Quantity::Other;
    double error = 0;  ///< 0 if it cannot be measured.
    double allowed = 0;
    Worst worst{};       ///< Among all the failures that this one stands for.
    bool exact = false;  ///< It is Traits::exact that allows so little.
    std::optional<Marks> marks{};
    Diagnosis diagnosis{};

    bool isSameAs(const Failure& other) const {
        return symptom == other.symptom && check == other.check &&
               diagnosis.sort == other.diagnosis.sort;
    }
    bool isFatal() const { return symptom == Symptom::Crash || symptom == Symptom::Hang; }
};

/// What a subject says to one sort of question.
struct Answer {
    std::string name{};
    std::vector<std::string> values{};  ///< Numbers and points as a case has them, or other words.
    double allowed = 0;  ///< How far another number or point may be, and be the same.
};

struct Observation {
    bool applicable = true;
    Flags<Coverage> covered{};
    std::vector<Failure> failures{};  ///< The gravest first.
    std::string harnessFault{};       ///< What went wrong outside the subject, if anything did.
    std::vector<Answer> answers{};    ///< To a probe.
    bool isWhole = true;              ///< No failure cut the trial short.
    bool isDiscarded = false;         ///< A user's RC_PRE did.
    bool ranOutOfTime = false;        ///< The harness's fault is a timeout between two calls.

    /// The first failure with a symptom, or null.
    Failure* find(Symptom symptom) {
        const auto found = std::ranges::find(failures, symptom, &Failure::symptom);
        return found != failures.end() ? &*found : nullptr;
    }

    /// Adds a failure that was seen from outside the trial.
    void addFirst(Failure failure) {
        failures.insert(failures.begin(), std::move(failure));
        applicable = true;
        isWhole = false;
    }
};

/// The same focus, within a call into the subject.
inline Focus within(const std::string& call, Focus focus) {
    focus.where = "in " + call + (focus.where.empty() ? "" : ", ") + focus.where;
    if (focus.call.empty()) focus.call = call;
    return focus;
}

/// A failure that is no wrong answer: `actual` tells what happened.
inline Failure callFailure(Symptom symptom, std::string actual, Focus focus = {}) {
    return {symptom, "the subject", "", std::move(actual), std::move(focus)};
}

}  // namespace arcwalk::properties::detail
