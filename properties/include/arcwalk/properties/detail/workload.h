// The work that ARCWALK_BENCHMARK times. It knows no benchmark library.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include <arcwalk/properties/subject.h>

namespace arcwalk::properties::detail {

struct Workload {
    std::size_t calls = 0;
    std::function<void()> run{};      ///< Makes that many calls.
    std::function<void()> prepare{};  ///< If any, it comes before each run, and is not timed.
    double error = 0;                 ///< The worst of a sample of the answers.
    std::string caveat{};             ///< On that error.
};

/// The seconds that one run takes. `./run profile` looks for this name.
double timedRun(const Workload& workload);

/// One side of one work, on paths of several sizes.
struct Row {
    std::string name;                   ///< As in "Mine/lookup/yours".
    std::vector<std::size_t> segments;  ///< Of each path.
    /// Throws a std::exception if the work cannot be done. It lasts until any row is next asked.
    std::function<const Workload&(std::size_t segments)> workload;
    /// Keeps the seconds of a call, and gives them in words beside others that have been kept.
    std::function<std::string(std::size_t segments, double seconds)> compare;
};

/// For each work that the subject can do: arcwalk, the chords if they can, and itself. A bad
/// ARCWALK_CASE ends the program.
std::vector<Row> rowsOf(const Subject& subject);

}  // namespace arcwalk::properties::detail
