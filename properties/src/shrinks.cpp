#include "shrinks.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <set>
#include <tuple>

#include "curves.h"
#include "words.h"

namespace arcwalk::properties::detail {
namespace {

using Texts = std::vector<std::string>;

// Fewer lines, then fewer words, then fewer and smaller digits.
auto complexity(std::string_view text) {
    const auto counted = [](char c) { return c >= '0' && c <= '9'; };
    return std::tuple(std::ranges::count(text, '\n'), std::ranges::count(text, ' '),
                      std::ranges::count_if(text, counted) + 4 * std::ranges::count(text, '+'),
                      text.size(), text);
}

template <class Map>
Case withPoints(Case c, Map map) {
    c.curve = mapped(c.curve, map);
    for (Vec3& point : c.points) point = map(point);
    return c;
}

// The same walk on a path of another size, in whole numbers if asked.
Case scaled(const Case& input, float factor, bool whole) {
    const auto scale = [=](float x) { return whole ? std::round(x * factor) + 0.0f : x * factor; };
    Case c = withPoints(input, [&](Vec3 p) { return Vec3{scale(p.x), scale(p.y), scale(p.z)}; });
    c.pacing.pxPerSecond *= factor;
    if (c.tween) {
        c.tween->from = scale(c.tween->from);
        for (TweenSegment<float>& leg : c.tween->segments) leg.to = scale(leg.to);
    }
    return c;
}

// The same walk with ticks of a second.
Case inSeconds(Case c) {
    const TimingProfile old = std::exchange(c.profile, Case{}.profile);
    const auto convert = [&](std::chrono::nanoseconds& time) {
        time = std::chrono::seconds{
            std::min<std::uint64_t>(old.ticksForDuration(time), INT64_MAX / 1'000'000'000)};
    };
    c.pacing.pxPerSecond *= std::chrono::duration<float>(old.tickPeriod()).count();
    convert(c.pacing.duration);
    convert(c.mode.duration);
    if (c.tween) {
        for (TweenSegment<float>& leg : c.tween->segments) convert(leg.duration);
    }
    for (Command& command : c.script) {
        convert(command.at);
        convert(command.mode.duration);
    }
    return c;
}

// Edits that change many numbers together, and so keep their coincidences.
void addWholeEdits(const Case& c, Texts& out) {
    const auto add = [&](const Case& edited) { out.push_back(toText(edited)); };
    const float size = std::max(largestCoordinate(c.curve), largestCoordinate(c.points));
    if (size > 0 && std::isfinite(size)) {
        for (const float target : {2.0f, 9.0f, 99.0f}) add(scaled(c, target / size, true));
        add(scaled(c, std::exp2(2 - std::floor(std::log2(size))), false));
        for (const float factor : {0.001f, 0.1f, 0.5f, 1.0f, 10.0f}) add(scaled(c, factor, true));
    }
    add(withPoints(c, [](Vec3 p) { return Vec3{p.x, p.y, 0}; }));
    add(inSeconds(c));
    if (c.curve.empty()) return;
    add(withPoints(c, [&](Vec3 p) { return p - c.curve.segments[0].p0; }));
    Case open = c;
    open.curve.closed = false;
    for (std::size_t i = 0; i < std::min<std::size_t>(c.curve.count(), 32); ++i) {
        Case alone = open;
        alone.curve.segments = {c.curve.segments[i]};
        add(alone);
        std::vector<Vec3> points = pointsOf(c.curve.segments[i]);
        for (Case lower = c; points.size() > 2; add(lower)) {
            points.erase(points.begin() + 1);
            lower.curve.segments[i] = segmentOf(points);
        }
    }
}

std::string replaced(std::string_view text, std::string_view part, std::string_view with) {
    return std::string(text).replace(static_cast<std::size_t>(part.data() - text.data()),
                                     part.size(), with);
}

void addDroppedLines(std::string_view text, Texts& out) {
    const auto lines = split(text, "\n");
    for (std::size_t run = std::bit_floor(lines.size()); run > 0; run /= 2) {
        for (std::size_t first = 1; first + run <= lines.size();
             first += std::max<std::size_t>(run / 2, 1)) {
            const std::string_view last = lines[first + run - 1];
            out.push_back(replaced(text, {lines[first].data(), last.data() + last.size()}, ""));
        }
    }
}

Texts simplerIntegers(std::string_view digits) {
    std::uint64_t value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    Texts simpler{"0", "1", "2"};
    if (digits.size() > 1) simpler.push_back(digits[0] + std::string(digits.size() - 1, '0'));
    if (value >= 100) simpler.push_back(numberWord(value / 10));
    for (std::uint64_t less = value / 2; less > 0; less = less > 1 ? (less + 6) / 8 : 0) {
        simpler.push_back(numberWord(value - less));
    }
    return simpler;
}

Texts simplerWords(std::string_view word) {
    if (word[0] == 'x') return {'x' + std::string(word.size() - 1, '0')};
    if (word[0] == 'I' || word[0] == 'O') return {"Linear"};
    const std::size_t sign = word[0] == '-' ? 1 : 0;
    const std::size_t end = std::min(word.find_first_not_of("0123456789", sign), word.size());
    const std::string unit(word.substr(end));
    Texts simpler;
    if (float value = 0;
        unit.find_first_of(".e") != std::string::npos &&
        std::from_chars(word.data(), word.data() + word.size(), value).ec == std::errc{}) {
        const double leading = std::pow(10.0, std::floor(std::log10(std::abs(value))));
        for (const double step : {10 * leading, 1.0, leading, leading / 10, leading / 100}) {
            simpler.push_back(
                numberWord(static_cast<float>(std::round(value / step) * step + 0.0)));
        }
        simpler.insert(simpler.begin(), {"0", "1", "0.5"});
        simpler.push_back(numberWord(static_cast<float>(leading / 10)));
    } else if (end > sign) {
        for (const std::string& digits : simplerIntegers(word.substr(sign, end - sign))) {
            simpler.push_back(digits + unit);
            if (sign == 1 && digits != "0") simpler.push_back('-' + digits + unit);
        }
        if (sign == 1) simpler.emplace_back(word.substr(1));
    }
    return simpler;
}

// Each word made simpler: first wherever it stands, which keeps repeated points repeated.
void addSimplerWords(std::string_view text, Texts& out) {
    auto words = split(text.substr(text.find('\n')), " ,\n");
    words.resize(std::min<std::size_t>(words.size(), 200));
    std::set<std::string_view> seen;
    for (const std::string_view word : words) {
        const bool everywhere = seen.insert(word).second && std::ranges::count(words, word) > 1;
        for (const std::string& simpler : simplerWords(word)) {
            if (everywhere) {
                std::string all(text);
                for (auto other = words.rbegin(); other != words.rend(); ++other) {
                    if (*other == word)
                        all.replace(static_cast<std::size_t>(other->data() - text.data()),
                                    word.size(), simpler);
                }
                out.push_back(all);
            }
            out.push_back(replaced(text, word, simpler));
        }
    }
}

}  // namespace

Shrinks::Shrinks(const Case& input) : text_(toText(input)) {
    addWholeEdits(input, candidates_);
    addDroppedLines(text_, candidates_);
    addSimplerWords(text_, candidates_);
}

std::optional<Case> Shrinks::next() {
    while (next_ < candidates_.size()) {
        Result<Case> parsed = parseCase(candidates_[next_++]);
        if (parsed && complexity(toText(*parsed)) < complexity(text_)) return *std::move(parsed);
    }
    return std::nullopt;
}

Case shrink(Case input, const std::function<bool(const Case&)>& stillFails) {
    Shrinks shrinks(input);
    for (int tries = 0; tries < Shrinks::patience; ++tries) {
        std::optional<Case> simpler = shrinks.next();
        if (!simpler) break;
        if (!stillFails(*simpler)) continue;
        input = std::move(*simpler);
        shrinks = Shrinks(input);
    }
    return input;
}

}  // namespace arcwalk::properties::detail
