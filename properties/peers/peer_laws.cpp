// The laws on each peer. A law that it is known to break is waived, and its case is replayed.
#include <algorithm>
#include <array>
#include <fstream>
#include <sstream>
#include <string>

#include <gtest/gtest.h>

#include <arcwalk/properties.h>
#include <arcwalk/properties/law.h>

#include "agg_path.h"
#include "counterexamples.h"
#include "lib2geom_path.h"
#include "qt_path.h"

namespace arcwalk::peers {
namespace {

using namespace properties;

struct Peer {
    Subject subject;
    Counterexamples counterexamples;
};

const std::array<Peer, 3> peers{
    {{pathSubject<QtPath>("Qt"), qtCounterexamples()},
     {pathSubject<AggPath>("AGG"), aggCounterexamples()},
     {pathSubject<Lib2geomPath>("lib2geom"), lib2geomCounterexamples()}}};

bool registerWithWaivers(const Peer& peer) {
    Subject subject = peer.subject;
    for (const Counterexample& known : peer.counterexamples)
        subject.traits.waivers.push_back({known.law, known.reason});
    return registerLaws(subject);
}

[[maybe_unused]] const bool registered = std::ranges::all_of(peers, registerWithWaivers);

void expectReproduces(const Subject& subject, const Counterexample& known) {
    SCOPED_TRACE(subject.name + " on " + known.law);
    std::string text = "arcwalk-case 1;" + known.input;
    std::ranges::replace(text, ';', '\n');
    const Result<Case> input = parseCase(text);
    ASSERT_TRUE(input) << input.error().message;
    const Law* law = findLaw(known.law);
    ASSERT_NE(law, nullptr);

    const Verdict verdict = check(*law, subject, *input);
    ASSERT_EQ(verdict.status, Verdict::Status::Broken);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, known.actual, verdict.failure);
}

TEST(Counterexamples, StillReproduce) {
    for (const Peer& peer : peers) {
        for (const Counterexample& known : peer.counterexamples)
            expectReproduces(peer.subject, known);
    }
}

void expectOnPage(const std::string& row) {
    std::ostringstream page;
    page << std::ifstream(ARCWALK_PEERS_PAGE).rdbuf();
    EXPECT_TRUE(page.str().find(row) != std::string::npos) << "docs/peers.md lacks the row\n"
                                                           << row;
}

TEST(Counterexamples, AreOnThePage) {
    for (const Peer& peer : peers) {
        for (const auto& [law, input, actual, reason] : peer.counterexamples) {
            std::ostringstream row;
            row << "| `" << law << "` | `" << input << "` | " << actual << " | " << reason << " |";
            expectOnPage(row.str());
        }
    }
}

std::string standing(const Peer& peer, const Law& law) {
    if (whySkipped(law, peer.subject)) return "–";
    const bool broken =
        std::ranges::count(peer.counterexamples, law.name, &Counterexample::law) > 0;
    return broken ? "**breaks**" : "holds";
}

TEST(Standings, AreOnThePage) {
    for (const Law& law : laws()) {
        const auto skips = [&](const Peer& peer) {
            return whySkipped(law, peer.subject).has_value();
        };
        if (std::ranges::all_of(peers, skips)) continue;
        std::string row = "| `" + std::string(law.name) + "` |";
        for (const Peer& peer : peers) row.append(" ").append(standing(peer, law)).append(" |");
        expectOnPage(row);
    }
}

}  // namespace
}  // namespace arcwalk::peers
