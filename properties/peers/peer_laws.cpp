// Runs the laws on each peer and prints its summary. Fails only if the harness does.
#include <algorithm>
#include <iostream>

#include <arcwalk/properties/path_adapter.h>

#include "agg_path.h"
#include "lib2geom_path.h"
#include "qt_path.h"
#include "reporting/summary.h"

int main() {
    using namespace arcwalk::peers;
    using namespace arcwalk::properties;
    using detail::LawResult;
    bool faulted = false;
    for (const Subject& peer : {pathSubject<QtPath>("Qt"), pathSubject<AggPath>("AGG"),
                                pathSubject<Lib2geomPath>("lib2geom")}) {
        std::vector<LawResult> results;
        for (const Law& law : laws()) {
            if (appliesTo(law, peer))
                results.push_back(detail::runLaw(law, peer, {}, *detail::inThisProcess(peer)));
        }
        std::cout << '\n' << detail::summary(peer, results) << std::flush;
        faulted = faulted ||
                  std::ranges::count(results, LawResult::Status::Faulted, &LawResult::status) > 0;
    }
    return faulted ? 1 : 0;
}
