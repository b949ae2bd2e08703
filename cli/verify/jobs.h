// Laws checked side by side, each by this program started again. RapidCheck cannot use threads.
#pragma once

#include <functional>
#include <span>

#include "verify/harness.h"

namespace arcwalk::verify {

/// The hidden flag that makes `arcwalk verify` a job.
inline constexpr const char* jobFlag = "--as-job";

/// Hands each result to `take`, in the order of the laws. A job's Breach is thrown here.
void shareOut(std::span<const Law* const> laws, std::size_t jobs,
              const std::function<void(LawResult)>& take);

/// The other end: checks the laws that it is asked for, until there are no more.
void serveAsJob(const std::function<LawResult(const Law&)>& check);

}  // namespace arcwalk::verify
