#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include <arcwalk/rom/check.h>
#include <arcwalk/rom/network.h>
#include <arcwalk/rom/shape.h>

#include "geometry/bezier.h"
#include "point_types.h"

namespace arcwalk::rom {
namespace {

using namespace arcwalk::detail;

constexpr std::size_t maxPointsInGame = 1300;
constexpr std::size_t maxCheckpointsInGame = 200;
constexpr std::size_t maxBytesInGame = 0xFFFF;
constexpr std::size_t maxMapsLoadedTogether = 3;
constexpr int untranslatedType = 0x0491;
constexpr int checkpointType = 5;
constexpr int lastObjectGroup = 31;
constexpr int lastWalkGroup = 180;
constexpr double maxChord = 10'000.0;  // Over twice the disc's longest.
constexpr double maxBacktrack = 10.0;

/// The directions in which a point's slots mark its links to one target.
struct Marks {
    bool forward = false;
    int backward = 0;  ///< The bits of the flags that do.
};

Marks marksOf(const CurvePoint& point, ObjectId target) {
    Marks marks;
    for (std::size_t slot = 0; slot < point.links.size(); ++slot) {
        if (!isLink(target) || point.links[slot] != target) continue;
        marks.forward = marks.forward || !isBackward(point, slot);
        marks.backward |= point.flags & (1 << slot);
    }
    return marks;
}

/// How far a link travels against its chord, in all.
double backtrack(const Bezier& link) {
    const Point way = unit(link.end() - link.start());
    const Polynomial<4> progress{0, dot(link.linear, way), dot(link.quadratic, way),
                                 dot(link.cubic, way)};
    Parameters<3> turns = signChanges(derivativeOf(progress));
    turns.add(1);
    double total = 0.0;
    double before = 0.0;
    for (const double t : turns) {
        const double now = evaluate(progress, t);
        total += std::max(0.0, std::exchange(before, now) - now);
    }
    return total;
}

std::string wholeUnits(double distance) {
    return std::to_string(static_cast<std::uint64_t>(std::min(distance + 0.5, 1e19)));
}

std::string byteText(std::uint8_t type) {
    return (type < 0x10 ? "0x0" : "0x") + idText(type).substr(2);
}

/// The group that an object loads with; -1 for a loose one.
int groupOf(const Object& object) {
    return (object.loading[1] & 0x10) != 0 ? object.loading[3] : -1;
}

bool comesLast(const Object& object) {
    return object.type == curvePointType || object.type == checkpointType;
}

std::string neverSpawn(std::ptrdiff_t objects, const Object& marker) {
    const std::string name =
        (marker.type == checkpointType ? "checkpoint " : "curve point ") + idText(marker.id);
    if (objects == 1) return "the object follows " + name + ", so it never spawns";
    return std::to_string(objects) + " objects from here on follow " + name +
           ", so they never spawn";
}

/// The ids that a point links to, each once.
std::vector<ObjectId> targetsOf(const CurvePoint& point) {
    std::vector<ObjectId> targets;
    for (const ObjectId link : point.links) {
        if (isLink(link) && std::count(targets.begin(), targets.end(), link) == 0)
            targets.push_back(link);
    }
    return targets;
}

class Checker {
public:
    std::vector<Finding> run(std::span<const Romlist> maps) && {
        network_ = Network(maps);
        for (std::size_t map = 0; map < maps.size(); ++map) {
            checkRecords(maps[map], map);
            checkOrder(maps[map], map);
        }
        for (const CurvePoint& point : network_.points()) {
            for (const ObjectId link : targetsOf(point)) {
                neighbours_.emplace(&point, network_.find(link));
                neighbours_.emplace(network_.find(link), &point);
            }
        }
        if (maps.size() <= maxMapsLoadedTogether) checkTotal();
        for (const CurvePoint& point : network_.points()) {
            checkPoint(point);
            checkType(point);
            checkStart(point);
        }
        std::stable_sort(findings_.begin(), findings_.end(),
                         [](const Finding& a, const Finding& b) {
                             return std::tie(a.place.map, a.place.offset) <
                                    std::tie(b.place.map, b.place.offset);
                         });
        return std::move(findings_);
    }

private:
    void checkRecords(const Romlist& romlist, std::size_t map) {
        std::size_t offset = 0;
        std::size_t points = 0;
        std::size_t checkpoints = 0;
        for (const Object& object : romlist.objects) {
            const Place place{map, offset, object.id};
            if (toCurvePoint(object)) {
                places_.push_back(place);
                if (++points == maxPointsInGame + 1) {
                    report(Rule::TooManyPoints, {map, offset},
                           "here the map passes 1,300 curve points, the most the game can hold");
                }
            } else if (object.type == curvePointType) {
                report(Rule::ShortRecord, place,
                       "the record has " + std::to_string(object.size() / 4) +
                           " words, too few for a curve point");
            } else if (object.type == checkpointType && ++checkpoints == maxCheckpointsInGame + 1) {
                report(Rule::TooManyCheckpoints, {map, offset},
                       "here the map passes 200 checkpoints, and the game writes past its table");
            } else if (std::abs(object.type) == untranslatedType) {
                report(Rule::UntranslatedType, place,
                       "the game does not register object type 0x0491 as a curve point");
            }
            if (offset <= maxBytesInGame && offset + object.size() > maxBytesInGame) {
                report(Rule::PayloadTooLarge, {map, offset},
                       "here the map passes 65,535 bytes, the most the game can count");
            }
            offset += object.size();
        }
    }

