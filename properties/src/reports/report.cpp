#include "reports/report.h"

#include <algorithm>

#include "cases/cases.h"
#include "trial/describe.h"

namespace arcwalk::properties::detail {
namespace {

std::string onOneLine(std::string_view text, std::string_view joint, std::size_t most) {
    const std::string line = text::listed(split(text, "\n"), joint);
    return line.size() <= most ? line : line.substr(0, most - 3) + "...";
}

}  // namespace

std::string indented(std::string_view text, std::string_view margin) {
    std::string out;
    for (const std::string_view line : split(text, "\r\n"))
        out.append(margin).append(line).append("\n");
    return out;
}

std::string gistOf(std::string_view output, std::size_t most) {
    std::vector<std::string_view> lines = split(output, "\r\n");
    const auto heading = std::ranges::find_if(lines, [](std::string_view line) {
        return line.find("==ERROR: ") != std::string_view::npos;
    });
    const auto surplus = static_cast<std::ptrdiff_t>(lines.size() - std::min(most, lines.size()));
    lines.erase(lines.begin(), heading != lines.end() ? heading : lines.begin() + surplus);
    lines.resize(std::min(most, lines.size()));

    constexpr std::size_t end = 120;  // Both ends are kept, since a stack frame ends in its file.
    std::string gist;
    for (const std::string_view line : lines) {
        const bool isLong = line.size() > 3 * end;
        gist += isLong ? line.substr(0, end) : line;
        if (isLong) gist.append(" ... ").append(line.substr(line.size() - end));
        gist += '\n';
    }
    return gist;
}

std::string inputPhrase(EdgeCases edgeCases) {
    if (edgeCases.none()) return "on everyday input";
    if (edgeCases[edge::NoLength]) edgeCases.reset(edge::StillSegment).reset(edge::RepeatedKnot);
    return std::string("on ") +
           (classOf(edgeCases) == InputClass::Extreme ? "extreme" : "degenerate") + " input (" +
           text::listed(wordsFor(edgeCases)) + ')';
}

std::string advice(const Diagnosis& diagnosis) {
    if (diagnosis.id.empty()) return "";
    return "bug    " + diagnosis.id + "\nwhy    " + diagnosis.reason + "\nmend   " +
           diagnosis.mend + '\n';
}

std::string inputInBrief(const Finding& finding) {
    if (!finding.hasInput) return "no one case is to blame";
    const std::string made = onOneLine(finding.failure.focus.madePath, "; ", 60);
    std::string given = onOneLine(bodyOf(finding.input), "; ", 160);
    if (isLong(finding.input))
        given = "a long case, of " + word(linesIn(finding.input)) + " lines: " + given;
    return (finding.file.empty() ? "" : finding.file + ": ") +
           (given.empty() ? "an empty case" : given) + (made.empty() ? "" : ", made into " + made);
}

std::string resultInBrief(const Failure& failure) {
    const std::string where = failure.focus.where.empty() ? "" : ' ' + failure.focus.where;
    if (failure.expected.empty())
        return failure.check + ' ' + onOneLine(failure.actual, " ", 120) +
               (where.empty() ? "" : ',' + where);
    const std::string seen = failure.check + where + " is " + onOneLine(failure.actual, " ", 60);
    return failure.symptom == Symptom::NotFinite
               ? seen
               : seen + ", not " + onOneLine(failure.expected, " ", 60);
}

std::string report(const Law& law, const Subject& subject, const Finding& finding,
                   const std::string& replayHelp, bool withTest) {
    const std::string name(law.name);
    std::string text = subject.name + " breaks " + name + ' ' +
                       inputPhrase(finding.failure.focus.edgeCases) + '\n' +
                       indented(law.statement, "  ");
    if (const Diagnosis& diagnosis = finding.failure.diagnosis; !diagnosis.headline.empty())
        text += '\n' + diagnosis.headline + '\n' + indented(advice(diagnosis), "  ");
    if (finding.hasInput) text += "\nInput\n" + indented(bodyOf(finding.input), "  ");
    text += "\nResult\n" + indented(describe(finding.failure), "  ");
    if (!finding.repeats)
        text += "  It did not fail again alone, so it depends on earlier cases or on chance.\n";
    if (!finding.output.empty())
        text += "\nThe subject's last output\n" + indented(gistOf(finding.output), "  ");
    if (!finding.hasInput) return text;
    if (!withTest) return text + replayHelp;
    return text + replayHelp + "\nRegression test\n  TEST(" + identifier(subject.name) +
           "Regression, " + identifier(name) + ") {\n" +
           "      EXPECT_EQ(arcwalk::properties::replay(\"" + subject.name + "\", \"" + name +
           "\", R\"(\n" + indented(toText(finding.input), "          ") +
           "      )\"), \"\");\n  }\n";
}

}  // namespace arcwalk::properties::detail
