// The laws for callers that bring their own cases, such as a fuzzer.
#include <stdexcept>

#include "kinds/kind.h"
#include "reports/report.h"
#include "search/search.h"
#include "trial/describe.h"

namespace arcwalk::properties {
namespace {

using namespace detail;

// Each law draws a lot from the number and its own name, and the highest wins. So a new law takes
// its share of a corpus and leaves every other input with the law that it had.
const Law* lawFor(const Subject& subject, std::uint64_t number) {
    const Law* winner = nullptr;
    std::uint64_t highest = 0;
    for (const Law& law : laws()) {
        if (!appliesTo(law, subject)) continue;
        const std::uint64_t lot = seedFor(law, number);
        if (lot < highest || whySkipped(law, subject)) continue;
        highest = lot;
        winner = &law;
    }
    return winner;
}

}  // namespace

Verdict check(const Law& law, const Subject& subject, const Case& input) {
    const Observation seen = observe(law, subject, input);
    if (!seen.harnessFault.empty()) throw std::runtime_error(seen.harnessFault);
    if (!seen.applicable) return {Verdict::Status::NotApplicable};
    if (seen.failures.empty()) return {};
    return {Verdict::Status::Broken, describe(seen.failures[0])};
}

std::optional<std::string> checkBytes(const Subject& subject, std::span<const std::uint8_t> bytes) {
    if (auto problem = problemWithTraits(subject)) return problem;
    Entropy entropy(bytes);
    const Law* law = lawFor(subject, entropy.upTo(UINT16_MAX));
    if (law == nullptr) return "the adapter's waivers and traits leave no law to check";
    const Case input = drawCase(*law, entropy, subject);
    const Observation seen = observe(*law, subject, input);
    if (!seen.harnessFault.empty())
        return "the harness failed: " + seen.harnessFault + '\n' + toText(input);
    if (seen.failures.empty()) return std::nullopt;
    return report(*law, subject,
                  shrunk(*law, subject, *inThisProcess(subject), {input, seen.failures[0]}));
}

}  // namespace arcwalk::properties
