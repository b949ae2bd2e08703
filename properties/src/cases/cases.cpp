#include "cases/cases.h"

#include <algorithm>
#include <cctype>
#include <stdexcept>
#include <tuple>
#include <utility>

#include "cases/topic.h"

namespace arcwalk::properties {
namespace {

using namespace detail;

constexpr std::string_view header = "arcwalk-case";
constexpr int newestVersion = 2;

constexpr std::array topics{&geometryTopic, &timingTopic, &followingTopic, &networkTopic,
                            &payloadTopic};

void readHeader(Line& line) {
    if (const std::string_view word = line.next(); word != header)
        refuse(word, "'arcwalk-case' and a version");
    const std::string_view word = line.next();
    if (const int version = toNumber<int>(word); version < 1 || version > newestVersion)
        refuse(word, "a version that this release knows");
}

void readField(Line& line, Draft& draft) {
    const std::string_view key = line.next();
    if (std::ranges::none_of(topics, [&](const Topic* t) { return t->parse(key, line, draft); }))
        refuse(key, "a field of a case");
}

// Fewer lines, then fewer words, then fewer and smaller digits, which in a payload are hex.
auto complexity(std::string_view text) {
    const auto isDigit = [](char c) { return std::isxdigit(static_cast<unsigned char>(c)) != 0; };
    return std::tuple(std::ranges::count(text, '\n'), std::ranges::count(text, ' '),
                      std::ranges::count_if(text, isDigit) + 4 * std::ranges::count(text, '+'),
                      text.size(), text);
}

}  // namespace

std::string toText(const Case& input) {
    Writer out;
    // The oldest version that can say it. The second added waypoints and followers.
    out.line(header, input.byWaypoints || input.ends != Ends::Stop || !input.steps.empty() ? 2 : 1);
    return out.text + bodyOf(input);
}

Result<Case> parseCase(std::string_view text) {
    Draft draft;
    bool begun = false;
    const std::optional<Error> refusal = readLines(
        text,
        [&](Line& line) {
            readHeader(line);
            begun = true;
        },
        [&](Line& line) { readField(line, draft); });
    if (refusal) return *refusal;
    if (!begun) return Error{ErrorCode::Truncated, "the case is empty", 0};
    return static_cast<Case&&>(draft);
}

namespace detail {

std::string bodyOf(const Case& input) {
    Writer out;
    for (const Topic* topic : topics) topic->print(input, out);
    return std::move(out.text);
}

bool admits(const Subject& subject, const Case& input) {
    return std::ranges::all_of(topics, [&](const Topic* t) { return t->admits(subject, input); });
}

Oddities odditiesOf(const Case& input) {
    Oddities found;
    for (const Topic* topic : topics) found |= topic->oddities(input);
    return found;
}

Shrinks::Shrinks(const Case& input)
    : edits_(input, Edits::Pass::Bold), text_(bodyOf(input)), oddities_(odditiesOf(input)) {
    begin(Edits::Pass::Bold);
}

void Shrinks::begin(Edits::Pass pass) {
    edits_ = Edits(std::move(edits_.c), pass);
    for (const Topic* topic : topics) topic->shrink(edits_);
    next_ = 0;
}

bool Shrinks::isSimpler(const Case& other) const {
    const Oddities oddities = odditiesOf(other);
    if (oddities != oddities_) return isWithin(oddities, oddities_);
    return complexity(bodyOf(other)) < complexity(text_);
}

std::optional<Case> Shrinks::next() {
    while (next_ < edits_.proposed.size()) {
        Case& candidate = edits_.proposed[next_++];
        if (isSimpler(candidate)) return std::move(candidate);
    }
    if (edits_.isFine()) return std::nullopt;
    begin(Edits::Pass::Fine);
    return next();
}

}  // namespace detail
}  // namespace arcwalk::properties
