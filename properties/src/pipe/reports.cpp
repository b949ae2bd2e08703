// The reports that programs read.
#include "pipe/reports.h"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "cases/text.h"
#include "pipe/reply.h"
#include "reports/causes.h"
#include "reports/report.h"

namespace arcwalk::properties::detail {
namespace {

using text::byLine, text::xmlText;

Json textOrNull(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json causeJson(const Cause& cause) {
    const Words<Severity> severities{
        {Severity::Grave, "grave"}, {Severity::Visible, "visible"}, {Severity::Slight, "slight"}};
    const Finding& first = *cause[0].finding;
    const Failure& failure = first.failure;
    std::vector<std::string_view> laws;
    Worst worst;
    for (const Witness& witness : cause) {
        worst.add(witness.finding->failure.worst);
        if (std::ranges::count(laws, witness.law->name) == 0) laws.push_back(witness.law->name);
    }
    return {{"gravity", wordFor(severities, severityOf(failure))},
            {"symptom", wordFor(symptomWords, failure.symptom)},
            {"diagnosis", textOrNull(failure.diagnosis.id)},
            {"headline", headline(failure)},
            {"reason", textOrNull(failure.diagnosis.reason)},
            {"mend", textOrNull(failure.diagnosis.mend)},
            {"oddities", wordsFor(failure.focus.edgeCases)},
            {"laws", laws},
            {"input", inputInBrief(first)},
            {"result", resultInBrief(failure)},
            {"expected", failure.expected},
            {"actual", failure.actual},
            {"worst", std::isfinite(worst.error) ? jsonNumber(worst.error) : nullptr},
            {"output", gistOf(first.output)},
            {"case", toText(first.input)}};
}

// What goes inside a law's <testcase>.
std::string verdictXml(const Subject& subject, const LawResult& result) {
    if (result.status == Status::Holds) return "";
    std::string message = result.reason;
    std::string body;
    if (result.status == Status::Known) message = "known to fail";
    if (result.status == Status::Outdated) message = result.outdated[0];
    for (const Finding& finding : result.findings) {
        if (finding.known) continue;
        if (body.empty() && result.status == Status::Broken)
            message = finding.failure.diagnosis.id.empty() ? resultInBrief(finding.failure)
                                                           : headline(finding.failure);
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
    const Words<Status> words{{Status::Holds, "holds"},   {Status::Skipped, "skipped"},
                              {Status::Known, "known"},   {Status::Outdated, "outdated"},
                              {Status::Broken, "broken"}, {Status::Faulted, "faulted"}};
    return wordFor(words, status);
}

std::string jsonReport(const Outcome& outcome) {
    Json laws = Json::array();
    for (const LawResult& result : outcome.results) {
        laws.push_back({{"name", result.law->name},
                        {"status", statusWord(result.status)},
                        {"reason", result.reason},
                        {"cases", result.cases},
                        {"excused", result.excused},
                        {"unchecked", result.unchecked},
                        {"outdated", result.outdated}});
    }
    Json causes = Json::array();
    for (const Cause& cause : causesOf(outcome.results, false)) causes.push_back(causeJson(cause));
    Json report{{"formatVersion", 1},
                {"subject", outcome.subject.name},
                {"version", outcome.version},
                {"seed", outcome.settings.seed},
                {"cases", outcome.settings.cases},
                {"laws", laws},
                {"causes", causes},
                {"onPurpose", textOrNull(outcome.onPurpose)}};
    if (outcome.subject.kind == Kind::RomlistReader)
        report["fields"] = std::vector(outcome.fields.begin(), outcome.fields.end());
    return textOf(report, 2) + '\n';
}

std::string junitReport(const Outcome& outcome) {
    const auto count = [&](Status status) { return countOf(status, outcome.results); };
    const auto time = [](double seconds) { return " time=\"" + std::to_string(seconds) + '"'; };
    const std::string name = xmlText(outcome.subject.name);
    double total = 0;
    for (const LawResult& result : outcome.results) total += result.seconds;
    std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites" + time(total) +
                      ">\n  <testsuite name=\"" + name + '"' + time(total) + " tests=\"" +
                      word(outcome.results.size()) + "\" failures=\"" +
                      word(count(Status::Broken) + count(Status::Outdated)) + "\" errors=\"" +
                      word(count(Status::Faulted)) + "\" skipped=\"" +
                      word(count(Status::Skipped) + count(Status::Known)) +
                      "\">\n    <properties><property name=\"seed\" value=\"" +
                      word(outcome.settings.seed) + "\"/></properties>\n";
    for (const LawResult& result : outcome.results) {
        xml += "    <testcase classname=\"" + name + "\" name=\"" + xmlText(result.law->name) +
               '"' + time(result.seconds) + '>' + verdictXml(outcome.subject, result) +
               "</testcase>\n";
    }
    return xml + "  </testsuite>\n</testsuites>\n";
}

}  // namespace arcwalk::properties::detail
