// Whether a subject that fails has only left something undeclared.
#include <algorithm>
#include <set>

#include "cases/cases.h"
#include "search/search.h"

namespace arcwalk::properties::detail {

namespace {

bool isFatal(const LawResult& result) {
    return std::ranges::any_of(result.findings, &Failure::isFatal, &Finding::failure);
}

struct Attempt {
    const Law* law;
    std::optional<Case> onlyCase{};
};

}  // namespace

std::optional<Declaration> declarationThatPasses(std::span<const LawResult> results,
                                                 const Subject& subject, Settings settings,
                                                 Executor& executor) {
    const auto declarations = infoOf(subject.kind).declarations;
    if (declarations == nullptr || std::ranges::any_of(results, isFatal)) return std::nullopt;
    settings.shrink = false;
    settings.stopAtFirst = true;

    // What failed last goes first, so that most declarations are ruled out at once.
    std::vector<Attempt> attempts;
    std::set<std::string> met;
    for (const LawResult& result : results) {
        for (const Finding& finding : result.findings) {
            if (finding.hasInput) attempts.push_back({result.law, finding.input});
            met.insert({finding.failure.diagnosis.id, std::string(result.law->name)});
        }
    }
    for (const Law* law : lawsOf(subject)) attempts.push_back({law});
    std::size_t index = 0;
    for (const Declaration& declaration : declarations(subject)) {
        settings.manner.declaration = index++;
        const auto isMet = [&](const std::string& id) { return met.contains(id); };
        if (!declaration.onlyFor.empty() && std::ranges::none_of(declaration.onlyFor, isMet))
            continue;
        Subject declaring = subject;
        declaring.traits = declaration.traits;
        LawResult last;
        const auto failed = std::ranges::find_if(attempts, [&](const Attempt& attempt) {
            settings.onlyCase = attempt.onlyCase;
            if (attempt.onlyCase && !admits(declaring, *attempt.onlyCase)) return false;
            return (last = runLaw(*attempt.law, declaring, settings, executor)).isFailure();
        });
        if (failed == attempts.end()) return declaration;
        if (isFatal(last)) break;
        std::rotate(attempts.begin(), failed, failed + 1);
    }
    return std::nullopt;
}

}  // namespace arcwalk::properties::detail
