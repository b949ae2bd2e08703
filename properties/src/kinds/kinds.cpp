// The list of kinds, and what follows from it.
#include <algorithm>
#include <array>
#include <deque>
#include <stdexcept>

#include "cases/cases.h"
#include "cases/trait_table.h"
#include "kinds/own_laws.h"
#include "laws/follower/kind.h"
#include "laws/graph/kind.h"
#include "laws/path/kind.h"
#include "laws/romcurve/kind.h"
#include "laws/romlist/kind.h"
#include "laws/walker/kind.h"

namespace arcwalk::properties {
namespace {

using namespace detail;

Case drawWith(Generator generate, Entropy& entropy, const Subject& subject) {
    // A generator takes a shape to ask for waypoints, but it means nothing to one that takes
    // curves.
    if (!subject.takesWaypoints && subject.traits.shape != Shape::Unspecified) {
        Subject ofCurves = outlineOf(subject);
        ofCurves.takesWaypoints = false;
        ofCurves.traits.shape = Shape::Unspecified;
        return drawWith(generate, entropy, ofCurves);
    }
    Case input = generate(entropy, subject);
    input.byWaypoints = subject.takesWaypoints && !input.curve.empty();
    return input;
}

const KindInfo& kindToProbe(const Law& law, const Subject& subject) {
    const bool isBorrowed = &definitionOf(law, subject) != law.definition;
    return infoOf(isOwn(law.name) || isBorrowed ? subject.kind : law.kind);
}

}  // namespace

std::span<const KindInfo> detail::kinds() {
    static const std::array all{pathKind(),  walkerKind(),   followerKind(),
                                graphKind(), romCurveKind(), romlistKind()};
    return all;
}

const KindInfo& detail::infoOf(Kind kind) {
    const auto found = std::ranges::find(kinds(), kind, &KindInfo::kind);
    if (found == kinds().end()) throw std::invalid_argument("there is no such kind of subject");
    return *found;
}

std::span<const Law> laws() {
    static std::deque<Definition> definitions;
    static const std::vector<Law> all = [] {
        std::vector<Law> shown;
        for (const KindInfo& info : kinds()) {
            for (const auto family : info.families) {
                for (const Definition& d : family())
                    shown.push_back({d.name, d.statement, info.kind,
                                     d.generate != nullptr ? d.generate : info.generate,
                                     &definitions.emplace_back(d)});
            }
        }
        return shown;
    }();
    return all;
}

const Law* findLaw(std::string_view name) {
    if (isOwn(name)) return &ownLawNamed(name);
    const auto found = std::ranges::find(laws(), name, &Law::name);
    return found != laws().end() ? &*found : nullptr;
}

bool appliesTo(const Law& law, const Subject& subject) {
    if (isOwn(law.name)) return std::ranges::count(ownLawsOf(subject), &law) > 0;
    const KindInfo& info = infoOf(subject.kind);
    if (law.kind != info.extends) return law.kind == subject.kind;
    return info.borrowed == nullptr || &definitionOf(law, subject) != law.definition;
}

const Definition& detail::definitionOf(const Law& law, const Subject& subject) {
    const auto borrowed = infoOf(subject.kind).borrowed;
    if (borrowed == nullptr) return *law.definition;
    const auto found = std::ranges::find(borrowed(), law.name, &Definition::name);
    return found != borrowed().end() ? *found : *law.definition;
}

std::vector<const Law*> detail::lawsOf(const Subject& subject) {
    std::vector<const Law*> all;
    for (const Law& law : laws()) {
        if (appliesTo(law, subject)) all.push_back(&law);
    }
    for (const Law* own : ownLawsOf(subject)) all.push_back(own);
    return all;
}

std::optional<std::string> whySkipped(const Law& law, const Subject& subject) {
    if (!appliesTo(law, subject))
        return isOwn(law.name) ? "the adapter has no such law"
                               : "the law is for another kind of subject";
    for (const Waiver& waiver : subject.traits.waivers) {
        if (waiver.law == law.name) return "waived: " + waiver.reason;
    }
    const Definition& definition = definitionOf(law, subject);
    for (const Member& member : infoOf(law.kind).members) {
        if (definition.needs.has(member.capability) && !subject.capabilities.has(member.capability))
            return "the adapter lacks the capability " + std::string(member.text);
    }
    const Shape shape = subject.takesWaypoints ? subject.traits.shape : Shape::Polyline;
    if ((definition.truth == Truth::Known && shape == Shape::Unspecified) ||
        (definition.truth == Truth::AsGiven && shape != Shape::Polyline))
        return ruledOutBy(&Traits::shape);
    if (definition.truth != Truth::Any && law.kind == Kind::Path && subject.traits.cornerRadius > 0)
        return ruledOutBy(&Traits::cornerRadius);
    return definition.ruledOut != nullptr ? definition.ruledOut(subject) : std::nullopt;
}

std::optional<std::string> detail::problemWithTraits(const Subject& subject) {
    std::optional<std::string> problem = problemWith(subject.traits);
    const auto ofItsKind = infoOf(subject.kind).problemWith;
    if (const char* text = !problem && ofItsKind != nullptr ? ofItsKind(subject) : nullptr)
        problem = text;
    return problem ? "the adapter's Traits::" + *problem : problem;
}

std::optional<std::string> detail::problemWithSetUp(const Subject& subject) {
    if (auto problem = problemWithTraits(subject)) return problem;
    for (const Waiver& waiver : subject.traits.waivers) {
        if (findLaw(waiver.law) == nullptr)
            return "the adapter waives '" + waiver.law + "', which is no law";
        if (waiver.reason.empty()) return "the adapter waives " + waiver.law + " without a reason";
    }
    const auto isChecked = [&](const Law* law) { return !whySkipped(*law, subject); };
    if (std::ranges::any_of(lawsOf(subject), isChecked)) return std::nullopt;
    return "the adapter's waivers and traits leave no law to check";
}

Case detail::drawCase(const Law& law, Entropy& entropy, const Subject& subject) {
    const Definition& definition = definitionOf(law, subject);
    const bool isBorrowed = &definition != law.definition && definition.generate != nullptr;
    return drawWith(isBorrowed ? definition.generate : law.generate, entropy, subject);
}

std::optional<Case> detail::longCaseToProbe(const Law& law, const Subject& subject) {
    const Generator longest = kindToProbe(law, subject).longest;
    if (longest == nullptr) return std::nullopt;
    Entropy entropy(1);
    return drawWith(longest, entropy, subject);
}

Observation detail::observe(const Law& law, const Subject& subject, const Case& input,
                            Tracer* tracer, Manner manner) {
    if (manner.declaration) {
        Subject declaring = subject;
        declaring.traits =
            infoOf(subject.kind).declarations(subject).at(*manner.declaration).traits;
        return observe(law, declaring, input, tracer, {.tries = manner.tries});
    }
    if (whySkipped(law, subject) || !admits(subject, input)) return {.applicable = false};
    if (manner.probes)
        return kindToProbe(law, subject).probe.run({subject, input, Truth::Any, tracer});

    const Definition& definition = definitionOf(law, subject);
    Observation seen = definition.body.run({subject, input, definition.truth, tracer});
    for (int tries = infoOf(subject.kind).mayVary ? manner.tries : 1;
         tries > 1 && seen.failures.empty() && seen.harnessFault.empty(); --tries) {
        Observation again = definition.body.run({subject, input, definition.truth, tracer});
        if (again.applicable) seen = std::move(again);
    }
    return seen;
}

std::string detail::picture(const Subject& subject, const Case& input,
                            const std::optional<Marks>& marks) {
    const auto draw = infoOf(subject.kind).draw;
    return draw != nullptr ? draw(subject, input, marks) : "";
}

}  // namespace arcwalk::properties
