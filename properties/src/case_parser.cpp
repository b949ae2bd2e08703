#include <algorithm>
#include <charconv>
#include <stdexcept>

#include <arcwalk/properties/case.h>

#include "words.h"

namespace arcwalk::properties {
namespace {

using namespace detail;

[[noreturn]] void refuse(std::string_view word, const char* expected) {
    throw std::invalid_argument("expected " + std::string(expected) + ", not '" +
                                std::string(word) + "'");
}

template <class Number, class... Base>
Number toNumber(std::string_view word, Base... base) {
    Number value{};
    const auto [end, error] =
        std::from_chars(word.data(), word.data() + word.size(), value, base...);
    if (error != std::errc{} || end != word.data() + word.size()) refuse(word, "a number in range");
    return value;
}

template <std::size_t N>
std::optional<int> indexOf(const std::array<std::string_view, N>& words, std::string_view word) {
    const auto found = std::ranges::find(words, word);
    return found != words.end() ? std::optional<int>(found - words.begin()) : std::nullopt;
}

// The words of one line, read in turn.
class Line {
public:
    explicit Line(std::string_view text) : words_(split(text, " \t\r")) {}

    bool done() const { return next_ == words_.size(); }

    std::string_view word() {
        if (done()) throw std::invalid_argument("the line ends too soon");
        return words_[next_++];
    }

    template <class... Values>
    bool read(Values&... values) {
        (readOne(values), ...);
        return true;
    }

    rom::ObjectId id() { return static_cast<rom::ObjectId>(toNumber<std::int32_t>(word())); }

private:
    template <class Number>
    void readOne(Number& value) {
        value = toNumber<Number>(word());
    }

    void readOne(Vec3& point) {
        const std::string_view text = word();
        const auto axes = split(text, ",");
        if (axes.size() != 2 && axes.size() != 3) refuse(text, "x,y or x,y,z");
        point = {toNumber<float>(axes[0]), toNumber<float>(axes[1]),
                 axes.size() == 3 ? toNumber<float>(axes[2]) : 0};
    }

    void readOne(std::chrono::nanoseconds& time) {
        const std::string_view text = word();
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

    void readOne(Easing& easing) {
        const std::string_view text = word();
        for (int i = 0; i < easingCount; ++i) {
            easing = static_cast<Easing>(i);
            if (easingWord(easing) == text) return;
        }
        refuse(text, "an easing");
    }

    void readOne(PlaybackMode& mode) {
        const std::string_view text = word();
        const auto index = indexOf(modeWords, text);
        if (!index) refuse(text, "single, times, loop or for");
        mode = {static_cast<PlaybackMode::Kind>(*index)};
        if (mode.kind == PlaybackMode::Kind::LoopNTimes) read(mode.loopCount);
        if (mode.kind == PlaybackMode::Kind::PlayForDuration) read(mode.duration);
    }

    std::vector<std::string_view> words_;
    std::size_t next_ = 0;
};

// Each of the private calls reads a line if it knows the key, and says whether it did.
class Parser {
public:
    Case c;

    void parse(Line& line) {
        const std::string_view key = line.word();
        if (!(geometry(key, line) || timing(key, line) || script(key, line) || point(key, line) ||
              network(key, line) || payload(key, line))) {
            refuse(key, "a field of a case");
        }
    }

private:
    template <class T>
    static bool set(T& field, T value) {
        field = value;
        return true;
    }

    bool geometry(std::string_view key, Line& line) {
        if (const auto degree = indexOf(degreeWords, key)) {
            CurveSegment3 segment{.p0 = pen_, .degree = static_cast<CurveDegree>(*degree + 1)};
            const std::array points{&segment.p1, &segment.p2, &segment.p3};
            for (int i = 0; i <= *degree; ++i) line.read(*points.at(i));
            c.curve.segments.push_back(segment);
            return set(pen_, segment.end());
        }
        if (key == "move") return line.read(pen_);
        if (key == "closed") return set(c.curve.closed, true);
        if (key == "repeats") return line.read(c.repeats);
        if (key == "fraction") return line.read(c.fractions.emplace_back());
        if (key == "point") return line.read(c.points.emplace_back());
        return key == "alpha" && line.read(c.alpha);
    }

