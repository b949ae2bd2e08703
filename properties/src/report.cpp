#include "report.h"

#include <cctype>

#include "words.h"

namespace arcwalk::properties::detail {
namespace {

std::string indented(std::string_view text, const std::string& margin) {
    std::string out;
    for (const std::string_view line : split(text, "\n"))
        out.append(margin).append(line).append("\n");
    return out;
}

}  // namespace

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

std::string report(const Law& law, const Subject& subject, const Failure& failure,
                   const std::string& replayHelp) {
    const std::string name(law.name);
    const std::string text = toText(failure.input);
    return subject.name + " breaks " + name + "\n" + indented(law.statement, "  ") + "\nInput\n" +
           indented(text.substr(text.find('\n')), "  ") + "\nResult\n" +
           indented(failure.verdict.failure, "  ") + replayHelp + "\nRegression test\n  TEST(" +
           identifier(subject.name) + "Regression, " + identifier(name) + ") {\n" +
           "      EXPECT_EQ(arcwalk::properties::replay(\"" + subject.name + "\", \"" + name +
           "\", R\"(\n" + indented(text, "          ") + "      )\"), \"\");\n  }\n";
}

}  // namespace arcwalk::properties::detail
