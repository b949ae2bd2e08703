#include "search/known.h"

#include <algorithm>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <tuple>

#include "cases/text.h"
#include "system/process.h"

namespace arcwalk::properties::detail {
namespace {

constexpr std::string_view header = "arcwalk-known 1";

struct Entry {
    std::string subject;
    std::string law;
    Failure failure{};
    std::string input{};  // A saved case.
};

// The words from here to the end of the line.
std::string restOf(Line& line) {
    std::string words(line.next());
    while (!line.done()) words.append(" ").append(line.next());
    return words;
}

void readHeader(Line& line) {
    if (const std::string words = restOf(line); words != header)
        refuse(words, "'arcwalk-known' and a version that this release knows");
}

void readLine(Line& line, std::vector<Entry>& entries) {
    const std::string key(line.next());
    if (key == "failure") {
        const std::string subject(line.next());
        const std::string law = restOf(line);
        if (findLaw(law) == nullptr) refuse(law, "the name of a law");
        entries.push_back({subject, law});
        return;
    }
    if (entries.empty()) refuse(key, "'failure', a subject and a law");
    Entry& entry = entries.back();
    if (const auto symptom = valueFor(symptomWords, key)) {
        entry.failure.symptom = *symptom;
        entry.failure.check = restOf(line);
    } else if (key == "needs") {
        const std::string words = restOf(line);
        const std::span rows(edgeCaseTable);
        const auto row = std::ranges::find(rows, words, &EdgeCaseRow::text);
        if (row == rows.end()) refuse(words, "something odd about an input");
        entry.failure.focus.edgeCases.set(row->value);
    } else {
        entry.input += key + (line.done() ? "" : ' ' + restOf(line)) + '\n';
        // Read so far, so that a mistake is blamed on its own line.
        if (const Result<Case> input = parseCase(entry.input); !input) {
            const std::string& why = input.error().message;
            throw std::invalid_argument(why.substr(why.find(": ") + 2));
        }
    }
}

std::vector<Entry> read(const fs::path& path) {
    if (!fs::exists(path)) return {};
    std::ifstream file(path, std::ios::binary);
    if (!file || fs::is_directory(path)) throw std::runtime_error("cannot read " + path.string());
    const std::string text(std::istreambuf_iterator<char>(file), {});
    std::vector<Entry> entries;
    if (const auto refusal =
            readLines(text, readHeader, [&](Line& line) { readLine(line, entries); }))
        throw std::runtime_error(path.string() + ": " + refusal->message);
    for (const Entry& entry : entries) {
        if (entry.failure.check.empty() || entry.input.empty())
            throw std::runtime_error(path.string() + ": a failure of " + entry.law +
                                     " lacks its symptom or its case");
    }
    return entries;
}

void write(const fs::path& path, std::vector<Entry> entries) {
    std::ranges::stable_sort(entries, {},
                             [](const Entry& e) { return std::tie(e.subject, e.law); });
    std::ostringstream text;
    text << header
         << "\n# Failures that do not fail a run. ARCWALK_RECORD=1 or --record writes them.\n";
    for (const auto& [subject, law, failure, input] : entries) {
        text << "\nfailure " << subject << ' ' << law << "\n  "
             << wordFor(symptomWords, failure.symptom) << ' ' << failure.check << '\n';
        for (const std::string& words : wordsFor(failure.focus.edgeCases))
            text << "  needs " << words << '\n';
        for (const std::string_view line : split(input, "\n")) text << "    " << line << '\n';
    }
    const fs::path draft = fs::path(path) += ".new";
    if (!(std::ofstream(draft, std::ios::binary) << text.str() << std::flush))
        throw std::runtime_error("cannot write " + draft.string());
    fs::rename(draft, path);
}

}  // namespace

std::vector<Finding> knownFailures(const fs::path& file, std::string_view subject, const Law& law) {
    std::vector<Finding> known;
    for (const Entry& entry : read(file)) {
        if (entry.subject == subject && entry.law == law.name)
            known.push_back({*parseCase(entry.input), entry.failure});
    }
    return known;
}

void recordFailures(const fs::path& file, std::string_view subject, const LawResult& result) {
    const fs::path path = fs::weakly_canonical(fs::absolute(file));
    whileLocked(path.parent_path(), [&] {
        std::vector<Entry> entries = read(path);
        std::erase_if(entries, [&](const Entry& entry) {
            const auto isThis = [&](const Finding& fixed) {
                return covers(fixed.failure, entry.failure) && covers(entry.failure, fixed.failure);
            };
            return entry.subject == subject && entry.law == result.law->name &&
                   std::ranges::any_of(result.fixed, isThis);
        });
        for (const Finding& finding : result.findings) {
            if (!finding.known)
                entries.push_back({std::string(subject), std::string(result.law->name),
                                   finding.failure, toText(finding.input)});
        }
        write(path, std::move(entries));
    });
}

}  // namespace arcwalk::properties::detail
