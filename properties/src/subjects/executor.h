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
    virtual Observation run(const Law& law, const Case& input, Manner manner,
                            milliseconds limit) = 0;

    /// Lets the subject's process end as a program does, which is when leaks are reported and
    /// coverage is written. The next case starts another.
    virtual std::optional<Failure> finish() { return std::nullopt; }

    /// The end of what the subject has printed since the last call.
    virtual std::string takeOutput() { return ""; }

    /// How the subject's process last ended, if that was not well but broke no law.
    std::string badEnding;
    /// It ends as badly when it is given no case.
    bool endsBadlyAnyway = false;
};

/// What finish() gives, for a process that did this, as in "crashed: Segmentation fault".
inline Failure badExit(const std::string& ending) {
    return callFailure(Symptom::BadExit,
                       "left its program unable to end well, as a leak does: it " + ending);
}

/// A sanitizer may be set to let the program go on, or to end with status 0.
inline bool hasSanitizersReport(std::string_view output) {
    const auto isReport = [](std::string_view line) {
        const std::size_t at = line.find(": runtime error: ");
        if (at != std::string_view::npos && at > 0 && line[at - 1] >= '0' && line[at - 1] <= '9')
            return true;
        return line.find("Sanitizer: ") != std::string_view::npos &&
               (line.find("==ERROR: ") != std::string_view::npos ||
                line.find("==WARNING: MemorySanitizer") != std::string_view::npos ||
                line.starts_with("WARNING: ") || line.starts_with("SUMMARY: "));
    };
    return std::ranges::any_of(split(output, "\r\n"), isReport);
}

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
