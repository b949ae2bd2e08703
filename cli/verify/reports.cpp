// The reports that programs read.
#include "verify/reports.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "cases/text.h"
#include "formats/text.h"
#include "reporting/causes.h"
#include "reporting/report.h"
#include "reporting/summary.h"

namespace arcwalk::verify {
namespace {

using formats::jsonString;
using formats::xmlText;
using Status = LawResult::Status;

std::string joined(const std::vector<std::string>& parts, std::string_view joint) {
    std::string text;
    for (const std::string& part : parts) text.append(text.empty() ? "" : joint).append(part);
    return text;
}

// `margin` goes before each member or item.
std::string object(std::initializer_list<std::pair<const char*, std::string>> members,
                   const std::string& margin) {
    std::vector<std::string> parts;
    for (const auto& [key, value] : members)
        parts.push_back(margin + jsonString(key) + ": " + value);
    return '{' + joined(parts, ",") +
           margin.substr(0, std::max<std::size_t>(margin.size(), 3) - 2) + '}';
}

std::string list(const std::vector<std::string>& items) {
    return items.empty() ? "[]" : "[\n    " + joined(items, ",\n    ") + "\n  ]";
}

std::string causeJson(const Cause& cause) {
    const Words<Gravity> gravities{
        {Gravity::Grave, "grave"}, {Gravity::Visible, "visible"}, {Gravity::Slight, "slight"}};
    const Finding& first = *cause[0].finding;
    const Flaw& flaw = first.flaw;
    std::vector<std::string> oddities, laws;
    for (const auto& [oddity, words] : oddityWords) {
        if (flaw.focus.oddities[oddity]) oddities.push_back(jsonString(words));
    }
    Worst worst;
    for (const Witness& witness : cause) {
        worst.add(witness.finding->flaw.worst);
        const std::string law = jsonString(witness.law->name);
        if (std::ranges::count(laws, law) == 0) laws.push_back(law);
    }
    return object({{"gravity", jsonString(wordFor(gravities, gravityOf(flaw)))},
                   {"symptom", jsonString(wordFor(symptomWords, flaw.symptom))},
                   {"headline", jsonString(headline(flaw))},
                   {"oddities", '[' + joined(oddities, ", ") + ']'},
                   {"laws", '[' + joined(laws, ", ") + ']'},
                   {"input", jsonString(inputInBrief(first))},
                   {"result", jsonString(resultInBrief(flaw))},
                   {"expected", jsonString(flaw.expected)},
                   {"actual", jsonString(flaw.actual)},
                   {"worst", std::isfinite(worst.error) ? word(worst.error) : "null"},
                   {"output", jsonString(gistOf(first.output))},
                   {"case", jsonString(toText(first.input))}},
                  "\n      ");
}

// What goes inside a law's <testcase>.
std::string verdictXml(const Subject& subject, const LawResult& result) {
    if (result.status == Status::Holds) return "";
    std::string message = result.reason;
    std::string body;
    if (result.status == Status::Known) message = "known to fail";
    for (const Finding& fixed : result.fixed)
        message = "a known failure no longer fails: " + fixed.flaw.check;
    for (const Finding& finding : result.findings) {
        if (finding.known) continue;
        if (body.empty() && result.status == Status::Broken) message = resultInBrief(finding.flaw);
        body += report(*result.law, subject, finding, "", false) + '\n';
    }
    const std::string tag = result.status == Status::Faulted ? "error"
                            : result.isFailure()             ? "failure"
                                                             : "skipped";
    return '<' + tag + " message=\"" + xmlText(message.substr(0, message.find('\n'))) + "\">" +
           byLine(body.empty() ? message : body, xmlText) + "</" + tag + '>';
}

}  // namespace

std::string_view statusWord(Status status) {
    switch (status) {
    case Status::Holds: return "holds";
    case Status::Skipped: return "skipped";
    case Status::Known: return "known";
    case Status::Outdated: return "outdated";
    case Status::Broken: return "broken";
    case Status::Faulted: break;
    }
    return "faulted";
}

std::string byLine(std::string_view text, std::string (*spell)(std::string_view)) {
    std::string spelt;
    for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos;) {
        spelt += spell(text.substr(0, end)) + '\n';
        text.remove_prefix(end + 1);
    }
    return spelt + spell(text);
}

std::string jsonReport(const Outcome& outcome) {
    std::vector<std::string> laws, causes;
    for (const LawResult& result : outcome.results) {
        laws.push_back(object({{"name", jsonString(result.law->name)},
                               {"status", jsonString(statusWord(result.status))},
                               {"reason", jsonString(result.reason)},
                               {"cases", word(result.cases)}},
                              " "));
    }
    for (const Cause& cause : causesOf(outcome.results, false)) causes.push_back(causeJson(cause));
    return object({{"formatVersion", "1"},
                   {"subject", jsonString(outcome.subject.name)},
                   {"version", jsonString(outcome.version)},
                   {"seed", word(outcome.settings.seed)},
                   {"cases", word(outcome.settings.cases)},
                   {"laws", list(laws)},
                   {"causes", list(causes)}},
                  "\n  ") +
           '\n';
}

std::string junitReport(const Outcome& outcome) {
    const auto count = [&](Status status) {
        return std::ranges::count(outcome.results, status, &LawResult::status);
    };
    const std::string name = xmlText(outcome.subject.name);
    std::string xml =
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite name=\"" + name +
        "\" tests=\"" + word(outcome.results.size()) + "\" failures=\"" +
        word(count(Status::Broken) + count(Status::Outdated)) + "\" errors=\"" +
        word(count(Status::Faulted)) + "\" skipped=\"" +
        word(count(Status::Skipped) + count(Status::Known)) +
        "\">\n    <properties><property name=\"seed\" value=\"" + word(outcome.settings.seed) +
        "\"/></properties>\n";
    for (const LawResult& result : outcome.results) {
        xml += "    <testcase classname=\"" + name + "\" name=\"" + xmlText(result.law->name) +
               "\">" + verdictXml(outcome.subject, result) + "</testcase>\n";
    }
    return xml + "  </testsuite>\n</testsuites>\n";
}

}  // namespace arcwalk::verify
