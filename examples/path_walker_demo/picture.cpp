#include "picture.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numbers>
#include <sstream>
#include <string>

namespace demo {
namespace {

using namespace arcwalk;

constexpr std::array colours{"#4cc9f0", "#ffc145", "#ff6b9d"};
constexpr int lapTicks = TimingProfile::Hz60.ticksForDuration(lapTime);
constexpr int keyTicks = 3;     // The viewer interpolates between key frames.
constexpr int trailTicks = 24;  // A trail covers this much time, so its length shows the speed.
constexpr int stillTick = 126;  // The animation begins here, with the movers apart.

// To one decimal place.
std::string number(double value) {
    std::ostringstream text;
    text << static_cast<double>(std::lround(value * 10)) / 10;
    return text.str();
}

std::string pair(double x, double y) { return number(x) + ',' + number(y); }
std::string pair(Vec2 p) { return pair(p.x, p.y); }

// An attribute's value at a tick.
using Track = std::function<std::string(int)>;

std::string keyFrames(const Track& track, char separator) {
    std::string values = track(0);
    for (int tick = keyTicks; tick <= lapTicks; tick += keyTicks) values += separator + track(tick);
    return values;
}

std::string playing(const Track& track) {
    return " dur='" + std::to_string(lapTime.count()) + "s' begin='-" + number(stillTick / 60.0) +
           "s' repeatCount='indefinite' values='" + keyFrames(track, ';') + "'/>\n";
}

// A group round `content`, with one attribute animated. A viewer that cannot animate shows the
// attribute's plain value.
std::string animated(const std::string& name, const Track& track, const std::string& content) {
    return "<g " + name + "='" + track(stillTick) + "'><animate attributeName='" + name + "'" +
           playing(track) + content + "</g>\n";
}

std::string moved(const std::string& type, const Track& track, const std::string& content) {
    return "<g transform='" + type + "(" + track(stillTick) +
           ")'><animateTransform attributeName='transform' type='" + type + "'" + playing(track) +
           content + "</g>\n";
}

std::string trail(const Mover& mover) {
    const float length = mover.samples.back().distance;
    const auto ends = [&](int tick) {
        const int then = tick - trailTicks;
        const float tail = then >= 0 ? mover.samples[then].distance
                                     : mover.samples[then + lapTicks].distance - length;
        return std::minmax({tail, mover.samples[tick].distance});
    };
    const auto dashes = [&](int tick) {
        const auto [from, to] = ends(tick);
        return pair(to - from, length - (to - from));
    };
    return animated(
        "stroke-dasharray", dashes,
        animated(
            "stroke-dashoffset", [&](int tick) { return number(length - ends(tick).first); },
            "<use href='#curve' stroke='currentColor' stroke-width='6' opacity='.6'/>"));
}

std::string dart(const Mover& mover) {
    // Each angle is the nearest to the last, so that no key frame spins the long way round.
    std::vector<double> degrees;
    for (const WalkSample& sample : mover.samples) {
        const double angle = std::atan2(sample.facing.y, sample.facing.x) * 180 / std::numbers::pi;
        const double last = degrees.empty() ? 0 : degrees.back();
        degrees.push_back(last + std::remainder(angle - last, 360));
    }
    return moved(
        "translate", [&](int tick) { return pair(mover.samples[tick].position); },
        moved(
            "rotate", [&](int tick) { return number(degrees[tick]); }, "<use href='#dart'/>"));
}

// Distance against time.
std::string chart(const Mover& mover, int left) {
    const auto point = [&](int tick) {
        return pair(212.0 * tick / lapTicks,
                    -56 * mover.samples[tick].distance / mover.samples.back().distance);
    };
    return "<g transform='translate(" + pair(left, 432) + ")'>\n" +
           "<text y='-94' font-family='monospace' font-size='16' font-weight='bold'>" +
           mover.pacing + "</text>\n<text y='-74' fill='#a9b4c9'>" + mover.summary + "</text>\n" +
           "<path d='M0,-56V0H212' fill='none' stroke='#3a4663'/>\n" +
           "<polyline fill='none' stroke='currentColor' stroke-width='2' points='" +
           keyFrames(point, ' ') + "'/>\n" + moved("translate", point, "<circle r='4.5'/>") +
           "</g>\n";
}

}  // namespace

void drawRace(std::ostream& svg, const Curve& curve, const std::vector<Mover>& movers) {
    svg << "<svg xmlns='http://www.w3.org/2000/svg' width='800' height='466' viewBox='0 0 800 466' "
           "font-family='sans-serif' font-size='13'>\n"
           "<title>Three movers on one curve, each with its own pacing</title>\n"
           "<defs>\n<path id='dart' d='M17,0L-12,11L-6,0L-12,-11Z' stroke='#111827' "
           "stroke-width='2' stroke-linejoin='round'/>\n<path id='curve' fill='none' d='M"
        << pair(curve.at(0));
    for (const CurveSegment& s : curve.segments)
        svg << 'C' << pair(s.p1) << ' ' << pair(s.p2) << ' ' << pair(s.p3);
    svg << "Z'/>\n</defs>\n<rect width='800' height='466' rx='12' fill='#111827'/>\n"
           "<use href='#curve' stroke='#1f2a40' stroke-width='26'/>\n"
           "<text x='400' y='455' text-anchor='middle' font-size='11' fill='#7c89a3'>"
           "distance along the curve, against time</text>\n";

    // Evenly spaced, because the first mover's speed is constant.
    for (int tick = 0; tick < lapTicks; tick += 5) {
        const Vec2 p = movers.front().samples[tick].position;
        svg << "<circle cx='" << number(p.x) << "' cy='" << number(p.y) << "' r='"
            << (tick == 0 ? 5 : 1.5) << "' fill='#7c89a3'/>\n";
    }
    const auto layer = [&](std::size_t i, const std::string& content) {
        svg << "<g color='" << colours.at(i) << "' fill='currentColor'>\n" << content << "</g>\n";
    };
    for (std::size_t i = 0; i < movers.size(); ++i)
        layer(i, trail(movers[i]) + chart(movers[i], 46 + 248 * static_cast<int>(i)));
    for (std::size_t i = 0; i < movers.size(); ++i) layer(i, dart(movers[i]));
    svg << "</svg>\n";
}

}  // namespace demo
