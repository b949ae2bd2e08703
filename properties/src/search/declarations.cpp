// Whether a subject that fails has only left something undeclared.
#include <algorithm>

#include "search/search.h"

namespace arcwalk::properties::detail {

std::optional<Declaration> declarationThatPasses(const LawResult& broken, const Subject& subject,
                                                 Settings settings, Executor& executor) {
    const auto isFatal = [](const LawResult& result) {
        return std::ranges::any_of(result.findings, &Failure::isFatal, &Finding::failure);
    };
    const auto declarations = infoOf(subject.kind).declarations;
    if (declarations == nullptr || isFatal(broken)) return std::nullopt;
    settings.shrink = false;
    settings.stopAtFirst = true;

    // The law that failed last goes first, so that most declarations are ruled out at once.
    std::vector<const Law*> order{broken.law};
    for (const Law& law : laws()) {
        if (appliesTo(law, subject) && &law != broken.law) order.push_back(&law);
    }
    std::optional<Declaration> passing;
    std::size_t index = 0;
    for (const Declaration& declaration : declarations(subject.traits)) {
        executor.declaration = index++;
        Subject declaring = subject;
        declaring.traits = declaration.traits;
        LawResult last;
        const auto failed = std::ranges::find_if(order, [&](const Law* law) {
            return (last = runLaw(*law, declaring, settings, executor)).isFailure();
        });
        if (failed == order.end()) passing = declaration;
        if (passing || isFatal(last)) break;
        std::rotate(order.begin(), failed, failed + 1);
    }
    executor.declaration.reset();
    return passing;
}

}  // namespace arcwalk::properties::detail
