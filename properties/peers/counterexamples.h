// The laws that each peer is known to break, each with a shrunk case.
#pragma once

#include <string>
#include <vector>

namespace arcwalk::peers {

struct Counterexample {
    std::string law;
    std::string input;   ///< The lines of a saved case, with "; " between them.
    std::string actual;  ///< What the failure shows.
    std::string reason;
};

using Counterexamples = std::vector<Counterexample>;

Counterexamples qtCounterexamples();
Counterexamples aggCounterexamples();
Counterexamples lib2geomCounterexamples();

}  // namespace arcwalk::peers
