// What every side of a benchmark's row is timed on.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <arcwalk/properties/case.h>
#include <arcwalk/properties/detail/workload.h>
#include <arcwalk/properties/oracle.h>

namespace arcwalk::properties::detail {

/// A path within a subject's traits, and most of one pass along it.
struct Course {
    /// The subject's shape must be declared. The path's case may give a speed too.
    Course(const Subject& subject, const Case& path);

    Case given;    ///< With a speed, a frame's time, a mode and ends that the subject takes.
    Curve3 curve;  ///< The true one, which the baselines are given.
    oracle::Path truth{curve};
    double leg = truth.length() / static_cast<double>(curve.count());  ///< The mean one.
    std::uint64_t frames = 0;
    std::vector<float> distances;  ///< At random along the pass, as are the ticks.
    std::vector<std::uint64_t> ticks;
    std::chrono::nanoseconds duration{};  ///< Of an eased pass, and of the tween.
    Tween<float> tween;
};

/// Through random points.
Case tangle(const Subject& subject, std::size_t segments);

/// A subject on a course. It is handed `input`, which for a baseline has the true curve.
struct Side {
    const Subject& subject;
    const Course& course;
    Case input;
};

struct Work {
    std::string name;
    std::optional<Capability> needs;
    std::function<Workload(const Side&)> make;  ///< The side must outlive what it gives.
    bool grows = true;                          ///< With the path.
};

/// For its kind and its pacings, whatever its capabilities. Building is first, and the plainest
/// way to a position next.
std::vector<Work> worksOf(const Subject& subject);

/// arcwalk, and then the chords, for the same kind and dimensions.
std::vector<Subject> baselinesOf(const Subject& subject);

}  // namespace arcwalk::properties::detail
