// Where a subject's cases are checked: in this process, or in one that may die.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "laws/definition.h"
#include "running/process.h"

namespace arcwalk::properties::detail {

/// Checks one subject's cases. It throws std::runtime_error if it cannot do so at all.
class Examiner {
public:
    virtual ~Examiner() = default;

    /// A case that takes longer than `patience` has hung.
    virtual Observation examine(const Law& law, const Case& input,
                                std::chrono::milliseconds patience) = 0;

    /// Lets the subject's process end as a program does, which is when leaks are reported and
    /// coverage is written. The next case starts another.
    virtual std::optional<Flaw> finish() { return std::nullopt; }

    /// The end of what the subject has printed since the last call.
    virtual std::string takeOutput() { return ""; }
};

/// Makes a check, and gives the first assertion of a test framework's that failed meanwhile, or "".
using Supervisor = std::function<std::string(const std::function<void()>& check)>;

/// Here a crash or a hang is the program's own.
std::unique_ptr<Examiner> inThisProcess(const Subject& subject, Supervisor supervisor = {});

/// In a worker: a program that, once it is set up, finds its subject by `key` and calls serve().
/// It is started afresh and not forked, so that it has its threads.
std::unique_ptr<Examiner> inWorker(Launch launch, const std::string& key);

/// The key of the subject to serve, if this program was started as a worker.
std::optional<std::string> workerKey();

/// Checks cases for the program that started this one, until that has no more.
void serve(const Subject& subject, const Supervisor& supervisor = {});

}  // namespace arcwalk::properties::detail
