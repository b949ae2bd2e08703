// What a run has to say beside its causes.
#include <algorithm>

#include "reports/report.h"

namespace arcwalk::properties::detail {
namespace {

// A heading, over each item that differs from the others.
struct List {
    const char* heading;
    std::size_t most = SIZE_MAX;
    std::vector<std::string> items{};

    void add(const std::string& item) {
        if (!item.empty() && std::ranges::count(items, item) == 0) items.push_back(item);
    }

    std::string text() const {
        std::string text = items.empty() ? "" : '\n' + std::string(heading) + '\n';
        for (std::size_t i = 0; i < std::min(items.size(), most); ++i)
            text += indented(items[i], "  ");
        return items.size() > most ? text + "  and " + word(items.size() - most) + " more\n" : text;
    }
};

}  // namespace

std::string notesOn(std::span<const LawResult> results) {
    List outdated{"No longer as recorded", 3};
    List rare{"Not recorded, but so rare that they are taken for side effects of known bugs", 3};
    List unmet{"Passed, but this run did not meet the hard case"};
    List endings{"The subject did not end well, which breaks no law"};
    List faults{"Faults of the harness or its set-up, not of the subject"};
    std::size_t excused = 0;
    std::size_t unchecked = 0;
    std::size_t discarded = 0;
    for (const LawResult& result : results) {
        const std::string law = std::string(result.law->name) + ": ";
        for (const std::string& change : result.outdated) outdated.add(change);
        for (const Finding& finding : result.findings) {
            if (finding.isRare)
                rare.add(law + resultInBrief(finding.failure) + ", given " + inputInBrief(finding));
        }
        if ((result.status == Status::Holds || result.status == Status::Known) &&
            !result.reason.empty())
            unmet.add(law + result.reason);
        endings.add(result.badEnding);
        if (result.status == Status::Faulted)
            faults.add(result.reason.substr(0, result.reason.find('\n')));
        excused += result.excused;
        unchecked += result.unchecked;
        discarded += result.discarded;
    }
    std::string counts;
    if (excused > 0) counts += "Known failures excused " + text::counted(excused, "case") + ".\n";
    if (discarded > 0) counts += "RC_PRE discarded " + text::counted(discarded, "case") + ".\n";
    if (unchecked > 0) {
        counts += "The search left " + text::counted(unchecked, "case") +
                  " unchecked, as likely to crash or hang.\n";
    }
    return outdated.text() + (counts.empty() ? "" : '\n' + counts) + rare.text() + unmet.text() +
           endings.text() + faults.text();
}

}  // namespace arcwalk::properties::detail
