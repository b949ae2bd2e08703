#include "cases/text.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

namespace arcwalk::properties::detail {
namespace {

constexpr Words<PlaybackMode::Kind> modeWords{
    {PlaybackMode::Kind::Single, "single"},
    {PlaybackMode::Kind::LoopNTimes, "times"},
    {PlaybackMode::Kind::LoopIndefinitely, "loop"},
    {PlaybackMode::Kind::PlayForDuration, "for"},
};

constexpr std::array<std::pair<std::string_view, std::int64_t>, 3> timeUnits{
    {{"s", 1'000'000'000}, {"ms", 1'000'000}, {"ns", 1}}};

}  // namespace

std::string word(Vec3 point) {
    return word(point.x) + ',' + word(point.y) + (point.z == 0 ? "" : ',' + word(point.z));
}

std::string word(std::chrono::nanoseconds time) {
    const auto& [unit, size] = *std::ranges::find_if(
        timeUnits, [&](const auto& u) { return time.count() % u.second == 0; });
    return word(time.count() / size).append(unit);
}

std::string word(Easing easing) {
    constexpr std::array ways{"In", "Out", "InOut"};
    constexpr std::array families{"Quad", "Cubic", "Quart", "Quint",   "Sine",
                                  "Expo", "Circ",  "Back",  "Elastic", "Bounce"};
    const int index = static_cast<int>(easing) - 1;
    return index < 0 ? "Linear" : std::string(ways.at(index % 3)) + families.at(index / 3);
}

std::string word(PlaybackMode mode) {
    std::string text(wordFor(modeWords, mode.kind));
    if (mode.kind == PlaybackMode::Kind::LoopNTimes) text += ' ' + word(mode.loopCount);
    if (mode.kind == PlaybackMode::Kind::PlayForDuration) text += ' ' + word(mode.duration);
    return text;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (std::size_t at = 0;
         (at = text.find_first_not_of(separators, at)) != std::string_view::npos;
         at += parts.back().size()) {
        parts.push_back(text.substr(at, text.find_first_of(separators, at) - at));
    }
    return parts;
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

std::vector<std::string_view> linesOf(std::string_view text) {
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        text.remove_prefix(lines.emplace_back(text.substr(0, text.find_first_of("\r\n"))).size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    }
    return lines;
}

std::optional<Error> readLines(std::string_view text, const std::function<void(Line&)>& readHeader,
                               const std::function<void(Line&)>& readOther) {
    bool begun = false;
    std::size_t index = 0;
    for (const std::string_view raw : linesOf(text)) {
        try {
            Line line(raw);
            line.index = index++;
            if (!line.done()) (std::exchange(begun, true) ? readOther : readHeader)(line);
            if (!line.done()) refuse(line.next(), "the end of the line");
        } catch (const std::invalid_argument& refusal) {
            return Error{ErrorCode::Corrupt, "line " + word(index) + ": " + refusal.what(),
                         static_cast<std::size_t>(raw.data() - text.data())};
        }
    }
    return std::nullopt;
}

void refuse(std::string_view word, const char* expected) {
    const std::string shown = text::printable(word);
    throw std::invalid_argument("expected " + std::string(expected) + ", not '" + shown + "'" +
                                (shown != word ? ". Is the file saved as UTF-8?" : ""));
}

Line::Line(std::string_view text) {
    for (std::size_t at = 0; (at = text.find_first_not_of(" \t", at)) < text.size();) {
        if (text[at] == '#') {
            comment = text.substr(at);
            return;
        }
        std::size_t end = at + 1;
        while (text[at] == '"' && end < text.size() && text[end] != '"')
            end += text[end] == '\\' ? 2 : 1;
        end = text.find_first_of(" \t#", end);
        words_.push_back(text.substr(at, end - at));
        at = end;
    }
}

std::string_view Line::next() {
    if (done()) throw std::invalid_argument("the line ends too soon");
    return words_[next_++];
}

void Line::readOne(Vec3& point) {
    const std::string_view text = next();
    const auto axes = split(text, ",");
    if (axes.size() != 2 && axes.size() != 3) refuse(text, "x,y or x,y,z");
    point = {toNumber<float>(axes[0]), toNumber<float>(axes[1]),
             axes.size() == 3 ? toNumber<float>(axes[2]) : 0};
}

void Line::readOne(std::chrono::nanoseconds& time) {
    const std::string_view text = next();
    const std::size_t digits = std::min(text.find_first_of("mns"), text.size());
    for (const auto& [unit, size] : timeUnits) {
        if (text.substr(digits) != unit) continue;
        const auto count = toNumber<std::int64_t>(text.substr(0, digits));
        if (count > INT64_MAX / size || count < INT64_MIN / size) break;
        time = std::chrono::nanoseconds{count * size};
        return;
    }
    refuse(text, "a time in s, ms or ns");
}

void Line::readOne(Easing& easing) {
    const std::string_view text = next();
    for (int i = 0; i < easingCount; ++i) {
        easing = static_cast<Easing>(i);
        if (word(easing) == text) return;
    }
    refuse(text, "an easing");
}

void Line::readOne(PlaybackMode& mode) {
    const std::string_view text = next();
    const auto kind = valueFor(modeWords, text);
    if (!kind) refuse(text, "single, times, loop or for");
    mode = {*kind};
    if (mode.kind == PlaybackMode::Kind::LoopNTimes) read(mode.loopCount);
    if (mode.kind == PlaybackMode::Kind::PlayForDuration) read(mode.duration);
}

}  // namespace arcwalk::properties::detail
