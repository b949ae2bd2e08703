// An object that keeps its distance along a path, so that its speed can change under way.
#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <ratio>
#include <span>

#include <arcwalk/curve.h>
#include <arcwalk/ends.h>
#include <arcwalk/result.h>

namespace arcwalk {

namespace detail {

/// Any std::chrono::duration, to the nearest nanosecond, and 0 if it is negative or not finite.
struct Nanoseconds {
    std::uint64_t count = 0;

    template <class Rep, class Period>
    Nanoseconds(std::chrono::duration<Rep, Period> time) noexcept {
        using Unit = std::ratio_divide<Period, std::nano>;
        if constexpr (std::chrono::treat_as_floating_point_v<Rep>) {
            count = nearest(static_cast<double>(time.count()), Unit::num, Unit::den);
        } else if (time.count() > 0) {
            const auto units = static_cast<std::uint64_t>(time.count());
            const bool isExact = Unit::den == 1 && units <= UINT64_MAX / Unit::num;
            count = isExact ? units * Unit::num : nearest(units, 0, Unit::num, Unit::den);
        }
    }

    // Out of line, where a game's floating-point flags cannot reach them.
    static std::uint64_t nearest(double units, std::uint64_t num, std::uint64_t den) noexcept;
    static std::uint64_t nearest(std::uint64_t mantissa, int exponent, std::uint64_t num,
                                 std::uint64_t den) noexcept;
};

/// What a facing is multiplied by, forward and in reverse.
inline constexpr Lanes ways[2]{{1, 1, 1, 1}, {-1, -1, -1, -1}};  // NOLINT(*-avoid-c-arrays)

}  // namespace detail

/// What one step of a mover did. It stays true whatever the mover does next.
///
/// A mark is a distance, and is crossed on reaching it but not on leaving it, so no split of time
/// loses or doubles one. A mark on an end fires once for a bounce, and marks on both ends fire at
/// the seam of a wrap. A mark that is off the path never fires.
class Stride {
public:
    /// The distance not walked because the path ended, which it does only under Ends::Stop.
    float leftover() const noexcept { return leftover_; }

    /// How often the step reached a mark, in constant time.
    std::uint64_t crossings(float mark) const noexcept;

    /// Calls f(index) for each crossing, in the order reached. The marks must be in rising order.
    template <class F>
    void forEachCrossing(std::span<const float> marks, F&& f) const {
        visitWhile(marks, [&f](std::size_t index) {
            f(index);
            return true;
        });
    }

    /// The index of the mark that advanceUntil halted on, and the time that it then had left.
    /// Nothing and zero if it met no mark, and for any other step.
    std::optional<std::size_t> haltedAt() const noexcept { return haltedAt_; }
    std::chrono::nanoseconds unspent() const noexcept { return unspent_; }

private:
    template <AnyVec V>
    friend class BasicMover;
    struct Sweep;

    template <class F>
    void visitWhile(std::span<const float> marks, F f) const {
        visit(marks, &f, [](void* to, std::size_t i) { return (*static_cast<F*>(to))(i); });
    }
    void visit(std::span<const float> marks, void* to, bool (*call)(void*, std::size_t)) const;
    detail::Words gapTo(float mark) const;

    // From this far along the path, it went some whole laps and `change` more, which is negative if
    // it set out toward distance 0. mover.cpp explains the units.
    detail::Words along_{}, change_{};
    std::uint64_t laps_ = 0;
    double pixelsPerTwoSteps_ = 0;
    std::chrono::nanoseconds unspent_{};
    std::optional<std::size_t> haltedAt_;
    float length_ = 0.0f;  // Or 0, if it did not move.
    float leftover_ = 0.0f;
    Ends ends_ = Ends::Stop;
    bool forward_ = false;
    bool returning_ = false;
};

/// All of a mover but its table. The bytes are the same on every platform, and the first is the
/// version of their layout.
struct MoverState {
    std::array<std::uint8_t, 48> bytes{};

    bool operator==(const MoverState&) const noexcept = default;
};

/// Moves along a table, which it shares. However a whole number of nanoseconds is split into steps,
/// it ends in the same state, bit for bit. Any step takes constant time, and none allocates.
template <AnyVec V>
class BasicMover {
public:
    /// At rest at distance 0. A default mover has an empty table.
    BasicMover() = default;
    explicit BasicMover(BasicArcLengthTable<V> table, Ends ends = Ends::Stop) noexcept;

    /// Negative goes back, and non-finite is 0. Under Bounce the sign is relative to the leg.
    void setSpeed(float pxPerSecond) noexcept;

    /// Jumps to a distance, clamped or, under Wrap, wrapped. NaN is 0, as is an infinity under
    /// Wrap. It crosses nothing, and keeps its laps and its direction of travel.
    void moveTo(float distance) noexcept;

    /// Takes another table, at the same exact distance. Beyond its end the mover is clamped or,
    /// under Wrap, wrapped with the laps counted. It crosses nothing.
    void repath(BasicArcLengthTable<V> table) noexcept;

    /// Steps by any std::chrono::duration, to the nearest nanosecond and at most 2^64 - 1 of them.
    /// A step that is negative or not finite moves nothing.
    ARCWALK_INLINE Stride advance(detail::Nanoseconds dt) noexcept {
        if constexpr (detail::inlinesLookups) {
            return step(dt.count);
        } else {
            return stepInTheLibrary(dt.count);
        }
    }

