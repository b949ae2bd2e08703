// What a follower of a graph that fails may have meant.
#include "laws/graph/kind.h"

namespace arcwalk::properties::detail {
namespace {

// Unspecified is never offered, since it would excuse any bug.
template <class Enum>
void addOthers(Declarations& d, Enum Traits::*trait, Words<Enum> words, const std::string& type) {
    for (const auto& [value, name] : words) {
        if (value != Enum::Unspecified && value != d.subject.traits.*trait)
            d.add(trait, value, type + name);
    }
}

}  // namespace

std::vector<Declaration> graphDeclarations(const Subject& subject) {
    Declarations d{subject};
    d.onlyFor = {"turns-back", "never-arrives", "wrong-choice"};
    addOthers(d, &Traits::turnsBack, turnsBackNames, "Traits::TurnsBack::");
    d.onlyFor = {"wrong-choice"};
    addOthers(d, &Traits::choice, choiceNames, "Traits::Choice::");
    d.onlyFor = {"takes-a-barred-way"};
    if (subject.traits.oneWays) d.add(&Traits::oneWays, false);

    Subject follower = outlineOf(subject);
    follower.takesWaypoints = true;  // So that a grid is offered.
    follower.traits.shape = Shape::Unspecified;
    for (const Declaration& other : followerDeclarations(follower)) d.all.push_back(other);
    return d.all;
}

}  // namespace arcwalk::properties::detail
