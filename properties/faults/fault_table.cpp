// Prints how each fault is caught, under strict traits and under everyday(). Fails if one escapes
// the strict ones.
#include <algorithm>
#include <iostream>
#include <string>

#include "fault.h"
#include "reports/report.h"

namespace {

using namespace arcwalk::properties;
using arcwalk::faults::Fault;

constexpr std::uint64_t seeds = 20;

// Tries the law that answers for the fault, and then, under everyday(), the others.
bool isCaughtOnEverySeed(const Fault& fault, bool everyday) {
    std::vector<const Law*> order{findLaw(fault.caughtBy)};
    for (const Law& law : laws()) {
        if (everyday && &law != order[0]) order.push_back(&law);
    }
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        const auto catcher = std::ranges::find_if(order, [&](const Law* law) {
            return !fault.run(*law, {.seed = seed, .shrink = false}, everyday).findings.empty();
        });
        if (catcher == order.end()) return false;
        std::iter_swap(order.begin(), catcher);
    }
    return true;
}

}  // namespace

int main() {
    if (arcwalk::faults::servedAsWorker()) return 0;
    const std::vector<Fault>& faults = arcwalk::faults::allFaults();
    std::vector<std::size_t> segments;
    std::size_t strictly = 0;
    std::string unseen;
    for (const Fault& fault : faults) {
        std::cout << fault.subject.name << "\n    " << fault.caughtBy;
        const detail::LawResult result = fault.run(*findLaw(fault.caughtBy), {});
        if (isCaughtOnEverySeed(fault, false)) {
            ++strictly;
            const detail::Finding& finding = result.findings.at(0);
            std::cout << ", given " << detail::inputInBrief(finding) << std::endl;
            if (!finding.input.curve.empty()) segments.push_back(finding.input.curve.count());
        } else {
            std::cout << " MISSES IT" << std::endl;
        }
        if (!isCaughtOnEverySeed(fault, true)) unseen += "  " + fault.subject.name + '\n';
    }

    std::ranges::sort(segments);
    std::cout << "\nNot caught on every seed under everyday()\n"
              << unseen << "\nOf " << faults.size() << " faults, caught on each of " << seeds
              << " seeds: " << strictly << " under strict traits, "
              << faults.size() - std::ranges::count(unseen, '\n')
              << " under everyday().\nSegments in a shrunk curve: median "
              << segments.at(segments.size() / 2) << ", most " << segments.back() << ".\n";
    return strictly == faults.size() ? 0 : 1;
}
