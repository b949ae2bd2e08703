// A case's curve network, the way through it, and the search of it.
#include <algorithm>

#include "laws/romcurve/kind.h"

namespace arcwalk::properties::detail {
namespace {

using rom::CurvePoint;

std::int32_t signedId(rom::ObjectId id) { return static_cast<std::int32_t>(id); }
rom::ObjectId readId(Line& line) {
    return static_cast<rom::ObjectId>(toNumber<std::int32_t>(line.next()));
}

void print(const Case& c, Writer& out) {
    for (const CurvePoint& p : c.network) {
        out.line("curve-point", signedId(p.id), p.position);
        if (p.links != CurvePoint{}.links) {
            out.line("links", signedId(p.links[0]), signedId(p.links[1]), signedId(p.links[2]),
                     signedId(p.links[3]));
        }
        if (p.flags != 0) out.line("flags", p.flags);
        if (p.type != 0) out.line("type", p.type);
        if (p.action != 0) out.line("action", p.action);
        if (p.yaw != 0 || p.pitch != 0 || p.magnitude != 0)
            out.line("tangent", p.yaw, p.pitch, p.magnitude);
        if (p.enableBit != -1 || p.disableBit != -1) out.line("gates", p.enableBit, p.disableBit);
    }
    if (c.itinerary.direction == rom::Direction::Backward) out.line("backward");
    if (c.itinerary.pathIndex != 0) out.line("path-index", c.itinerary.pathIndex);
    if (c.itinerary.seed != 0) out.line("seed", c.itinerary.seed);
    if (!c.itinerary.leaveOutPrevious) out.line("may-turn-back");
    if (c.itinerary.shape == rom::LinkShape::Linear) out.line("linear-links");
    if (c.cameFrom != rom::noLink) out.line("came-from", signedId(c.cameFrom));
    for (const std::uint8_t type : c.wantedTypes) out.line("want-type", type);
    if (c.wantedAction) out.line("want-action", *c.wantedAction);
    if (c.maxDistance != Case{}.maxDistance) out.line("max-distance", c.maxDistance);
    if (c.gated) out.line("gated");
}

bool parsePoint(std::string_view key, Line& line, CurvePoint& p) {
    if (key == "curve-point") return set(p.id, readId(line)) && line.read(p.position);
    if (key == "links")
        return set(p.links, {readId(line), readId(line), readId(line), readId(line)});
    if (key == "flags") return line.read(p.flags);
    if (key == "type") return line.read(p.type);
    if (key == "action") return line.read(p.action);
    if (key == "tangent") return line.read(p.yaw, p.pitch, p.magnitude);
    return key == "gates" && line.read(p.enableBit, p.disableBit);
}

bool parse(std::string_view key, Line& line, Draft& c) {
    if (key == "curve-point") c.network.emplace_back();
    if (!c.network.empty() && parsePoint(key, line, c.network.back())) return true;
    if (key == "backward") return set(c.itinerary.direction, rom::Direction::Backward);
    if (key == "path-index") return line.read(c.itinerary.pathIndex);
    if (key == "seed") return line.read(c.itinerary.seed);
    if (key == "may-turn-back") return set(c.itinerary.leaveOutPrevious, false);
    if (key == "linear-links") return set(c.itinerary.shape, rom::LinkShape::Linear);
    if (key == "came-from") return set(c.cameFrom, readId(line));
    if (key == "want-type") return line.read(c.wantedTypes.emplace_back());
    if (key == "want-action") return line.read(c.wantedAction.emplace());
    if (key == "max-distance") return line.read(c.maxDistance);
    return key == "gated" && set(c.gated, true);
}

bool admitsNetwork(const Subject& subject, const Case& c) {
    if (!admitsClock(subject, c)) return false;
    const Traits& traits = subject.traits;
    std::uint64_t left = c.ticks.empty() ? 0 : mostTicks(traits, c.profile);
    for (const std::uint64_t step : c.ticks) {  // Here they are steps, which add up.
        if (step > left) return false;
        left -= step;
    }
    return (traits.backwardTravel || c.itinerary.direction == rom::Direction::Forward) &&
           c.itinerary.pathIndex >= (traits.randomBranches ? rom::randomPath : 0) &&
           std::ranges::all_of(c.points,
                               [&](Vec3 p) { return isFinite(p) && admits(subject, p); }) &&
           std::ranges::all_of(c.network,
                               [&](const CurvePoint& p) { return admits(subject, p.position); });
}

EdgeCases classify(const Case& c) {
    const auto hasCompany = [&](const CurvePoint& p) {
        return std::ranges::count(c.network, p.position, &CurvePoint::position) > 1;
    };
    return classifyTiming(c)
        .set(edge::StillLink, std::ranges::any_of(c.network, hasCompany))
        .set(edge::NoSegments, c.network.empty() && c.points.empty())
        .set(edge::HugePath, largestCoordinate(c.points) > ordinary().maxCoordinate);
}

void shrink(Edits& e) {
    Case& c = e.c;
    e.dropFrom(c.points);
    for (Vec3& query : c.points) e.simplify(query);
    shrinkTiming(e);
    e.dropFrom(c.network);
    e.dropFrom(c.wantedTypes);
    e.replace(c.itinerary.direction, rom::Direction::Forward);
    e.replace(c.itinerary.leaveOutPrevious, true);
    e.replace(c.itinerary.shape, rom::LinkShape::Hermite);
    e.replace(c.cameFrom, rom::noLink);
    e.replace(c.wantedAction, {});
    e.replace(c.maxDistance, Case{}.maxDistance);
    e.replace(c.gated, false);
    for (CurvePoint& p : c.network) {
        e.replace(p, {.id = p.id, .position = p.position});
        CurvePoint plainer = p;
        plainer.yaw = plainer.pitch = 0;
        plainer.magnitude = 0;
        e.replace(p, plainer);
        plainer = p;
        plainer.enableBit = plainer.disableBit = -1;
        e.replace(p, plainer);
        e.replace(p.position, p.position + Vec3{0, 1});
        for (rom::ObjectId& link : p.links) {
            e.replace(link, rom::noLink);
            if (rom::isLink(link)) e.simplify(link);
        }
        e.simplify(p.position, p.flags, p.type, p.action, p.yaw, p.pitch, p.magnitude);
    }
    e.simplify(c.itinerary.pathIndex, c.itinerary.seed, c.maxDistance);
}

}  // namespace

const Fields romCurveFields{print, parse, admitsNetwork, classify, shrink};

}  // namespace arcwalk::properties::detail
