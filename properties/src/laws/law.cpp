#include <algorithm>
#include <array>

#include <arcwalk/properties/law.h>

#include "cases/cases.h"
#include "laws/families.h"
#include "laws/trial.h"

namespace arcwalk::properties {
namespace {

using namespace detail;

// Each capability's name, and the member that it stands for.
constexpr Words<Capability> capabilityWords{
    {Capability::Facing, "Facing (tangentAtDistance, or a follower's facing)"},
    {Capability::Batch, "Batch (sample)"},
    {Capability::Closest, "Closest (closestDistance)"},
    {Capability::Reverse, "Reverse (reversed)"},
    {Capability::Slice, "Slice (slice)"},
    {Capability::Spline, "Spline (splineAt)"},
    {Capability::Resolver, "Resolver (sampleWalk)"},
    {Capability::BatchWalk, "BatchWalk (sampleWalk over spans)"},
    {Capability::Cursor, "Cursor (Cursor)"},
    {Capability::Pause, "Pause (Cursor::play and pause)"},
    {Capability::Stop, "Stop (Cursor::stop)"},
    {Capability::Restart, "Restart (Cursor::restart)"},
    {Capability::Seek, "Seek (Cursor::seek)"},
    {Capability::Repath, "Repath (Cursor::repath)"},
    {Capability::Copy, "Copy (a copyable Cursor)"},
    {Capability::Nearest, "Nearest (nearest)"},
    {Capability::Follower, "Follower (Follower)"},
    {Capability::ReadFile, "ReadFile (readFile)"},
    {Capability::CurvePoints, "CurvePoints (curvePoints)"},
    {Capability::WritePayload, "WritePayload (writePayload)"},
    {Capability::Up, "Up (upAtDistance)"},
    {Capability::ClosestWithin, "ClosestWithin (closestDistanceWithin)"},
    {Capability::Finished, "Finished (finished)"},
    {Capability::SetSpeed, "SetSpeed (setSpeed)"},
    {Capability::Reached, "Reached (reached)"},
    {Capability::SetPathIndex, "SetPathIndex (setPathIndex)"},
};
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
    for (const auto& [capability, words] : capabilityWords) {
        if (law.definition->needs.has(capability) && !subject.capabilities.has(capability)) {
            return "the adapter lacks the capability " + std::string(words);
        }
    }
    const char* trait =
        law.definition->ruledOut != nullptr ? law.definition->ruledOut(subject) : nullptr;
    const Shape shape = subject.takesWaypoints ? subject.traits.shape : Shape::Polyline;
    const Truth truth = law.definition->truth;
    if (truth != Truth::Any && shape != Shape::Polyline &&
        (truth == Truth::AsGiven || shape == Shape::Unspecified))
        trait = "shape";
    if (trait == nullptr) return std::nullopt;
    const bool isSentence = std::string_view(trait).find(' ') != std::string_view::npos;
    return isSentence ? trait : std::string("the adapter's Traits::") + trait + " rules it out";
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
