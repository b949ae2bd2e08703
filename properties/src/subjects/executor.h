// Where a subject's cases are checked: in this process, or in one that may die.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "search/finding.h"
#include "subjects/deadline.h"
#include "trial/definition.h"

namespace arcwalk::properties::detail {

/// Checks one subject's cases. It throws std::runtime_error if it cannot do so at all.
class Executor {
public:
    virtual ~Executor() = default;

    /// It is a hang if a Deadline of `limit` passes: for the case, or over a pipe for any call.
    /// What that hang means is for the search to say.
    virtual Observation run(const Law& law, const Case& input, milliseconds limit) = 0;

    /// Lets the subject's process end as a program does, which is when leaks are reported and
    /// coverage is written. The next case starts another.
    virtual std::optional<Failure> finish() { return std::nullopt; }

    /// The end of what the subject has printed since the last call.
    virtual std::string takeOutput() { return ""; }

    /// If set, cases are judged as if the subject had made this one of its kind's declarations.
    std::optional<std::size_t> declaration;
};

/// Makes a check, and gives the first assertion of a test framework's that failed meanwhile, or "".
using Supervisor = std::function<std::string(const std::function<void()>& check)>;

/// Here a crash or a hang is the program's own.
std::unique_ptr<Executor> inThisProcess(const Subject& subject, Supervisor supervisor = {},
                                        Tracer* tracer = nullptr);

/// In a worker, which finds its subject by `key`.
std::unique_ptr<Executor> inWorker(const Subject& subject, Launch launch, const std::string& key);

// A worker is this program started again, to check cases or whole laws. It is not forked, so that
// it has its threads. Once it is set up, it finds its subject by a key and calls serve().

/// The key of the subject to serve, if this program was started as a worker.
std::optional<std::string> workerKey();

/// Answers the program that started this one, until that has no more to ask.
void serve(const Subject& subject, const Supervisor& supervisor = {},
           const std::function<LawResult(const Law&)>& runWholeLaw = {});

/// Runs laws side by side in so many workers, and hands each result to `take` in the order of the
/// laws. What a worker throws is thrown here, as a std::runtime_error.
void shareOut(std::span<const Law* const> laws, std::size_t workers,
              const std::function<void(LawResult)>& take);

}  // namespace arcwalk::properties::detail
