#include <algorithm>
#include <array>

#include <arcwalk/properties/law.h>

#include "cases/cases.h"
#include "laws/families.h"
#include "laws/trial.h"

namespace arcwalk::properties {
namespace {

using namespace detail;

// In the order of Capability: its name, and the member that it stands for.
constexpr std::array capabilityWords{"Facing (tangentAtDistance, or a follower's facing)",
                                     "Batch (sample)",
                                     "Closest (closestDistance)",
                                     "Reverse (reversed)",
                                     "Slice (slice)",
                                     "Spline (splineAt)",
                                     "Resolver (sampleWalk)",
                                     "BatchWalk (sampleWalk over spans)",
                                     "Cursor (Cursor)",
                                     "Pause (Cursor::play and pause)",
                                     "Stop (Cursor::stop)",
                                     "Restart (Cursor::restart)",
                                     "Seek (Cursor::seek)",
                                     "Repath (Cursor::repath)",
                                     "Copy (a copyable Cursor)",
                                     "Nearest (nearest)",
                                     "Follower (Follower)",
                                     "ReadFile (readFile)",
                                     "CurvePoints (curvePoints)",
                                     "WritePayload (writePayload)",
                                     "Up (upAtDistance)",
                                     "ClosestWithin (closestDistanceWithin)",
                                     "Finished (finished)",
                                     "SetSpeed (setSpeed)",
                                     "Reached (reached)",
                                     "SetPathIndex (setPathIndex)"};
static_assert(capabilityWords.size() == static_cast<std::size_t>(Capability::SetPathIndex) + 1);

}  // namespace

std::span<const Law> laws() {
    static const std::vector<Definition> definitions = [] {
        std::vector<Definition> joined;
        for (const auto family :
             {clampingLaws, facingLaws, arcLengthLaws, degenerateLaws, boundedLaws, playbackLaws,
              stepLaws, longRunLaws, cursorLaws, constructionLaws, closestLaws, editLaws, batchLaws,
              ownCurveLaws, frameLaws, followerLaws, branchLaws, networkLaws, romlistLaws}) {
            for (const Definition& law : family()) joined.push_back(law);
        }
        return joined;
    }();
    static const std::vector<Law> all = [] {
        std::vector<Law> shown;
        shown.reserve(definitions.size());
        for (const Definition& d : definitions)
            shown.push_back({d.name, d.statement, d.kind, d.generate, &d});
        return shown;
    }();
    return all;
}

const Law* findLaw(std::string_view name) {
    const auto found = std::ranges::find(laws(), name, &Law::name);
    return found != laws().end() ? &*found : nullptr;
}

bool appliesTo(const Law& law, const Subject& subject) {
    return law.kind == subject.kind || (law.kind == Kind::Path && subject.kind == Kind::Walker);
}

std::optional<std::string> whySkipped(const Law& law, const Subject& subject) {
    if (!appliesTo(law, subject)) return "the law is for another kind of subject";
    for (const Waiver& waiver : subject.traits.waivers) {
        if (waiver.law == law.name) return "waived: " + waiver.reason;
    }
    for (std::size_t i = 0; i < capabilityWords.size(); ++i) {
        const auto capability = static_cast<Capability>(i);
        if (law.definition->needs.has(capability) && !subject.capabilities.has(capability)) {
            return std::string("the adapter lacks the capability ") + capabilityWords.at(i);
        }
    }
    const char* trait =
        law.definition->ruledOut != nullptr ? law.definition->ruledOut(subject) : nullptr;
    const Shape shape = subject.takesWaypoints ? subject.traits.shape : Shape::Polyline;
    const Truth truth = law.definition->truth;
    if (truth != Truth::Any && shape != Shape::Polyline &&
        (truth == Truth::AsGiven || shape == Shape::Unspecified))
        trait = "shape";
    if (trait != nullptr) return std::string("the adapter's Traits::") + trait + " rules it out";
    return std::nullopt;
}

Case detail::drawCase(const Law& law, Entropy& entropy, const Subject& subject) {
    Case input = law.generate(entropy, subject);
    input.byWaypoints = subject.takesWaypoints && !input.curve.empty();
    return input;
}

Observation detail::observe(const Law& law, const Subject& subject, const Case& input,
                            Narrator* narrator) {
    if (whySkipped(law, subject) || !admits(subject, input)) return {.applicable = false};
    return Trial(subject, input, narrator).run(*law.definition);
}

}  // namespace arcwalk::properties