    void checkOrder(const Romlist& romlist, std::size_t map) {
        std::size_t offset = 0;
        const Object* marker = nullptr;  // The last curve point or checkpoint.
        int previous = -1;
        for (const Object& object : romlist.objects) {
            const Place place{map, std::exchange(offset, offset + object.size()), object.id};
            if (object.type != curvePointType && object.id != 0) objects_.emplace(object.id, place);
            const int group = groupOf(object);
            if (comesLast(object)) {
                marker = &object;
            } else if (marker != nullptr) {  // The first of a run speaks for it.
                const Object* end = romlist.objects.data() + romlist.objects.size();
                if (&object == marker + 1)
                    report(Rule::ObjectAfterCurves, place,
                           neverSpawn(std::find_if(&object, end, comesLast) - &object, *marker));
            } else if (group > lastObjectGroup) {
                report(Rule::BadGroup, place,
                       "group " + std::to_string(group) + " is past the end of the game's table");
            } else if (const int before = std::exchange(previous, group); group < before) {
                report(Rule::GroupOrder, place,
                       (group < 0 ? "a loose object" : "group " + std::to_string(group)) +
                           " follows group " + std::to_string(before));
            }
        }
    }

    void checkTotal() {
        const bool isTold =
            std::any_of(findings_.begin(), findings_.end(),
                        [](const Finding& finding) { return finding.rule == Rule::TooManyPoints; });
        if (isTold || places_.size() <= maxPointsInGame) return;
        const Place& first = places_[maxPointsInGame];
        report(Rule::TooManyPoints, {first.map, first.offset},
               "here the maps together pass 1,300 curve points, the most the game can hold")
            .severity = Severity::Warning;
    }

    void checkPoint(const CurvePoint& point) {
        const Place& place = placeOf(point);
        const CurvePoint* first = network_.find(point.id);
        if (first == nullptr) {
            report(Rule::NegativeId, place, "the id is negative, so nothing can link to it");
        } else if (first != &point) {
            report(Rule::DuplicateId, place, "an earlier curve point has the same id").other =
                placeOf(*first);
        }
        if (const auto object = objects_.find(point.id); object != objects_.end()) {
            report(Rule::SharedId, place, "an object has the same id").other = object->second;
        }
        if (!isFinite(point.position)) {
            report(Rule::NonFinitePosition, place, "the position has a NaN or an infinity");
        }

        bool linked = false;
        bool leadsOn = false;
        for (std::size_t slot = 0; slot < point.links.size(); ++slot) {
            const ObjectId link = point.links[slot];
            if (!isLink(link)) continue;
            linked = true;
            leadsOn = leadsOn || !isBackward(point, slot);
            const bool repeated =
                std::count(point.links.begin(), point.links.begin() + slot, link) > 0;
            if (!repeated) checkLink(point, slot);
        }
        if (linked && !leadsOn) report(Rule::DeadEnd, place, "no link leads forward from here");
    }

