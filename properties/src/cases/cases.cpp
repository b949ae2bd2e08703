#include "cases/cases.h"

#include <algorithm>
#include <utility>

#include "kinds/kind.h"

namespace arcwalk::properties {
namespace {

using namespace detail;

constexpr int newestVersion = 3;

}  // namespace

std::string toText(const Case& input) {
    Writer out;
    out.line(caseHeader, newestVersion);
    return out.text + bodyOf(input);
}

Result<Case> parseCase(std::string_view text) {
    Draft draft;
    bool begun = false;
    const std::optional<Error> refusal = readLines(
        text,
        [&](Line& line) {
            if (const std::string_view word = line.next(); word != caseHeader)
                refuse(word, "'arcwalk-case' and a version");
            readCaseVersion(line);
            begun = true;
        },
        [&](Line& line) { readField(line.next(), line, draft); });
    if (refusal) return *refusal;
    if (!begun) return Error{ErrorCode::Truncated, "the case is empty", 0};
    return static_cast<Case&&>(draft);
}

namespace detail {

void readCaseVersion(Line& line) {
    const std::string_view word = line.next();
    if (const int version = toNumber<int>(word); version < 1 || version > newestVersion)
        refuse(word, "a version that this release knows");
}

void readField(std::string_view key, Line& line, Draft& draft) {
    if (std::ranges::none_of(kinds(),
                             [&](const KindInfo& k) { return k.fields.parse(key, line, draft); }))
        refuse(key, "a field of a case");
}

std::string bodyOf(const Case& input) {
    Writer out;
    for (const KindInfo& kind : kinds()) kind.fields.print(input, out);
    return std::move(out.text);
}

std::ptrdiff_t linesIn(const Case& input) { return std::ranges::count(bodyOf(input), '\n'); }

bool admits(const Subject& subject, const Case& input) {
    return infoOf(subject.kind).fields.admits(subject, input);
}

bool suits(const Subject& subject, const Case& input) {
    return admits(subject, input) && infoOf(subject.kind).fields.suits(subject, input);
}

EdgeCases edgeCasesOf(const Subject& subject, const Case& input) {
    return infoOf(subject.kind).fields.classify(input);
}

std::string whatItLacks(const Subject& subject, const Case& input) {
    const char* lines = infoOf(subject.kind).besidesThePath;
    const Case path{.curve = input.curve, .byWaypoints = input.byWaypoints, .ends = input.ends};
    if (lines == nullptr || input.curve.empty() || bodyOf(path) != bodyOf(input)) return "";
    return " It has only a path, and lacks the " + std::string(lines) +
           " lines that laws may need. To search on paths of your own, declare the trait routes.";
}

Kind kindOf(const Case& input) {
    Kind last = kinds().front().kind;
    for (const KindInfo& kind : kinds()) {
        Writer out;
        kind.fields.print(input, out);
        if (!out.text.empty()) last = kind.kind;
    }
    return last;
}

}  // namespace detail
}  // namespace arcwalk::properties
