// A worker is this program started again, to check cases or whole laws. It is not forked, so that
// it has its threads. Once it is set up, it finds its subject by a key and calls serve().
#pragma once

#include <span>

#include "search/finding.h"
#include "subjects/executor.h"

namespace arcwalk::properties::detail {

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
