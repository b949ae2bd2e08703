// Faulty subjects: the proof that the laws bite.
#pragma once

#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include <arcwalk/properties/subject.h>

#include "search/search.h"

namespace arcwalk::faults {

/// A sound subject with one plausible mistake, which its name describes.
struct Fault {
    properties::Subject subject;
    std::string_view caughtBy;     ///< A law that must catch it on every seed. Others may too.
    bool fatal = false;            ///< It crashes or hangs.
    std::string_view diagnosis{};  ///< A follower's bug by name, if one of the names is true of it.
    /// If it can be had beside another fault of its group: that one's subject, with both.
    std::function<properties::Subject(properties::Subject)> addTo{};

    /// Its subject under everyday() or not, and where that can be checked.
    properties::Subject tested(bool everyday) const;
    std::unique_ptr<properties::detail::Executor> executorFor(const properties::Subject& as,
                                                              bool everyday) const;

    /// Runs a law up to its first failure: under the subject's own traits, which but for the plain
    /// ones are strict, or under everyday().
    properties::detail::LawResult run(const properties::Law& law,
                                      properties::detail::Settings settings,
                                      bool everyday = false) const;
};

std::vector<Fault> pathFaults();
std::vector<Fault> queryFaults();
std::vector<Fault> viewFaults();
std::vector<Fault> walkFaults();
std::vector<Fault> cursorFaults();
std::vector<Fault> longFaults();
std::vector<Fault> plainFaults();
std::vector<Fault> followerFaults();
std::vector<Fault> graphFaults();
std::vector<Fault> branchFaults();
std::vector<Fault> romlistFaults();

/// What viewFaults() are planted in.
properties::Subject soundView();

/// All of the faults above.
const std::vector<Fault>& allFaults();

/// For main to call first: a fatal fault is run by starting the program again as a worker.
bool servedAsWorker();

/// The same fault, marked as one that crashes or hangs.
inline Fault fatal(Fault fault) {
    fault.fatal = true;
    return fault;
}

}  // namespace arcwalk::faults
