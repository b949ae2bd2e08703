// The work that ARCWALK_BENCHMARK times. It knows no benchmark library.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include <arcwalk/properties/subject.h>

namespace arcwalk::properties::detail {

struct Workload {
    static constexpr int calls = 1024;

    std::function<void()> prepare;  ///< Before each run, and not timed.
    std::function<void()> run;      ///< Makes that many calls.
    double error = 0;               ///< The furthest that a position was from the true one.
};

struct Row {
    std::string name;
    std::function<Workload()> make;
};

/// For each work that suits the subject: itself, the chords and arcwalk, on one path.
std::vector<Row> rowsOf(const Subject& subject);

}  // namespace arcwalk::properties::detail
