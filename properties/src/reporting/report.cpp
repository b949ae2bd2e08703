#include "reporting/report.h"

#include <algorithm>
#include <cctype>

#include "cases/cases.h"
#include "laws/describe.h"

namespace arcwalk::properties::detail {
namespace {

std::string onOneLine(std::string_view text, std::string_view joint, std::size_t most) {
    std::string line;
    for (const std::string_view part : split(text, "\n"))
        line.append(line.empty() ? "" : joint).append(part);
    return line.size() <= most ? line : line.substr(0, most - 3) + "...";
}

}  // namespace

std::string indented(std::string_view text, std::string_view margin, std::size_t most) {
    const std::vector<std::string_view> lines = split(text, "\r\n");
    std::string out;
    for (std::size_t i = lines.size() - std::min(most, lines.size()); i < lines.size(); ++i)
        out.append(margin).append(lines[i]).append("\n");
    return out;
}

std::string identifier(std::string_view text) {
    std::string name;
    for (const char c : text) {
        if (std::isalnum(static_cast<unsigned char>(c)) != 0) {
            name += c;
        } else if (!name.empty() && name.back() != '_') {
            name += '_';
        }
    }
    if (name.ends_with('_')) name.pop_back();
    return name;
}

std::string inputPhrase(Oddities oddities) {
    if (oddities.none()) return "on everyday input";
    if (oddities[odd::NoLength]) oddities.reset(odd::StillSegment).reset(odd::RepeatedKnot);
    std::string list;
    for (const auto& [oddity, words] : oddityWords) {
        if (oddities[oddity]) list.append(list.empty() ? "" : ", ").append(words);
    }
    return std::string("on ") +
           (classOf(oddities) == InputClass::Extreme ? "extreme" : "degenerate") + " input (" +
           list + ')';
}

std::string inputInBrief(const Finding& finding) {
    if (!finding.hasInput) return "no one case is to blame";
    const std::string made = onOneLine(finding.flaw.focus.madePath, "; ", 60);
    const std::string given = onOneLine(bodyOf(finding.input), "; ", 160);
    return (given.empty() ? "an empty case" : given) + (made.empty() ? "" : ", made into " + made);
}

std::string resultInBrief(const Flaw& flaw) {
    const std::string where = flaw.focus.where.empty() ? "" : ' ' + flaw.focus.where;
    if (flaw.expected.empty())
        return flaw.check + ' ' + onOneLine(flaw.actual, " ", 120) +
               (where.empty() ? "" : ',' + where);
    const std::string seen = flaw.check + where + " is " + onOneLine(flaw.actual, " ", 60);
    return flaw.symptom == Symptom::NotFinite ? seen
                                              : seen + ", not " + onOneLine(flaw.expected, " ", 60);
}

std::string report(const Law& law, const Subject& subject, const Finding& finding,
                   const std::string& replayHelp, bool withTest) {
    const std::string name(law.name);
    std::string text = subject.name + " breaks " + name + ' ' +
                       inputPhrase(finding.flaw.focus.oddities) + '\n' +
                       indented(law.statement, "  ");
    if (finding.hasInput) text += "\nInput\n" + indented(bodyOf(finding.input), "  ");
    text += "\nResult\n" + indented(describe(finding.flaw), "  ");
    if (!finding.repeats)
        text += "  It did not fail again alone, so it depends on earlier cases or on chance.\n";
    if (!finding.output.empty())
        text += "\nThe subject's last output\n" + indented(finding.output, "  ", 60);
    if (!finding.hasInput) return text;
    if (!withTest) return text + replayHelp;
    return text + replayHelp + "\nRegression test\n  TEST(" + identifier(subject.name) +
           "Regression, " + identifier(name) + ") {\n" +
           "      EXPECT_EQ(arcwalk::properties::replay(\"" + subject.name + "\", \"" + name +
           "\", R\"(\n" + indented(toText(finding.input), "          ") +
           "      )\"), \"\");\n  }\n";
}

}  // namespace arcwalk::properties::detail
