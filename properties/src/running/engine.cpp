// The one file that uses RapidCheck, whose structured results are only in its `detail`.
#include "running/engine.h"

#include <algorithm>
#include <exception>
#include <memory>
#include <stdexcept>
#include <utility>

#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <arcwalk/properties/rapidcheck.h>

#include "cases/cases.h"

namespace arcwalk::properties {
namespace {

// How many simpler cases to try. A number can have ever so many slightly smaller ones.
constexpr int mostShrinks = 20'000;

rc::Seq<Case> admittedShrinks(const Case& input, const std::shared_ptr<const Subject>& subject) {
    const bool needsCurve = !input.curve.empty() && !subject->traits.emptyPaths;
    return rc::Seq<Case>(
        [shrinks = detail::Shrinks(input), subject, needsCurve]() mutable -> rc::Maybe<Case> {
            while (std::optional<Case> simpler = shrinks.next()) {
                if (detail::admits(*subject, *simpler) && !(needsCurve && simpler->curve.empty()))
                    return std::move(*simpler);
            }
            return rc::Nothing;
        });
}

rc::Gen<Case> shrinking(std::function<Case(Entropy&)> draw,
                        std::shared_ptr<const Subject> subject) {
    return [draw = std::move(draw), subject = std::move(subject)](const rc::Random& random,
                                                                  int /*size*/) {
        Entropy entropy(rc::Random(random).next());
        return rc::shrinkable::shrinkRecur(draw(entropy), [subject](const Case& input) {
            return admittedShrinks(input, subject);
        });
    };
}

}  // namespace

rc::Gen<Case> cases(Generator generate, Subject subject) {
    const auto shared = std::make_shared<const Subject>(std::move(subject));
    return shrinking([generate, shared](Entropy& entropy) { return generate(entropy, *shared); },
                     shared);
}

void showValue(const Case& input, std::ostream& out) { out << toText(input); }

detail::Hunt::End detail::Hunt::resume() {
    using rc::detail::CaseResult;
    using Type = CaseResult::Type;
    const rc::Gen<Case> generator = shrinking(draw, std::make_shared<const Subject>(subject));
    int replayed = 0;
    std::optional<int> shrinks;
    std::exception_ptr thrown;  // RapidCheck would take it for a failure of the case.

    const auto step = [&]() -> Type {
        // The same seed gives the same cases, so those already judged are only counted again.
        if (!shrinks && replayed++ < passed + discarded)
            return replayed <= passed ? Type::Success : Type::Discard;
        const Case input = *generator;
        if (shrinks)
            return ++*shrinks <= mostShrinks && stillFails(input) ? Type::Failure : Type::Success;
        switch (judge(input)) {
        case Judgement::Passes: ++passed; return Type::Success;
        case Judgement::Discarded: ++discarded; return Type::Discard;
        default: shrinks = 0; return Type::Failure;
        }
    };
    const auto property = [&] {
        try {
            return CaseResult(thrown ? Type::Success : step());
        } catch (...) {
            thrown = std::current_exception();
            return CaseResult(Type::Failure);
        }
    };

    // A short run must not give up by bad luck.
    const rc::detail::TestParams parameters{
        .seed = seed, .maxSuccess = cases, .maxDiscardRatio = std::max(20, 2000 / cases)};
    rc::detail::TestListenerAdapter silent;
    // This is given so that RC_PARAMS is not read.
    const std::unordered_map<std::string, rc::detail::Reproduce> none;
    const rc::detail::TestResult result =
        rc::detail::checkTestable(property, rc::detail::TestMetadata{}, parameters, silent, none);
    if (thrown) std::rethrow_exception(thrown);
    if (result.is<rc::detail::SuccessResult>()) return End::AllPassed;
    if (result.is<rc::detail::GaveUpResult>()) return End::GaveUp;
    if (result.is<rc::detail::FailureResult>() && shrinks) return End::Failed;
    throw std::runtime_error("RapidCheck failed");
}

}  // namespace arcwalk::properties
