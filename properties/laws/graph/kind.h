// A follower of a graph: it chooses among one-way ways at each node.
#pragma once

#include "laws/follower/kind.h"
#include "laws/graph/journey.h"

namespace arcwalk::properties::detail {

/// A follower's, with the nodes, the ways and the seed in place of a curve.
extern const Fields graphFields;

/// Whether the subject takes a case's nodes and ways.
bool admitsGraph(const Subject& subject, const Case& c);

/// Which graphs a law needs.
enum class Layout : std::uint8_t {
    Any,
    Tree,  ///< Every route comes to a dead end.
    Loop,  ///< There is one route, which goes round for ever.
    Fork,  ///< Every route comes back to a fork again and again.
};

/// The speeds and steps that a follower of paths would get, on a graph of ways as long as its legs.
Case onAGraph(Entropy& entropy, const Subject& subject, Generator ofAFollower, Layout layout);
Case junctionCase(Entropy& entropy, const Subject& subject);
Case forkCase(Entropy& entropy, const Subject& subject);

/// One road of as many ways as the traits allow. Then the same, with its last way closed at times.
Case longChain(Entropy& entropy, const Subject& subject);
Case longDeadEnd(Entropy& entropy, const Subject& subject);

/// The least that a way may be, if positions are to name it.
double leastClearWay(const Traits& traits);

/// A law of followers, checked along the route that the subject takes.
Body alongItsRoute(Body law);

// The laws of a random choice.
void choosesByShares(GraphTrial& t);
void choosesAfresh(GraphTrial& t);

std::vector<Definition> graphLaws();
std::span<const Definition> borrowedLaws();
std::vector<Declaration> graphDeclarations(const Subject& subject);
std::string drawGraph(const Subject& subject, const Case& input, const std::optional<Marks>& marks);
void probeGraph(GraphTrial& t);
void connectGraph(Subject& subject, Link& link);

inline const char* problemWithGraph(const Subject& subject) {
    const Traits& traits = subject.traits;
    if (traits.waits) return "waits is not for a follower of a graph. Declare the pace AtMost";
    if (!traits.routes.empty()) return "routes is not for a follower of a graph";
    if (isSteered(traits)) return "cornerRadius must be finite for a follower of a graph";
    if (traits.pauses && subject.calls.lacksPause) return "pauses needs pause() and resume()";
    if (leastClearWay(traits) <= largestScale(traits) / 4) return nullptr;
    return "maxCoordinate must leave room for a graph: at least 4 times minLeg and grid, 62 times "
           "cornerRadius and 288 times the tolerance";
}

inline KindInfo graphKind() {
    std::vector<Member> members = followerKind().members;
    members.push_back({Capability::SetOpen, "SetOpen (setOpen)", "setOpen"});
    return {.kind = Kind::Graph,
            .name = "graph",
            .extends = Kind::Follower,
            .families = {graphLaws},
            .generate = graphCase,
            .fields = graphFields,
            .members = members,
            .probe = probeGraph,
            .longest = longChain,
            .problemWith = problemWithGraph,
            .draw = drawGraph,
            .connect = ARCWALK_ON_THE_PIPE(connectGraph),
            .declarations = graphDeclarations,
            .diagnoses = graphDiagnosisIds,
            .borrowed = borrowedLaws,
            .mayVary = true};
}

}  // namespace arcwalk::properties::detail
