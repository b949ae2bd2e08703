#include "reporting/causes.h"

#include <algorithm>
#include <tuple>

#include "cases/cases.h"

namespace arcwalk::properties::detail {
namespace {

// A wrong length comes with wrong positions, so they are one matter.
Quantity matterOf(const Flaw& flaw) {
    if (flaw.quantity == Quantity::FacingSize) return Quantity::Facing;
    return flaw.quantity == Quantity::Length ? Quantity::Position : flaw.quantity;
}

// Equal control points and folds are both places where the curve stops. A coarse table is only the
// coarser there, and on a long path, so those say nothing of its cause.
Oddities essentialsOf(const Flaw& flaw) {
    Oddities oddities = flaw.focus.oddities;
    if (oddities[odd::Fold]) oddities.reset(odd::Fold).set(odd::EqualPoints);
    if (flaw.symptom == Symptom::Coarse) oddities.reset(odd::EqualPoints).reset(odd::LongPath);
    return oddities;
}

// The plainest witness is the gravest, on the least odd input, of a law that made no other path.
auto plainness(const Witness& witness) {
    const Flaw& flaw = witness.finding->flaw;
    const Oddities oddities = flaw.focus.oddities;
    return std::tuple(gravityOf(flaw), flaw.symptom == Symptom::Coarse, classOf(oddities),
                      oddities.count(), flaw.symptom, !flaw.focus.madePath.empty(),
                      bodyOf(witness.finding->input).size());
}

}  // namespace

Gravity gravityOf(const Flaw& flaw) {
    if (flaw.symptom == Symptom::Inexact) return Gravity::Slight;
    return flaw.symptom >= Symptom::Wrong ? Gravity::Visible : Gravity::Grave;
}

bool explains(const Flaw& flaw, const Flaw& other) {
    const bool isLesser = flaw.symptom == Symptom::Wrong && other.symptom == Symptom::Coarse;
    if (flaw.symptom != other.symptom && !isLesser) return false;
    const bool onLikeInput = accountsFor(essentialsOf(flaw), essentialsOf(other));
    switch (flaw.symptom) {
    case Symptom::Inexact: return true;  // They have one remedy: to declare them.
    case Symptom::Wrong:
    case Symptom::Coarse:
        return onLikeInput && matterOf(flaw) == matterOf(other) &&
               (flaw.quantity != Quantity::Other || flaw.check == other.check);
    case Symptom::Exception:
    case Symptom::Assertion:
    case Symptom::BadExit: return onLikeInput || flaw.actual == other.actual;
    default: return onLikeInput;
    }
}

std::vector<Cause> causesOf(std::span<const LawResult> results, bool known) {
    std::vector<Witness> witnesses;
    for (const LawResult& result : results) {
        for (const Finding& finding : result.findings) {
            if (finding.known == known) witnesses.push_back({result.law, &finding});
        }
    }
    std::ranges::stable_sort(witnesses, {}, plainness);
    std::vector<Cause> causes;
    for (const Witness& witness : witnesses) {
        const auto cause = std::ranges::find_if(causes, [&](const Cause& c) {
            return explains(c[0].finding->flaw, witness.finding->flaw);
        });
        (cause != causes.end() ? *cause : causes.emplace_back()).push_back(witness);
    }
    return causes;
}

}  // namespace arcwalk::properties::detail
