#include "reports/causes.h"

#include <algorithm>
#include <tuple>

#include "cases/cases.h"

namespace arcwalk::properties::detail {
namespace {

// A wrong length comes with wrong positions, so they are one matter.
Quantity matterOf(const Failure& failure) {
    if (failure.quantity == Quantity::FacingSize) return Quantity::Facing;
    return failure.quantity == Quantity::Length ? Quantity::Position : failure.quantity;
}

// No speed and no duration both make a step of no length. Equal control points and folds are both
// places where the curve stops. A coarse table is only the coarser there, and on a long path, so
// those say nothing of its cause.
EdgeCases essentialsOf(const Failure& failure) {
    EdgeCases edgeCases = failure.focus.edgeCases;
    if (edgeCases[edge::Fold]) edgeCases.reset(edge::Fold).set(edge::EqualPoints);
    if (edgeCases[edge::NoDuration]) edgeCases.reset(edge::NoDuration).set(edge::NoSpeed);
    if (failure.symptom == Symptom::Coarse)
        edgeCases.reset(edge::EqualPoints).reset(edge::LongPath);
    return edgeCases;
}

// A diagnosis says what it is part of. That may be a failure on plainer input, but not on odder;
// nor may a slight one hide one that shows, or a wrong position hide NaN.
bool isPartOf(const Failure& part, const Failure& failure) {
    const Diagnosis& diagnosis = failure.diagnosis;
    if (!diagnosis.id.empty() && diagnosis.id == part.diagnosis.id) return true;
    if (severityOf(failure) == Severity::Slight) return severityOf(part) == Severity::Slight;
    const bool hidesNaN =
        severityOf(part) < severityOf(failure) && failure.quantity < Quantity::Facing;
    return (part.diagnosis.partOf >> diagnosis.sort & 1U) != 0 && !hidesNaN &&
           isWithin(essentialsOf(failure), essentialsOf(part));
}

// The plainest witness is of the harness's own laws, and first in its kind's diagnoses. Then it is
// the gravest, on the least odd input, of a law that made no other path.
auto plainness(const Witness& witness) {
    const Failure& failure = witness.finding->failure;
    const EdgeCases edgeCases = failure.focus.edgeCases;
    return std::tuple(severityOf(failure) == Severity::Slight, failure.quantity == Quantity::Claim,
                      failure.diagnosis.sort,
                      failure.diagnosis.sort == 0 ? severityOf(failure) : Severity::Grave,
                      failure.diagnosis.sort == 0 && failure.symptom == Symptom::Coarse,
                      classOf(edgeCases), edgeCases.count(), failure.symptom,
                      !failure.focus.madePath.empty(), bodyOf(witness.finding->input).size());
}

}  // namespace

Severity severityOf(const Failure& failure) {
    if (failure.symptom == Symptom::Inexact) return Severity::Slight;
    return failure.symptom >= Symptom::Wrong ? Severity::Visible : Severity::Grave;
}

bool explains(const Failure& failure, const Failure& other) {
    if (failure.diagnosis.sort != 0 && other.diagnosis.sort != 0) return isPartOf(other, failure);
    const bool isLesser = failure.symptom == Symptom::Wrong && other.symptom == Symptom::Coarse;
    if (failure.symptom != other.symptom && !isLesser) return false;
    const bool onLikeInput = accountsFor(essentialsOf(failure), essentialsOf(other));
    switch (failure.symptom) {
    case Symptom::Inexact: return true;  // They have one remedy: to declare them.
    case Symptom::Wrong:
    case Symptom::Coarse:
        return onLikeInput && matterOf(failure) == matterOf(other) &&
               (failure.quantity < Quantity::Other || failure.check == other.check);
    case Symptom::Exception:
    case Symptom::Assertion:
    case Symptom::BadExit: return onLikeInput || failure.actual == other.actual;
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
            const Failure& failure = witness.finding->failure;
            const std::size_t leading = failure.diagnosis.sort != 0 ? c.size() : 1;
            return std::ranges::any_of(std::span(c).first(leading), [&](const Witness& other) {
                return explains(other.finding->failure, failure);
            });
        });
        (cause != causes.end() ? *cause : causes.emplace_back()).push_back(witness);
    }
    std::ranges::stable_sort(causes, {},
                             [](const Cause& c) { return severityOf(c[0].finding->failure); });
    return causes;
}

}  // namespace arcwalk::properties::detail
