#include "fault.h"

#include "subjects/executor.h"

namespace arcwalk::faults {

namespace {

using namespace properties;
using namespace properties::detail;

// What the subject takes and its policies stay as they were.
Subject subjectOf(const Fault& fault, bool isEveryday) {
    Subject subject = fault.subject;
    if (!isEveryday || !subject.traits.exact) return subject;
    subject.traits = everyday();
    subject.traits.splineAlpha = fault.subject.traits.splineAlpha;
    subject.traits.zeroFacingAtStops = fault.subject.traits.zeroFacingAtStops;
    subject.traits.openEnds = fault.subject.traits.openEnds;
    subject.traits.onChange = fault.subject.traits.onChange;
    return subject;
}

}  // namespace

LawResult Fault::run(const Law& law, Settings settings, bool everyday) const {
    const Subject tested = subjectOf(*this, everyday);
    settings.stopAtFirst = true;
    if (!fatal) return runLaw(law, tested, settings, *inThisProcess(tested));
    settings.timeout = std::chrono::milliseconds{100};
    return runLaw(law, tested, settings,
                  *inWorker(tested, thisProgram(), (everyday ? '+' : '-') + subject.name));
}

bool servedAsWorker() {
    const std::optional<std::string> key = workerKey();
    for (const Fault& fault : allFaults()) {
        if (key && key->substr(1) == fault.subject.name)
            serve(subjectOf(fault, key->front() == '+'));
    }
    return key.has_value();
}

const std::vector<Fault>& allFaults() {
    static const std::vector<Fault> all = [] {
        std::vector<Fault> joined;
        for (const auto group : {pathFaults, queryFaults, walkFaults, cursorFaults, plainFaults,
                                 followerFaults, branchFaults, romlistFaults}) {
            for (Fault& fault : group()) joined.push_back(std::move(fault));
        }
        return joined;
    }();
    return all;
}

}  // namespace arcwalk::faults
