// An up vector along a 3D path, for a camera or a coaster's car.
#pragma once

#include <memory>
#include <optional>
#include <span>

#include <arcwalk/curve.h>
#include <arcwalk/result.h>

namespace arcwalk {

/// A place on a path, with the table's own position and facing.
struct Frame {
    Vec3 position{};
    Vec3 facing{};
    Vec3 up{};  ///< A unit vector, at right angles to the facing.

    /// The frame of a car or a camera that stays level: its up is the nearest to the given one. If
    /// that is zero, not finite or along the facing, +y takes its place, or else +z.
    static Frame level(PathSample3 sample, Vec3 up = {0, 1, 0}) noexcept;

    /// facing × up.
    Vec3 right() const noexcept;

    bool operator==(const Frame&) const noexcept = default;
};

/// The frames along a table, which it shares. Before any roll, up is within 1e-3 radians of the
/// rotation-minimising one: it never twists about the path of its own accord, and turns the least
/// at a corner. On a closed curve, the twist left at the seam is spread evenly by distance. The
/// bound does not hold past a cusp, where no one way of turning is the least.
///
/// It is immutable, cheap to copy and safe to share between threads, and no lookup allocates.
/// Distances are clamped as the table's are.
class Frames {
public:
    /// Those of an empty table.
    Frames() = default;

    /// Up starts as Frame::level has it.
    ///
    /// `rolls` has an angle for each joint, both ends included, which is blended by distance: in
    /// radians, and right-handed about the facing. A closed curve may leave out the last, which is
    /// then the first.
    explicit Frames(ArcLengthTable3 table, Vec3 up = {0, 1, 0}, std::span<const float> rolls = {});

    /// Position, facing and up from one lookup, and up alone.
    Frame sample(float s) const noexcept;
    Vec3 upAtDistance(float s) const noexcept { return sample(s).up; }

    /// Why the rolls were left out: their count was wrong, or one was not finite. A path of no
    /// length ignores its rolls, and has no error.
    std::optional<Error> error() const;

private:
    struct Data;
    std::shared_ptr<const Data> data_;
};

}  // namespace arcwalk
