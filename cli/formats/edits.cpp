#include "formats/edits.h"

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "formats/atlas.h"
#include "formats/paths.h"

namespace arcwalk::formats {
namespace {

using rom::CurvePoint;

class Edit {
public:
    Edit(std::span<const rom::Romlist> before, std::span<const rom::Romlist> now)
        : old_(before), new_(now) {}

    std::vector<rom::Finding> check() && {
        for (const Path& path : pathsOf(new_)) {
            if (path.loops) looping_.insert(path.points.begin(), path.points.end());
        }
        for (const Path& path : pathsOf(old_)) {
            if (path.loops) checkLoop(path);
        }
        for (const CurvePoint& point : new_.points()) {
            if (const CurvePoint* was = old_.find(point.id)) checkSlots(*was, point);
        }
        return std::move(findings_);
    }

private:
    static bool leadsOn(const CurvePoint& point) {
        for (std::size_t slot = 0; slot < point.links.size(); ++slot) {
            if (rom::isLink(point.links[slot]) && !rom::isBackward(point, slot)) return true;
        }
        return false;
    }

    // The baseline may have maps that are not being checked, and the loop may go through those.
    bool leavesTheMaps(const CurvePoint& was, const CurvePoint& point) const {
        return std::ranges::any_of(point.links, [&](rom::ObjectId link) {
            const CurvePoint* other = old_.find(link);
            return other != nullptr && new_.find(link) == nullptr &&
                   !old_.shareAnOrigin(&was, other);
        });
    }

    // It is told at a point that has become an end, if there is one.
    void checkLoop(const Path& path) {
        const CurvePoint* told = nullptr;
        bool isAnEnd = false;
        for (const CurvePoint* was : path.points) {
            const CurvePoint* point = new_.find(was->id);
            if (point == nullptr) continue;
            if (looping_.contains(point) || leavesTheMaps(*was, *point)) return;
            const bool hasEnded = leadsOn(*was) && !leadsOn(*point);
            if (told == nullptr || (hasEnded && !isAnEnd)) told = point;
            isAnEnd = isAnEnd || hasEnded;
        }
        if (told != nullptr)
            report(rom::Rule::LoopOpened, *told,
                   std::string("its path looped, and ") +
                       (isAnEnd ? "now ends here" : "no longer does"));
    }

    void checkSlots(const CurvePoint& was, const CurvePoint& point) {
        for (std::size_t slot = 0; slot < point.links.size(); ++slot) {
            const rom::ObjectId link = point.links[slot];
            if (!rom::isLink(link) || rom::isLink(was.links[slot]) || !rom::isBackward(was, slot) ||
                !rom::isBackward(point, slot) || std::ranges::count(was.links, link) > 0)
                continue;
            report(rom::Rule::StaleBackwardBit, point,
                   "link " + std::to_string(slot + 1) + ", to " + rom::idText(link) +
                       ", is new, and runs backward: its slot's backward bit was already set (" +
                       std::to_string(1U << slot) + " in the flags)");
        }
    }

    void report(rom::Rule rule, const CurvePoint& point, std::string message) {
        findings_.push_back(
            {rule, rom::ruleInfo(rule).severity, new_.placeOf(&point), {}, std::move(message)});
    }

    Atlas old_;
    Atlas new_;
    std::set<const CurvePoint*> looping_;
    std::vector<rom::Finding> findings_;
};

}  // namespace

std::vector<rom::Finding> checkEdit(std::span<const rom::Romlist> before,
                                    std::span<const rom::Romlist> now) {
    return Edit(before, now).check();
}

}  // namespace arcwalk::formats