    bool timing(std::string_view key, Line& line) {
        using Kind = PathPacing::Kind;
        if (key == "period") {
            std::chrono::nanoseconds period{};
            return line.read(period) && set(c.profile.tickPeriodNs, TickPeriodNs{period.count()});
        }
        if (key == "speed")
            return set(c.pacing.kind, Kind::Speed) && line.read(c.pacing.pxPerSecond);
        if (key == "eased")
            return set(c.pacing.kind, Kind::Eased) && line.read(c.pacing.duration, c.pacing.easing);
        if (key == "null-tween") return set(c.pacing.kind, Kind::DistanceTween);
        if (key == "tween")
            return set(c.pacing.kind, Kind::DistanceTween) && line.read(c.tween.emplace().from);
        if (key == "then" && c.tween) {
            TweenSegment<float>& leg = c.tween->segments.emplace_back();
            return line.read(leg.to, leg.duration, leg.easing);
        }
        if (key == "mode") return line.read(c.mode);
        return key == "ticks" && line.read(c.ticks.emplace_back());
    }

    bool script(std::string_view key, Line& line) {
        const auto kind = indexOf(commandWords, key);
        if (!kind) return false;
        Command& command = c.script.emplace_back();
        command.kind = static_cast<Command::Kind>(*kind);
        if (command.kind == Command::Kind::Advance) line.read(command.ticks, command.mode);
        if (command.kind == Command::Kind::Seek) line.read(command.at);
        return true;
    }

    bool point(std::string_view key, Line& line) {
        if (key == "curve-point") c.network.emplace_back();
        if (c.network.empty()) return false;
        rom::CurvePoint& p = c.network.back();
        if (key == "curve-point") return set(p.id, line.id()) && line.read(p.position);
        if (key == "links") return set(p.links, {line.id(), line.id(), line.id(), line.id()});
        if (key == "flags") return line.read(p.flags);
        if (key == "type") return line.read(p.type);
        if (key == "action") return line.read(p.action);
        if (key == "tangent") return line.read(p.yaw, p.pitch, p.magnitude);
        return key == "gates" && line.read(p.enableBit, p.disableBit);
    }

    bool network(std::string_view key, Line& line) {
        if (key == "backward") return set(c.itinerary.direction, rom::Direction::Backward);
        if (key == "path-index") return line.read(c.itinerary.pathIndex);
        if (key == "seed") return line.read(c.itinerary.seed);
        if (key == "may-turn-back") return set(c.itinerary.leaveOutPrevious, false);
        if (key == "linear-links") return set(c.itinerary.shape, rom::LinkShape::Linear);
        if (key == "came-from") return set(c.cameFrom, line.id());
        if (key == "want-type") return line.read(c.wantedTypes.emplace_back());
        if (key == "want-action") return line.read(c.wantedAction.emplace());
        if (key == "max-distance") return line.read(c.maxDistance);
        return key == "gated" && set(c.gated, true);
    }

    bool payload(std::string_view key, Line& line) {
        if (key != "bytes") return false;
        while (!line.done()) {
            const std::string_view word = line.word();
            if (word[0] != 'x' || word.size() % 2 == 0) refuse(word, "x and pairs of hex digits");
            for (std::size_t i = 1; i < word.size(); i += 2)
                c.payload.push_back(toNumber<std::uint8_t>(word.substr(i, 2), 16));
        }
        return true;
    }

    Vec3 pen_{};
};

void readHeader(Line& line) {
    if (const std::string_view word = line.word(); word != caseHeader)
        refuse(word, "'arcwalk-case' and a version");
    const std::string_view version = line.word();
    if (toNumber<int>(version) != caseVersion) refuse(version, "a version that this release knows");
}

}  // namespace

Result<Case> parseCase(std::string_view text) {
    Parser parser;
    bool begun = false;
    int number = 1;
    for (std::size_t at = text.starts_with("\xEF\xBB\xBF") ? 3 : 0; at < text.size(); ++number) {
        const std::string_view raw = text.substr(at, text.find('\n', at) - at);
        try {
            Line line(raw.substr(0, raw.find('#')));
            if (!line.done()) std::exchange(begun, true) ? parser.parse(line) : readHeader(line);
            if (!line.done()) refuse(line.word(), "the end of the line");
        } catch (const std::invalid_argument& refusal) {
            return Error{ErrorCode::Corrupt,
                         "line " + std::to_string(number) + ": " + refusal.what(), at};
        }
        at += raw.size() + 1;
    }
    if (!begun) return Error{ErrorCode::Truncated, "the case is empty", 0};
    return std::move(parser.c);
}

}  // namespace arcwalk::properties