    /// What the game expects of a point for its type.
    void checkType(const CurvePoint& point) {
        const Place& place = placeOf(point);
        if (const std::size_t usual = usualTailBytes(point.type); point.tail.size() < usual) {
            report(Rule::ShortTail, place,
                   "the tail has " + std::to_string(point.tail.size()) + " bytes, and type " +
                       byteText(point.type) + " needs " + std::to_string(usual));
        }
        if (point.type == outlineType) checkWalkGroup(point.walkGroups[0], place);

        const std::size_t links = targetsOf(point).size();
        if (point.type == crawlType && links == 0) {
            report(Rule::BadTunnel, place,
                   "a crawl with no link makes the game read a null pointer");
        } else if (point.type == crawlType && links > 1) {
            report(Rule::BadTunnel, place,
                   "the point has " + std::to_string(links) + " links, and a crawl takes only one")
                .severity = Severity::Warning;
        }

        const CurvePoint* only = onlyNeighbour(point);
        if (only != nullptr && onlyNeighbour(*only) == &point) {
            if (point.id >= only->id) return;  // The other point speaks for the two.
            if (point.type == enemyType && only->type == enemyType) {
                report(Rule::ShortPath, place, "an enemy cannot start on a path of two points");
            }
        } else if (only != nullptr && misfitOf(*only) != nullptr) {
            return;  // The end of a path is not to blame for an odd point beside it.
        }
        if (const CurvePoint* other = misfitOf(point)) {
            report(Rule::OddType, place,
                   "the type is " + byteText(point.type) + " (" + std::to_string(point.type) +
                       " in decimal), but " + idText(other->id) + " has " + byteText(other->type))
                .other = placeOf(*other);
        }
    }

    /// The first point of a path speaks for it. One that leads out of the maps may go on elsewhere.
    void checkStart(const CurvePoint& point) {
        if (point.type != enemyOnwardType || !onAPath_.insert(&point).second) return;
        std::vector path{&point};
        bool mayHaveAStart = false;
        for (std::size_t i = 0; i < path.size(); ++i) {
            const auto [first, end] = neighbours_.equal_range(path[i]);
            for (auto entry = first; entry != end; ++entry) {
                const CurvePoint* other = entry->second;
                if (other == nullptr || other->type != enemyOnwardType) {
                    mayHaveAStart = true;
                } else if (onAPath_.insert(other).second) {
                    path.push_back(other);
                }
            }
        }
        if (!mayHaveAStart && path.size() > 1)
            report(Rule::NoStartPoint, placeOf(point),
                   "every point of its path has type 0x03, so no enemy finds it");
    }

    void checkWalkGroup(int group, const Place& place) {
        const auto [first, isNew] = outlines_.emplace(std::pair{place.map, group}, place);
        const std::string name = "walk group " + std::to_string(group);
        if (group > lastWalkGroup) {
            report(Rule::BadWalkGroup, place, name + " is past the end of the game's table");
        } else if (!isNew) {
            report(Rule::BadWalkGroup, place,
                   name + " is also that of " + idText(*first->second.id))
                .other = first->second;
        }
    }

    const CurvePoint* onlyNeighbour(const CurvePoint& point) const {
        const std::vector<ObjectId> targets = targetsOf(point);
        return targets.size() == 1 ? network_.find(targets.front()) : nullptr;
    }

