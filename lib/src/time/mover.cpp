// A mover is an odometer whose tick is a nanosecond, and so it adds whole quanta and never rounds.
//
// Its phase is how far round a lap it is. Under Wrap a lap is the path. Otherwise it is the path
// there and back, which makes a bounce a wrap like any other, and Stop a bounce that is cut short.
//
// walk() takes any step, and glide() the easy ones to the same bits.
#include <algorithm>
#include <bit>
#include <cfloat>
#include <cmath>
#include <tuple>
#include <utility>

#include <arcwalk/mover.h>

#include "lookup/table.h"

namespace arcwalk {

using namespace detail;

namespace {

// In unsigned arithmetic, so that the count can saturate without overflowing.
std::int64_t addLaps(std::int64_t count, std::uint64_t laps, bool forward) {
    const auto before = static_cast<std::uint64_t>(count);
    return static_cast<std::int64_t>(forward ? before + std::min(laps, INT64_MAX - before)
                                             : before - std::min(laps, before - INT64_MIN));
}

// The laps in along × 2^shift, which saturate, and the rest, by long division. The shift is not
// negative, and the lap is at least 2^127.
std::pair<std::uint64_t, Wide> divideShifted(Wide along, int shift, Wide lap) {
    std::uint64_t laps = along >= lap ? 1 : 0;
    if (along >= lap) along = along - lap;
    for (; shift > 0; --shift) {
        const bool passes = along >= lap - along;
        along = passes ? along - (lap - along) : along + along;
        laps = saturatingSum(laps, saturatingSum(laps, passes ? 1 : 0));
    }
    return {laps, along};
}

}  // namespace

std::uint64_t Nanoseconds::nearest(double units, std::uint64_t num, std::uint64_t den) noexcept {
    if (!std::isnormal(units) || std::signbit(units)) return 0;
    const auto bits = std::bit_cast<std::uint64_t>(units);
    constexpr std::uint64_t one = std::uint64_t{1} << 52U;
    return nearest(bits % one + one, static_cast<int>(bits / one) - 1075, num, den);
}

std::uint64_t Nanoseconds::nearest(std::uint64_t mantissa, int exponent, std::uint64_t num,
                                   std::uint64_t den) noexcept {
    Wide halves = shifted(Wide{mantissa} * num, exponent + 1);
    if (den != 1) halves = halves / den;
    return saturated(halves - halves / 2);
}

template <AnyVec V>
BasicMover<V>::BasicMover(BasicArcLengthTable<V> table, Ends ends) noexcept : ends_(ends) {
    repath(std::move(table));
}

template <AnyVec V>
void BasicMover<V>::setSpeed(float pxPerSecond) noexcept {
    speed_ = std::isfinite(pxPerSecond) ? pxPerSecond : 0.0f;
    plan();
}

template <AnyVec V>
void BasicMover<V>::moveTo(float distance) noexcept {
    const Circuit& circuit = circuitOf(table_, ends_);
    const float length = table_.length();
    Wide along = 0;
    if (ends_ != Ends::Wrap) {
        along = rulerOf(circuit.lap).measure(clampUpTo(distance, length));
    } else if (std::isfinite(distance) && length > 0) {
        const float rest = std::fmod(distance, length);
        along = rulerOf(circuit.lap).measure(std::abs(rest));
        if (rest < 0) along = circuit.end - along;
    }
    standAt(split(along));
}

template <AnyVec V>
void BasicMover<V>::repath(BasicArcLengthTable<V> table) noexcept {
    if (Table<V>::of(table) == Table<V>::of(table_)) return;
    const Circuit& old = circuitOf(table_, ends_);
    const Circuit& circuit = circuitOf(table, ends_);
    const Wide before = old.end > 0 ? join(along_) : 0;
    // Only its facing tells a mover that has come round to the seam from one that starts there.
    const bool cameRound =
        old.end > 0 && before == 0 && sample_.facing != table_.tangentAtDistance(0);

    // Each table's quantum is a power of two, so a shift converts. Bits are dropped only below
    // 2^-128 of the new lap.
    const int shift = old.lap.exponent - circuit.lap.exponent;
    Wide along = std::max<Wide>(shifted(before, shift), before > 0 ? 1 : 0);
    std::uint64_t laps = 0;
    if (ends_ != Ends::Wrap || circuit.end == 0) {
        along = std::min(along, circuit.end);
    } else if (along >= circuit.end) {
        std::tie(laps, along) = divideShifted(before, shift, circuit.end);
        laps_ = addLaps(laps_, laps, true);
    }
    table_ = std::move(table);
    standAt(split(along));
    if (cameRound || laps > 0) faceTheWayIn();
}

template <AnyVec V>
Stride BasicMover<V>::stepInTheLibrary(std::uint64_t nanoseconds) noexcept {
    return step(nanoseconds);
}

// It takes the whole step and, if that crosses a mark, starts again and goes only so far.
template <AnyVec V>
Stride BasicMover<V>::advanceUntil(Nanoseconds dt, std::span<const float> marks) noexcept {
    const std::int64_t laps = laps_;
    const Stride whole = step(dt.count);
    std::optional<std::size_t> mark;
    whole.visitWhile(marks, [&](std::size_t first) {
        mark = first;
        return false;
    });
    if (!mark) return whole;
    std::tie(along_, returning_, laps_) = std::tie(whole.along_, whole.returning_, laps);

    const Circuit& circuit = circuitOf(table_, ends_);
    const Wide gap = join(whole.gapTo(marks[*mark]));
    const bool isALap = gap == circuit.whole;
    Stride stride = travel(whole.forward_, isALap ? 1 : 0, split(isALap ? 0 : gap));
    const Odometer::Reading rate = Odometer(circuit.lap, std::abs(speed_)).after(1);
    const Wide spent = rate.laps > 0 ? 1 : (gap - 1) / join({rate.whole, rate.fraction}) + 1;
    stride.unspent_ =
        std::chrono::nanoseconds(std::min<std::uint64_t>(dt.count - low(spent), INT64_MAX));
    stride.haltedAt_ = mark;
    return stride;
}

template <AnyVec V>
Stride BasicMover<V>::advanceBy(float distance) noexcept {
    if (!std::isfinite(distance)) return {};
    return walk(speed_ < 0 ? -distance : distance, oneSecond);
}

// Glides the first of some movers, for as long as they go forward on one table, and returns how
// many those were. Its sum is glide's, in a form that is faster in this loop.
template <AnyVec V>
ARCWALK_NOINLINE std::size_t BasicMover<V>::glideAll(std::span<BasicMover> some,
                                                     std::uint64_t nanoseconds,
                                                     float* distances) noexcept {
    const Spans<V>* table = spansOf(some[0].table_);
    // On a shorter path, even a glide's distance might round to the length.
    if (table == nullptr || table->length < FLT_MIN) return 0;
    float* next = distances;
    for (BasicMover& mover : some) {
        if (spansOf(mover.table_) != table || mover.reversed_ || !mover.canGlide(nanoseconds))
            [[unlikely]]
            break;
        const Wide to = join(mover.along_) + join(mover.velocity_) * nanoseconds;
        mover.along_.high = high(to);
        mover.along_.low = low(to);
        mover.clearNanoseconds_ -= nanoseconds;
        *next++ = pixelsIn(high(to), mover.pixelsPerTwoSteps_);
    }
    return next - distances;
}

// Each stage runs over a block of movers before the next, so that none waits on a long chain or on
// memory. Unless their strides are wanted, those that glide together are looked up in a batch.
template <AnyVec V>
void BasicMover<V>::advanceAll(std::span<BasicMover> movers, Nanoseconds dt,
                               std::span<Stride> strides) noexcept {
    constexpr std::size_t block = 128;
    alignas(64) std::array<float, block> distances;
    alignas(64) std::array<V, block> positions, facings;
    struct Pending {
        BasicMover* mover;
        float distance;
        std::uint32_t span;
    };
    std::array<Pending, block> pending;
    for (std::size_t first = 0; first < movers.size(); first += block) {
        const std::span some = movers.subspan(first, std::min(block, movers.size() - first));
        const auto done = first < strides.size() ? 0 : glideAll(some, dt.count, distances.data());
        some[0].table_.sample(std::span(distances).first(done), positions, facings);
        for (std::size_t i = 0; i < done; ++i) some[i].sample_ = {positions[i], facings[i]};
        std::size_t count = 0;
        for (std::size_t i = done; i < some.size(); ++i) {
            Stride* const wanted = first + i < strides.size() ? &strides[first + i] : nullptr;
            BasicMover& mover = some[i];
            if (!mover.canGlide(dt.count)) [[unlikely]] {
                const Stride stride = mover.walk(mover.speed_, dt.count);
                if (wanted != nullptr) *wanted = stride;
                continue;
            }
            const float s = mover.glide(dt.count, wanted);
            const Spans<V>& table = *spansOf(mover.table_);
            const std::size_t span = table.guess(mover.along_.high, mover.bucketShift_, s);
            prefetch(table.spans.data() + span);
            prefetch(&table.index.extents[span]);
            pending[count++] = {&mover, s, static_cast<std::uint32_t>(span)};
        }
        for (const auto& [mover, s, span] : std::span(pending).first(count)) mover->show(span, s);
    }
}

template <AnyVec V>
float BasicMover<V>::distance() const noexcept {
    return std::min(pixelsIn(along_.high, pixelsPerTwoSteps_), circuitOf(table_, ends_).furthest);
}

template <AnyVec V>
bool BasicMover<V>::finished() const noexcept {
    return ends_ == Ends::Stop && speed_ != 0 &&
           join(along_) == (speed_ > 0 ? circuitOf(table_, ends_).end : 0);
}

template <AnyVec V>
void BasicMover<V>::standAt(Words along) noexcept {
    const Circuit& circuit = circuitOf(table_, ends_);
    along_ = along;
    pixelsPerTwoSteps_ = circuit.lap.pixelsPerTwoSteps;
    plan();
    if (circuit.end > 0) {
        bucketShift_ =
            static_cast<std::uint8_t>(spansOf(table_)->bucketShift - (ends_ == Ends::Wrap ? 0 : 1));
        lookUp();
    } else {
        sample_.position = table_.atDistance(0);  // The facing is held.
    }
}

// Finds how long the mover can keep its speed before it comes near an end of the path.
template <AnyVec V>
void BasicMover<V>::plan() noexcept {
    const Circuit& circuit = circuitOf(table_, ends_);
    const Wide along = join(along_);
    clearNanoseconds_ = 0;
    // A glide keeps to the way that the mover last went.
    const bool headsForStart = (speed_ < 0) != returning_;
    if (along == 0 || reversed_ != headsForStart || !circuit.lap.isUsual(std::abs(speed_), 1))
        return;
    const Words rate = circuit.lap.usualTick(std::abs(speed_), 1);
    velocity_ = reversed_ ? split(0 - join(rate)) : rate;
    const Wide nearEnd = std::max(circuit.end - (circuit.end >> 22), along);  // By two floats.
    clearNanoseconds_ = high(reversed_ ? along : nearEnd - along) / (rate.high + 1);
}

template <AnyVec V>
ARCWALK_NOINLINE Stride BasicMover<V>::walk(float pxPerSecond, std::uint64_t nanoseconds) noexcept {
    const bool forward = !std::signbit(pxPerSecond);
    pxPerSecond = std::abs(pxPerSecond);
    if (bitsOf(pxPerSecond) == 0) return {};
    const Circuit& circuit = circuitOf(table_, ends_);
    const Odometer::Reading reading = circuit.end > 0
                                          ? Odometer(circuit.lap, pxPerSecond).after(nanoseconds)
                                          : Odometer::Reading{};
    const Wide rest = join({reading.whole, reading.fraction});
    const Wide room = forward ? circuit.end - join(along_) : join(along_);
    if (ends_ != Ends::Stop || (reading.laps == 0 && rest < room))
        return travel(forward, reading.laps, split(rest));

    // The count of quanta saturates for a huge step, and is 0 for a tiny one or on a path of no
    // length. Those leftovers are worked out in pixels instead.
    const Ruler ruler = rulerOf(circuit.lap);
    const double asked = pxPerSecond * static_cast<double>(nanoseconds) / oneSecond;
    const double over =
        reading.laps > 0 || room == 0 ? asked - ruler.pixels(room) : ruler.pixels(rest - room);
    Stride stride = travel(forward, 0, split(room));
    stride.leftover_ = static_cast<float>(std::min<double>(over, FLT_MAX));
    return stride;
}

// Goes some whole laps, and less than a lap more.
template <AnyVec V>
Stride BasicMover<V>::travel(bool forward, std::uint64_t laps, Words quanta) noexcept {
    Stride stride;
    const Wide rest = join(quanta);
    if (laps == 0 && rest == 0) return stride;
    const Circuit& circuit = circuitOf(table_, ends_);
    Wide from = returning_ ? circuit.whole - join(along_) : join(along_);
    if (from == circuit.whole) {  // moveTo(0) on the way back put it on the end of a lap.
        from = 0;
        if (laps_ < INT64_MAX) ++laps_;
    }
    describe(stride, split(forward == returning_ ? 0 - rest : rest), forward);
    stride.laps_ = laps;

    // The sums may wrap round 2^128, but `to` ends up within the lap.
    Wide to = forward ? from + rest : from - rest;
    if (forward ? rest >= circuit.whole - from : rest > from) {
        to = forward ? to - circuit.whole : to + circuit.whole;
        laps = saturatingSum(laps, 1);
    }
    laps_ = addLaps(laps_, laps, forward);

    const bool bounces = ends_ == Ends::Bounce;
    returning_ = bounces && to >= circuit.end;
    reversed_ = forward ? bounces && (to == 0 || to > circuit.end) : to < circuit.end;
    standAt(split(returning_ ? circuit.whole - to : to));
    faceTheWayIn();
    return stride;
}

// On a path with some length. On a corner a lookup faces the way that the path comes in, but a
// mover in reverse came by the way that it goes out.
template <AnyVec V>
void BasicMover<V>::lookUp() noexcept {
    const Spans<V>& table = *spansOf(table_);
    const float s = distance();
    const std::size_t span = table.index.find(s);
    showAt(table.on(span, s).place());
    if (reversed_ && bitsOf(table.index.extents[span].end) == bitsOf(s) && span > 0)
        sample_.facing = -table_.tangentAtDistance(floatAfter(s));
}

// A mover that has come forward onto the seam of a loop came in by the end of the path.
template <AnyVec V>
void BasicMover<V>::faceTheWayIn() noexcept {
    const Table<V>* table = Table<V>::of(table_);
    if (table != nullptr && table->closed && !reversed_ && join(along_) == 0)
        sample_.facing = table_.tangentAtDistance(table->length);
}

template class BasicMover<Vec2>;
template class BasicMover<Vec3>;

}  // namespace arcwalk
