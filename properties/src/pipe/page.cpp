// The report that people read: one page, which loads nothing and runs nothing.

#include "kinds/kind.h"
#include "pipe/reports.h"
#include "reports/causes.h"
#include "reports/report.h"
#include "trial/describe.h"

namespace arcwalk::properties::detail {
namespace {

constexpr const char* head = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
body { font: 16px/1.45 system-ui, sans-serif; color: #222; background: #fff;
       max-width: 70rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h2 { margin-top: 2.5rem; padding-top: 1rem; border-top: 1px solid #ccc; font-size: 1.25rem }
h3 { margin: 1rem 0 .25rem; font-size: 1rem }
pre { margin: 0; padding: .6rem; background: #f4f4f4; white-space: pre-wrap; font-size: .85rem }
dl { display: grid; grid-template-columns: auto 1fr; gap: .2rem 1rem } dt { color: #666 } dd { margin: 0 }
summary { margin-top: .5rem; cursor: pointer }
article { display: flex; flex-wrap: wrap; gap: 1.5rem; align-items: start; margin: .5rem 0 1rem }
article > div { flex: 1 1 20rem; min-width: 0 }
svg { flex: 0 1 30rem; min-width: 0; height: auto; border: 1px solid #ddd }
table { border-collapse: collapse; overflow-wrap: normal }
th, td { padding: .3rem .8rem .3rem 0; border-bottom: 1px solid #eee; text-align: left;
         vertical-align: top }
.holds { color: #17703a } .skipped, .known { color: #666 }
.broken, .outdated, .faulted { color: #b3261e; font-weight: bold }
</style>
)";

std::string element(const std::string& tag, std::string_view text) {
    return '<' + tag + '>' + text::byLine(text, text::xmlText) + "</" + tag + ">\n";
}

std::string part(const char* title, const std::string& text) {
    return text.empty() ? "" : element("h3", title) + element("pre", text);
}

std::string article(const Subject& subject, const Witness& witness) {
    const Finding& finding = *witness.finding;
    return "<article><div>\n" + element("code", witness.law->name) +
           element("p", witness.law->statement) + part("Result", describe(finding.failure)) +
           (finding.repeats ? "" : element("p", "It did not fail again alone.")) +
           part("The subject's last output", gistOf(finding.output)) +
           part("The case, to save for --case", toText(finding.input)) + "</div>\n" +
           picture(subject, finding.input, finding.failure.marks) + "</article>\n";
}

std::string section(const Subject& subject, const Cause& cause, const std::string& prefix) {
    const Failure& failure = cause[0].finding->failure;
    const Diagnosis& diagnosis = failure.diagnosis;
    std::string html = element(
        "h2", prefix + title(failure) +
                  (severityOf(failure) == Severity::Slight ? ", just over the tolerance" : ""));
    if (!diagnosis.id.empty()) {
        html += "<dl>" + element("dt", "Diagnosis") + element("dd", diagnosis.id) +
                element("dt", "The usual reason") + element("dd", diagnosis.reason) +
                element("dt", "The usual mend") + element("dd", diagnosis.mend) + "</dl>\n";
    }
    html += article(subject, cause[0]);
    if (cause.size() == 1) return html;
    html += "<details>" + element("summary", text::counted(cause.size() - 1, "more finding") +
                                                 ", likely of the same cause");
    for (const Witness& witness : std::span(cause).subspan(1)) html += article(subject, witness);
    return html + "</details>\n";
}

std::string row(const LawResult& result) {
    const std::string status(statusWord(result.status));
    return "<tr>" + element("td", result.law->name) + "<td class=\"" + status + "\">" + status +
           "</td>" + element("td", word(result.cases)) +
           element("td", result.reason.empty() ? result.law->statement : result.reason) + "</tr>\n";
}

}  // namespace

std::string htmlReport(const Outcome& outcome) {
    const std::string name =
        outcome.subject.name + (outcome.version.empty() ? "" : ' ' + outcome.version);
    std::string html = head + element("title", name + ": arcwalk verify") + element("h1", name) +
                       element("p", countsLine(outcome.subject, outcome.results) + "(seed " +
                                        word(outcome.settings.seed) + ')');
    int number = 0;
    for (const Cause& cause : causesOf(outcome.results, false))
        html += section(outcome.subject, cause, word(++number) + ". ");
    if (!outcome.onPurpose.empty()) html += element("p", outcome.onPurpose);
    if (const std::string notes = notesOn(outcome.results); !notes.empty())
        html += element("h2", "Notes") + element("pre", notes.substr(1));
    for (const Cause& cause : causesOf(outcome.results, true))
        html += section(outcome.subject, cause, "Known: ");
    html += "<h2>Laws</h2>\n<table>\n<tr><th>Law<th>Verdict<th>Cases<th>What it says</tr>\n";
    for (const LawResult& result : outcome.results) html += row(result);
    return html + "</table>\n</html>\n";
}

}  // namespace arcwalk::properties::detail
