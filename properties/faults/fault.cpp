#include "fault.h"

#include "subjects/executor.h"

namespace arcwalk::faults {

using namespace properties;
using namespace properties::detail;

// What the subject takes and its policies stay as they were.
Subject Fault::tested(bool everyday) const {
    Subject relaxed = subject;
    if (!everyday || !subject.traits.exact) return relaxed;
    relaxed.traits = properties::everyday();
    relaxed.traits.splineAlpha = subject.traits.splineAlpha;
    relaxed.traits.zeroFacingAtStops = subject.traits.zeroFacingAtStops;
    relaxed.traits.openEnds = subject.traits.openEnds;
    relaxed.traits.onChange = subject.traits.onChange;
    return relaxed;
}

std::unique_ptr<Executor> Fault::executorFor(const Subject& as, bool everyday) const {
    return fatal ? inWorker(as, thisProgram(), (everyday ? '+' : '-') + subject.name)
                 : inThisProcess(as);
}

LawResult Fault::run(const Law& law, Settings settings, bool everyday) const {
    const Subject as = tested(everyday);
    settings.stopAtFirst = true;
    if (fatal) settings.timeout = std::chrono::milliseconds{100};
    return runLaw(law, as, settings, *executorFor(as, everyday));
}

bool servedAsWorker() {
    const std::optional<std::string> key = workerKey();
    for (const Fault& fault : allFaults()) {
        if (key && key->substr(1) == fault.subject.name) serve(fault.tested(key->front() == '+'));
    }
    return key.has_value();
}

const std::vector<Fault>& allFaults() {
    static const std::vector<Fault> all = [] {
        std::vector<Fault> joined;
        for (const auto group :
             {pathFaults, queryFaults, viewFaults, walkFaults, cursorFaults, longFaults,
              plainFaults, followerFaults, graphFaults, branchFaults, romlistFaults}) {
            for (Fault& fault : group()) joined.push_back(std::move(fault));
        }
        return joined;
    }();
    return all;
}

}  // namespace arcwalk::faults