    /// One of a point's neighbours, if its type fits none of theirs.
    const CurvePoint* misfitOf(const CurvePoint& point) const {
        const CurvePoint* misfit = nullptr;
        for (const ObjectId link : point.links) {
            const CurvePoint* other = network_.find(link);
            if (other == nullptr) continue;
            if (typesFit(point.type, other->type)) return nullptr;
            misfit = other;
        }
        return misfit;
    }

    void checkLink(const CurvePoint& from, std::size_t slot) {
        const ObjectId link = from.links[slot];
        const CurvePoint* to = network_.find(link);
        const auto reportLink = [&](Rule rule, const std::string& fault) -> Finding& {
            Finding& finding =
                report(rule, placeOf(from),
                       "link " + std::to_string(slot + 1) + ", to " + idText(link) + ", " + fault);
            if (to != nullptr && link != from.id) finding.other = placeOf(*to);
            return finding;
        };
        if (link == from.id) {
            reportLink(Rule::SelfLink, "leads to the point itself");
            return;
        }
        if (to == nullptr) {
            Finding& finding = reportLink(Rule::DanglingLink, "leads to no curve point");
            // On the disc, these two types link into neighbouring maps.
            if (from.type == trickyType || from.type == outlineType) {
                finding.severity = Severity::Warning;
            }
            return;
        }

        const Marks here = marksOf(from, link);
        const Marks there = marksOf(*to, from.id);
        const bool oneWay = !there.forward && there.backward == 0;
        const bool speaksForPair = oneWay || (from.id < link && network_.find(from.id) == &from);
        // A slot with no link often has its bit set, so a link that is typed there runs backward.
        const std::string bit =
            "its slot's backward bit is set (" + std::to_string(here.backward) + " in the flags)";
        if (oneWay)
            reportLink(Rule::OneWayLink,
                       "has no link back" + (here.forward ? "" : ", and runs backward: " + bit));
        if (speaksForPair && here.forward && there.forward) {
            reportLink(Rule::DirectionConflict, "is forward at both ends, so the game bounces");
        } else if (speaksForPair && here.backward != 0 && there.backward != 0) {
            reportLink(Rule::DirectionConflict,
                       "is backward at both ends, so it is never walked forward: " + bit +
                           ", and so is the far end's (" + std::to_string(there.backward) + ")");
        }

        const double chord = norm(widen(to->position) - widen(from.position));
        // Each map has an origin of its own, so a chord between two means nothing.
        if (!std::isfinite(chord) || placeOf(from).map != placeOf(*to).map) return;
        if (speaksForPair && chord > maxChord) {
            reportLink(Rule::LongLink,
                       "spans " + wholeUnits(chord) + " units, and the disc's longest spans 4466");
        }
        if (chord == 0.0) {
            if (speaksForPair) reportLink(Rule::ZeroLengthLink, "has both ends at one position");
        } else if (here.forward) {
            const double back =
                backtrack(Bezier(followedCurve(network_, from, *to).segments.front()));
            if (back > maxBacktrack) {
                reportLink(Rule::DoublesBack, "travels " + wholeUnits(back) +
                                                  " units back on a chord of " + wholeUnits(chord));
            }
        }
    }

    const Place& placeOf(const CurvePoint& point) const {
        return places_[&point - network_.points().data()];
    }

    Finding& report(Rule rule, const Place& place, std::string message) {
        findings_.push_back({rule, ruleInfo(rule).severity, place, {}, std::move(message)});
        return findings_.back();
    }

    Network network_;
    std::vector<Place> places_;          // Of each of the network's points.
    std::map<ObjectId, Place> objects_;  // The first with each id but 0, which many share.
    std::map<std::pair<std::size_t, int>, Place> outlines_;           // By map and walk group.
    std::multimap<const CurvePoint*, const CurvePoint*> neighbours_;  // Whichever end has the link.
    std::set<const CurvePoint*> onAPath_;
    std::vector<Finding> findings_;
};

}  // namespace

std::vector<Finding> check(std::span<const Romlist> maps) { return Checker{}.run(maps); }

}  // namespace arcwalk::rom
