// Prints which laws catch which fault. Fails if a fault escapes, or a law catches none.
#include <algorithm>
#include <iostream>
#include <map>
#include <string>

#include "fault.h"

namespace {

using namespace arcwalk::properties;
using arcwalk::faults::Fault;

// The laws that catch a fault: first the one that answers for it, with the case it shrinks to.
std::vector<std::string_view> catchers(const Fault& fault,
                                       std::vector<std::size_t>& shrunkSegments) {
    std::vector<std::string_view> found;
    for (const Law& law : laws()) {
        if (whySkipped(law, fault.subject)) continue;
        const bool answers = law.name == fault.caughtBy;
        detail::Settings settings = fault.settings(1, answers);
        if (!answers) settings.cases = 100;
        const detail::Outcome outcome = detail::run(law, fault.subject, settings);
        if (!outcome.failure) continue;
        found.insert(answers ? found.begin() : found.end(), law.name);
        if (answers && !outcome.failure->input.curve.empty())
            shrunkSegments.push_back(outcome.failure->input.curve.count());
    }
    return found;
}

void printWrapped(const std::vector<std::string_view>& words) {
    std::string line = "   ";
    for (const std::string_view word : words) {
        if (line.size() + word.size() >= 100) std::cout << std::exchange(line, "   ") << '\n';
        line.append(" ").append(word);
    }
    std::cout << (words.empty() ? "    NOT CAUGHT" : line) << std::endl;
}

}  // namespace

int main() {
    std::cout << "Each fault, then the law that must catch it, then the others that do within 100 "
                 "cases.\n\n";
    std::map<std::string_view, int> caught;
    std::vector<std::size_t> segments;
    std::size_t escaped = 0;
    for (const Fault& fault : arcwalk::faults::allFaults()) {
        std::cout << fault.subject.name << '\n';
        const std::vector<std::string_view> names = catchers(fault, segments);
        printWrapped(names);
        for (const std::string_view name : names) ++caught[name];
        escaped += names.empty() ? 1 : 0;
    }

    std::cout << "\nFaults caught, by law\n";
    std::size_t idle = 0;
    for (const Law& law : laws()) {
        std::cout << "  " << caught[law.name] << '\t' << law.name << '\n';
        idle += caught[law.name] == 0 ? 1 : 0;
    }
    std::ranges::sort(segments);
    const std::size_t total = arcwalk::faults::allFaults().size();
    std::cout << '\n'
              << total - escaped << " of " << total << " faults caught; " << laws().size() - idle
              << " of " << laws().size() << " laws catch one.\nSegments in a shrunk curve: median "
              << segments.at(segments.size() / 2) << ", most " << segments.back() << ".\n";
    return escaped + idle == 0 ? 0 : 1;
}
