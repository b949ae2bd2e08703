// The one file that uses RapidCheck, whose structured results are only in its `detail`.
#include "runner.h"

#include <algorithm>
#include <memory>
#include <utility>

#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <arcwalk/properties/rapidcheck.h>

#include "definition.h"
#include "domain.h"
#include "shrinks.h"

namespace arcwalk::properties {
namespace {

// A user's own property has no domain check, so shrinking must stay within the traits itself.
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

}  // namespace

rc::Gen<Case> cases(Generator generate, Subject subject) {
    const auto shared = std::make_shared<const Subject>(std::move(subject));
    return [generate, shared](const rc::Random& random, int /*size*/) {
        Entropy entropy(rc::Random(random).next());
        return rc::shrinkable::shrinkRecur(generate(entropy, *shared), [shared](const Case& input) {
            return admittedShrinks(input, shared);
        });
    };
}

void showValue(const Case& input, std::ostream& out) { out << toText(input); }

namespace detail {
namespace {

// Laws that share a generator should not share their cases too.
std::uint64_t seedFor(const Law& law, std::uint64_t seed) {
    for (const char c : law.name)
        seed = Entropy(seed + static_cast<unsigned char>(c)).upTo(UINT64_MAX);
    return seed;
}

void search(const Law& law, const Subject& subject, const Settings& settings,
            const Checker& checker) {
    const rc::Gen<Case> generator = cases(law.generate, subject);
    const rc::detail::TestParams parameters{.seed = seedFor(law, settings.seed),
                                            .maxSuccess = settings.cases,
                                            .maxDiscardRatio = 20,
                                            .disableShrinking = !settings.shrink};
    rc::detail::TestListenerAdapter silent;
    int tries = 0;  // Since the first failure.
    rc::detail::checkTestable(
        [&] {
            using Result = rc::detail::CaseResult;
            const Case input = *generator;
            if (tries > Shrinks::patience) return Result(Result::Type::Discard);
            const Verdict::Status status = checker(input).status;
            if (tries > 0 || status == Verdict::Status::Broken) ++tries;
            if (status == Verdict::Status::NotApplicable) return Result(Result::Type::Discard);
            return Result(status == Verdict::Status::Holds ? Result::Type::Success
                                                           : Result::Type::Failure);
        },
        rc::detail::TestMetadata{}, parameters, silent,
        std::unordered_map<std::string,
                           rc::detail::Reproduce>{});  // Given, so that RC_PARAMS is not read.
}

// A case that kills its process needs a process for each try, and each hang costs its timeout: so
// try with a short one, for a limited time, and then confirm with the full one.
Failure shrinkFatal(const Law& law, const Subject& subject, const Isolation& isolation,
                    const Failure& failure) {
    const Isolation hasty{
        .timeout = std::max(isolation.timeout / 50, std::chrono::milliseconds{10}), .quiet = true};
    const auto deadline =
        std::chrono::steady_clock::now() + 2 * isolation.timeout + std::chrono::seconds{1};
    const Case smallest = shrink(failure.input, [&](const Case& input) {
        return std::chrono::steady_clock::now() < deadline &&
               runOne(law, subject, hasty, input).died;
    });
    return runOne(law, subject, {.timeout = isolation.timeout, .quiet = true}, smallest)
        .failure.value_or(failure);
}

}  // namespace

Outcome run(const Law& law, const Subject& subject, const Settings& settings) {
    Outcome outcome = supervise(law, subject, settings.isolation, [&](const Checker& checker) {
        search(law, subject, settings, checker);
    });
    if (outcome.died && settings.shrink)
        outcome.failure = shrinkFatal(law, subject, settings.isolation, *outcome.failure);
    return outcome;
}

Outcome runOne(const Law& law, const Subject& subject, const Isolation& isolation,
               const Case& input) {
    return supervise(law, subject, isolation, [&](const Checker& checker) { checker(input); });
}

std::optional<std::string> starvedClass(const Law& law, const Subject& subject,
                                        const Tally& tally) {
    // In the order of Hard.
    constexpr std::array names{
        "a cusp",        "a zero length", "a lap's end",         "a huge tick count",
        "a held facing", "a closed link", "a closed path's seam"};
    Flags<Hard> needed = law.definition->mustMeet;
    if (subject.traits.maxDegree == CurveDegree::Linear) needed.set(Hard::Cusp, false);
    if (subject.traits.maxTicks <= UINT32_MAX) needed.set(Hard::HugeTicks, false);
    if (subject.traits.maxSegments < 2) needed.set(Hard::Seam, false);
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (needed.has(static_cast<Hard>(i)) && tally.met.at(i) == 0) return names.at(i);
    }
    return std::nullopt;
}

}  // namespace detail
}  // namespace arcwalk::properties