    /// advance, but it ends exactly on the first mark that it reaches, in the nanosecond in which
    /// it does. It bisects the marks, which must be in rising order. The one that it stands on does
    /// not halt it, unless it comes round to it again. Of marks at one place it crosses all, and
    /// names the first in forEachCrossing's order.
    Stride advanceUntil(detail::Nanoseconds dt, std::span<const float> marks) noexcept;

    /// A step given as a distance. It goes the way of the speed, or forward at rest, and the other
    /// way if it is negative. One that is not finite moves nothing.
    Stride advanceBy(float distance) noexcept;

    /// advance for each mover, with the same bits, and faster.
    /// `strides` receives the steps of as many as it has room for.
    static void advanceAll(std::span<BasicMover> movers, detail::Nanoseconds dt,
                           std::span<Stride> strides = {}) noexcept;

    V position() const noexcept { return sample_.position; }
    float distance() const noexcept;
    float speed() const noexcept { return speed_; }
    const BasicArcLengthTable<V>& table() const noexcept { return table_; }

    /// The way it last moved, and before that the path's own. It is held on a path of no length.
    V facing() const noexcept { return sample_.facing; }

    /// Under Stop, whether it is on an end and its speed pushes against that.
    bool finished() const noexcept;

    /// Up by one for each lap completed, and down on backing past the start. It saturates.
    std::int64_t laps() const noexcept { return laps_; }

    /// save gives the state, and restore makes the same mover from it. It is an error if the bytes
    /// are of another version, hold a value out of range, or were saved on a table whose length
    /// differs by over two float ulps. There is no checksum.
    MoverState save() const noexcept;
    static Result<BasicMover> restore(BasicArcLengthTable<V> table, const MoverState& state);

private:
    // Nearly every step meets no end of the path, and glides: one multiplication and one addition.
    // A step of 0 wraps round to the largest number, and so does not.
    bool canGlide(std::uint64_t nanoseconds) const noexcept {
        return nanoseconds - 1 < clearNanoseconds_ && spansOf(table_) != nullptr;
    }

    // It gives the new distance, and the caller looks that up.
    ARCWALK_INLINE float glide(std::uint64_t nanoseconds, Stride* stride) noexcept {
        detail::Words change = detail::product(velocity_.low, nanoseconds);
        change.high += velocity_.high * nanoseconds;
        if (stride != nullptr) describe(*stride, change, reversed_ == returning_);
        along_ = along_ + change;
        clearNanoseconds_ -= nanoseconds;
        return detail::pixelsIn(along_.high, pixelsPerTwoSteps_);
    }

    ARCWALK_INLINE Stride step(std::uint64_t nanoseconds) noexcept {
        if (!canGlide(nanoseconds)) [[unlikely]]
            return walk(speed_, nanoseconds);
        Stride stride;
        const float s = glide(nanoseconds, &stride);
        show(spansOf(table_)->guess(along_.high, bucketShift_, s), s);
        return stride;
    }

    // Looks up a distance, given a guess at its span.
    ARCWALK_INLINE void show(std::size_t span, float s) noexcept {
        if (!spansOf(table_)->isWithin(span, s)) [[unlikely]]
            return lookUp();
        showAt(spansOf(table_)->on(span, s).place());
    }
    ARCWALK_INLINE void showAt(detail::Place place) noexcept {
        const detail::Lanes facing = detail::pinned(place.facing * detail::ways[reversed_]);
        sample_ = {detail::toVec<V>(place.position), detail::toVec<V>(facing)};
    }

    // Records where a step starts and where it is going, before it is taken.
    ARCWALK_INLINE void describe(Stride& stride, detail::Words change,
                                 bool forward) const noexcept {
        stride = {};
        stride.along_ = along_;
        stride.change_ = change;
        stride.pixelsPerTwoSteps_ = pixelsPerTwoSteps_;
        stride.length_ = spansOf(table_)->length;
        stride.ends_ = ends_;
        stride.forward_ = forward;
        stride.returning_ = returning_;
    }

    static std::size_t glideAll(std::span<BasicMover> some, std::uint64_t nanoseconds,
                                float* distances) noexcept;
    Stride stepInTheLibrary(std::uint64_t nanoseconds) noexcept;
    Stride walk(float pxPerSecond, std::uint64_t nanoseconds) noexcept;
    Stride travel(bool forward, std::uint64_t laps, detail::Words quanta) noexcept;
    void standAt(detail::Words along) noexcept;
    void plan() noexcept;
    void lookUp() noexcept;
    void faceTheWayIn() noexcept;

    BasicArcLengthTable<V> table_;
    detail::Words along_{};               // The exact distance, which distance() rounds.
    detail::Words velocity_{};            // What a nanosecond adds to along_.
    std::uint64_t clearNanoseconds_ = 0;  // For this long it reaches no end, and velocity_ holds.
    std::int64_t laps_ = 0;
    BasicPathSample<V> sample_;
    double pixelsPerTwoSteps_ = 0;  // This and the shift are for the steps of its own lap.
    float speed_ = 0.0f;
    std::uint8_t bucketShift_ = 0;
    Ends ends_ = Ends::Stop;
    bool returning_ = false;  // On the second leg of a bounce.
    bool reversed_ = false;   // It last moved toward distance 0.
};

using Mover = BasicMover<Vec2>;
using Mover3 = BasicMover<Vec3>;

}  // namespace arcwalk
