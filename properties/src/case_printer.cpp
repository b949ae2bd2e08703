#include <algorithm>

#include <arcwalk/properties/case.h>

#include "words.h"

namespace arcwalk::properties {
namespace {

using namespace detail;

template <class Number>
std::string word(Number value) {
    return numberWord(value);
}
std::string word(Easing easing) { return easingWord(easing); }
std::string word(Vec3 p) { return word(p.x) + ',' + word(p.y) + (p.z == 0 ? "" : ',' + word(p.z)); }

std::string word(std::chrono::nanoseconds time) {
    const auto* unit = std::ranges::find_if(
        timeUnits, [&](const auto& u) { return time.count() % u.second == 0; });
    return word(time.count() / unit->second).append(unit->first);
}

std::string word(PlaybackMode mode) {
    std::string text(modeWords.at(static_cast<std::size_t>(mode.kind)));
    if (mode.kind == PlaybackMode::Kind::LoopNTimes) text += ' ' + word(mode.loopCount);
    if (mode.kind == PlaybackMode::Kind::PlayForDuration) text += ' ' + word(mode.duration);
    return text;
}

std::int32_t signedId(rom::ObjectId id) { return static_cast<std::int32_t>(id); }

class Printer {
public:
    std::string print(const Case& c) {
        line(caseHeader, caseVersion);
        geometry(c);
        timing(c);
        network(c);
        payload(c.payload);
        return std::move(text_);
    }

private:
    template <class... Values>
    void line(std::string_view key, const Values&... values) {
        text_ += key;
        ((text_ += ' ', text_ += word(values)), ...);
        text_ += '\n';
    }

    void geometry(const Case& c) {
        Vec3 pen{};
        for (const CurveSegment3& s : c.curve.segments) {
            if (word(s.p0) != word(pen)) line("move", s.p0);
            if (s.degree == CurveDegree::Linear) line(degreeWords[0], s.p1);
            if (s.degree == CurveDegree::Quadratic) line(degreeWords[1], s.p1, s.p2);
            if (s.degree == CurveDegree::Cubic) line(degreeWords[2], s.p1, s.p2, s.p3);
            pen = s.end();
        }
        if (c.curve.closed) line("closed");
        if (c.repeats != 0) line("repeats", c.repeats);
        for (const float fraction : c.fractions) line("fraction", fraction);
        for (const Vec3 point : c.points) line("point", point);
        if (c.alpha != 0) line("alpha", c.alpha);
    }

    void timing(const Case& c) {
        if (c.profile != Case{}.profile) line("period", c.profile.tickPeriod());
        if (c.pacing.kind == PathPacing::Kind::Speed) {
            if (c.pacing.pxPerSecond != 0) line("speed", c.pacing.pxPerSecond);
        } else if (c.pacing.kind == PathPacing::Kind::Eased) {
            line("eased", c.pacing.duration, c.pacing.easing);
        } else if (!c.tween) {
            line("null-tween");
        } else {
            line("tween", c.tween->from);
            for (const auto& leg : c.tween->segments)
                line("then", leg.to, leg.duration, leg.easing);
        }
        if (c.mode.kind != PlaybackMode{}.kind) line("mode", c.mode);
        for (const std::uint64_t ticks : c.ticks) line("ticks", ticks);
        for (const Command& command : c.script) {
            const std::string_view key = commandWords.at(static_cast<std::size_t>(command.kind));
            switch (command.kind) {
            case Command::Kind::Advance: line(key, command.ticks, command.mode); break;
            case Command::Kind::Seek: line(key, command.at); break;
            default: line(key);
            }
        }
    }

    void network(const Case& c) {
        for (const rom::CurvePoint& p : c.network) {
            line("curve-point", signedId(p.id), p.position);
            if (p.links != rom::CurvePoint{}.links) {
                line("links", signedId(p.links[0]), signedId(p.links[1]), signedId(p.links[2]),
                     signedId(p.links[3]));
            }
            if (p.flags != 0) line("flags", p.flags);
            if (p.type != 0) line("type", p.type);
            if (p.action != 0) line("action", p.action);
            if (p.yaw != 0 || p.pitch != 0 || p.magnitude != 0)
                line("tangent", p.yaw, p.pitch, p.magnitude);
            if (p.enableBit != -1 || p.disableBit != -1) line("gates", p.enableBit, p.disableBit);
        }
        if (c.itinerary.direction == rom::Direction::Backward) line("backward");
        if (c.itinerary.pathIndex != 0) line("path-index", c.itinerary.pathIndex);
        if (c.itinerary.seed != 0) line("seed", c.itinerary.seed);
        if (!c.itinerary.leaveOutPrevious) line("may-turn-back");
        if (c.itinerary.shape == rom::LinkShape::Linear) line("linear-links");
        if (c.cameFrom != rom::noLink) line("came-from", signedId(c.cameFrom));
        for (const std::uint8_t type : c.wantedTypes) line("want-type", type);
        if (c.wantedAction) line("want-action", *c.wantedAction);
        if (c.maxDistance != Case{}.maxDistance) line("max-distance", c.maxDistance);
        if (c.gated) line("gated");
    }

    // A record a line, as far as its length byte can be believed, so that shrinking drops records.
    void payload(rom::ByteView bytes) {
        while (!bytes.empty()) {
            const std::size_t claimed = bytes.size() > 2 ? std::size_t{4} * bytes[2] : 0;
            const std::size_t size = std::min(std::max<std::size_t>(claimed, 24), bytes.size());
            text_ += "bytes";
            for (std::size_t i = 0; i < size; ++i) {
                if (i % 4 == 0) text_ += " x";
                text_ += "0123456789abcdef"[bytes[i] / 16];
                text_ += "0123456789abcdef"[bytes[i] % 16];
            }
            text_ += '\n';
            bytes = bytes.subspan(size);
        }
    }

    std::string text_;
};

}  // namespace

std::string toText(const Case& input) { return Printer().print(input); }

}  // namespace arcwalk::properties
