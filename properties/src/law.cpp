#include <algorithm>
#include <array>
#include <exception>

#include <arcwalk/properties/law.h>

#include "domain.h"
#include "laws/families.h"
#include "report.h"
#include "shrinks.h"
#include "trial.h"

namespace arcwalk::properties {
namespace {

using namespace detail;

// In the order of Capability: its name, and the member that it stands for.
constexpr std::array capabilityWords{"Facing (tangentAtDistance)",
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
                                     "WritePayload (writePayload)"};
static_assert(capabilityWords.size() == static_cast<std::size_t>(Capability::WritePayload) + 1);

}  // namespace

std::span<const Law> laws() {
    static const std::vector<Definition> definitions = [] {
        std::vector<Definition> joined;
        for (const auto family :
             {clampingLaws, facingLaws, arcLengthLaws, degenerateLaws, boundedLaws, playbackLaws,
              stepLaws, longRunLaws, cursorLaws, constructionLaws, closestLaws, editLaws, batchLaws,
              branchLaws, networkLaws, romlistLaws}) {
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
        law.definition->ruledOut != nullptr ? law.definition->ruledOut(subject.traits) : nullptr;
    if (trait != nullptr) return std::string("the adapter's Traits::") + trait + " rules it out";
    return std::nullopt;
}

Verdict check(const Law& law, const Subject& subject, const Case& input) {
    if (whySkipped(law, subject) || !admits(subject, input))
        return {Verdict::Status::NotApplicable};
    Trial trial(subject, input);
    try {
        law.definition->body(trial);
        return {.met = trial.met};
    } catch (Verdict& verdict) {
        return std::move(verdict);
    } catch (const std::exception& error) {
        return {Verdict::Status::Broken, std::string("the subject threw: ") + error.what()};
    } catch (...) {
        return {Verdict::Status::Broken, "the subject threw something that is no std::exception"};
    }
}

std::optional<std::string> checkBytes(const Subject& subject, std::span<const std::uint8_t> bytes) {
    Entropy entropy(bytes);
    std::vector<const Law*> held;
    for (const Law& law : laws()) {
        if (appliesTo(law, subject)) held.push_back(&law);
    }
    const Law& law = *held[entropy.upTo(held.size() - 1)];
    const auto fails = [&](const Case& c) {
        return check(law, subject, c).status == Verdict::Status::Broken;
    };
    const Case input = law.generate(entropy, subject);
    if (!fails(input)) return std::nullopt;
    const Case smallest = shrink(input, fails);
    return report(law, subject, {smallest, check(law, subject, smallest)});
}

}  // namespace arcwalk::properties
