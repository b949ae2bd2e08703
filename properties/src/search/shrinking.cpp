// Cases as RapidCheck's shrinkables: for the search, and for a user's own properties.
#include <memory>
#include <utility>

#include <arcwalk/properties/rapidcheck.h>

#include "cases/cases.h"
#include "search/search.h"

namespace arcwalk::properties {
namespace {

// How many simpler cases to try. A number can have ever so many slightly smaller ones.
constexpr int mostShrinks = 20'000;

rc::Seq<Case> admittedShrinks(const Case& input, const std::shared_ptr<const Subject>& subject) {
    const bool needsCurve = !input.curve.empty() && !subject->traits.emptyPaths;
    return rc::Seq<Case>([shrinks = detail::Shrinks(subject->kind, input), subject,
                          needsCurve]() mutable -> rc::Maybe<Case> {
        while (std::optional<Case> simpler = shrinks.next()) {
            if (detail::suits(*subject, *simpler) && !(needsCurve && simpler->curve.empty()))
                return std::move(*simpler);
        }
        return rc::Nothing;
    });
}

rc::Shrinkable<Case> shrinkable(Case input, Subject subject) {
    return rc::shrinkable::shrinkRecur(
        std::move(input), [shared = std::make_shared<const Subject>(std::move(subject))](
                              const Case& each) { return admittedShrinks(each, shared); });
}

}  // namespace

rc::Gen<Case> cases(Generator generate, Subject subject) {
    return [generate, subject = std::move(subject)](const rc::Random& random, int /*size*/) {
        Entropy entropy(rc::Random(random).next());
        Case input = generate(entropy, subject);
        Subject ofItsKind = detail::outlineOf(subject);  // A user's may name no kind.
        ofItsKind.kind = detail::kindOf(input);
        input.byWaypoints = ofItsKind.takesWaypoints && !input.curve.empty();
        return shrinkable(std::move(input), std::move(ofItsKind));
    };
}

void showValue(const Case& input, std::ostream& out) { out << toText(input); }

void detail::shrink(const Subject& subject, const Case& input,
                    const std::function<bool(const Case&)>& stillFails) {
    rc::Seq<rc::Shrinkable<Case>> simpler = shrinkable(input, subject).shrinks();
    for (int tries = 0; tries < mostShrinks; ++tries) {
        const rc::Maybe<rc::Shrinkable<Case>> next = simpler.next();
        if (!next) return;
        if (stillFails(next->value())) simpler = next->shrinks();
    }
}

}  // namespace arcwalk::properties
