// A mover is an odometer whose tick is a nanosecond, and so it adds whole quanta and never rounds.
//
// Its phase is how far round a lap it is. Under Wrap a lap is the path. Otherwise it is the path
// there and back, which makes a bounce a wrap like any other, and Stop a bounce that is cut short.
#include <algorithm>
#include <bit>
#include <cfloat>
#include <cmath>
#include <utility>

#include <arcwalk/mover.h>

#include "lookup/table.h"

namespace arcwalk {

using namespace detail;

namespace {

// A mover's lap, and in quanta its size and where the path ends. With no length, both are 0.
struct Circuit {
    Lap lap;
    Wide whole = 0;
    Wide end = 0;
    float furthest = 0;

    template <AnyVec V>
    Circuit(const BasicArcLengthTable<V>& handle, Ends ends) {
        const Table<V>* table = Table<V>::of(handle);
        if (table == nullptr) return;
        const bool wraps = ends == Ends::Wrap;
        lap = wraps ? table->lap : table->lap.doubled();
        whole = join({lap.steps, 0});
        end = wraps ? whole : whole / 2;
        furthest = wraps ? lap.lastDistance : table->length;
    }

    float distance(Wide along) const { return std::min(lap.pixels(high(along)), furthest); }
};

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
}

template <AnyVec V>
void BasicMover<V>::moveTo(float distance) noexcept {
    const Circuit circuit(table_, ends_);
    const float length = table_.length();
    Wide along = 0;
    if (ends_ != Ends::Wrap) {
        along = circuit.lap.ruler().measure(clampUpTo(distance, length));
    } else if (std::isfinite(distance) && length > 0) {
        const float rest = std::fmod(distance, length);
        along = circuit.lap.ruler().measure(std::abs(rest));
        if (rest < 0) along = circuit.end - along;
    }
    along_ = split(along);
    distance_ = circuit.distance(along);
    show(table_.sample(distance_), false);
}

template <AnyVec V>
void BasicMover<V>::repath(BasicArcLengthTable<V> table) noexcept {
    table_ = std::move(table);
    moveTo(distance_);
}

template <AnyVec V>
Stride BasicMover<V>::advance(Nanoseconds dt) noexcept {
    const Stride stride = walk(std::abs(speed_), dt.count);
    if (stride.length_ > 0) show(table_.sample(distance_), true);
    return stride;
}

template <AnyVec V>
Stride BasicMover<V>::advanceBy(float distance) noexcept {
    const Stride stride = walk(std::isfinite(distance) && distance > 0 ? distance : 0, oneSecond);
    if (stride.length_ > 0) show(table_.sample(distance_), true);
    return stride;
}

template <AnyVec V>
void BasicMover<V>::advanceAll(std::span<BasicMover> movers, Nanoseconds dt,
                               std::span<Stride> strides) noexcept {
    constexpr std::size_t block = 128;
    std::array<BasicMover*, block> moved{};
    std::array<float, block> distances{};
    std::array<V, block> positions;
    std::array<V, block> facings;
    for (std::size_t next = 0; next < movers.size();) {
        const BasicArcLengthTable<V>& table = movers[next].table_;
        std::size_t count = 0;
        for (; next < movers.size() && count < block; ++next) {
            BasicMover& mover = movers[next];
            if (Table<V>::of(mover.table_) != Table<V>::of(table)) break;
            const Stride stride = mover.walk(std::abs(mover.speed_), dt.count);
            if (next < strides.size()) strides[next] = stride;
            moved[count] = &mover;
            distances[count] = mover.distance_;
            if (stride.length_ > 0) ++count;
        }
        table.sample(std::span(distances).first(count), positions, facings);
        for (std::size_t i = 0; i < count; ++i) moved[i]->show({positions[i], facings[i]}, true);
    }
}

template <AnyVec V>
bool BasicMover<V>::finished() const noexcept {
    return ends_ == Ends::Stop && speed_ != 0 &&
           join(along_) == (speed_ > 0 ? Circuit(table_, ends_).end : 0);
}

// A step without its geometry. The speed is a size: the sign is that of speed_.
template <AnyVec V>
Stride BasicMover<V>::walk(float pxPerSecond, std::uint64_t nanoseconds) noexcept {
    const Circuit circuit(table_, ends_);
    const bool forward = speed_ >= 0;
    Wide from = returning_ ? circuit.whole - join(along_) : join(along_);
    const Odometer::Reading reading = circuit.end > 0
                                          ? Odometer(circuit.lap, pxPerSecond).after(nanoseconds)
                                          : Odometer::Reading{};
    std::uint64_t laps = reading.laps;
    Wide rest = join({reading.whole, reading.fraction});

    Stride stride;
    if (const Wide room = forward ? circuit.end - from : from;
        ends_ == Ends::Stop && (laps > 0 || rest >= room)) {
        // Past a lap, or with none, the count of quanta may not be the whole story.
        const Ruler ruler = circuit.lap.ruler();
        const double asked = pxPerSecond * static_cast<double>(nanoseconds) / oneSecond;
        const double over =
            laps > 0 || room == 0 ? asked - ruler.pixels(room) : ruler.pixels(rest - room);
        stride.leftover_ = static_cast<float>(std::min<double>(over, FLT_MAX));
        laps = 0;
        rest = room;
    }
    if (laps == 0 && rest == 0) return stride;
    if (from == circuit.whole) {  // It was put on the very end of a lap, which it now leaves.
        from = 0;
        if (laps_ < INT64_MAX) ++laps_;
    }
    stride.from_ = split(from);
    stride.rest_ = split(rest);
    stride.laps_ = laps;
    stride.exponent_ = circuit.lap.ruler().exponent;
    stride.length_ = Table<V>::of(table_)->length;
    stride.ends_ = ends_;
    stride.forward_ = forward;

    // A sum may pass 2^128 on the way, but not in the end.
    Wide to = forward ? from + rest : from - rest;
    if (forward ? rest >= circuit.whole - from : rest > from) {
        to = forward ? to - circuit.whole : to + circuit.whole;
        laps = saturatingSum<std::uint64_t>(laps, 1);
    }
    const auto before = static_cast<std::uint64_t>(laps_);
    laps_ = static_cast<std::int64_t>(forward ? before + std::min(laps, INT64_MAX - before)
                                              : before - std::min(laps, before - INT64_MIN));

    const bool bounces = ends_ == Ends::Bounce;
    returning_ = bounces && to >= circuit.end;
    reversed_ = forward ? bounces && (to == 0 || to > circuit.end) : to < circuit.end;
    along_ = split(returning_ ? circuit.whole - to : to);
    distance_ = circuit.distance(join(along_));
    return stride;
}

// Takes the lookup at distance_, and turns it the way the mover came. On a corner, a lookup faces
// the way that the path comes in, which will not do in reverse, or on the seam of a loop.
template <AnyVec V>
void BasicMover<V>::show(BasicPathSample<V> here, bool walked) noexcept {
    sample_.position = here.position;
    const Table<V>* table = Table<V>::of(table_);
    if (table == nullptr || !table->hasLength()) return;
    if (reversed_) {
        const bool endsSpan =
            distance_ > 0 && table->index.end(table->index.find(distance_)) == distance_;
        if (endsSpan) here.facing = table_.tangentAtDistance(floatAfter(distance_));
    } else if (walked && table->closed && join(along_) == 0) {
        here.facing = table_.tangentAtDistance(table->length);
    }
    sample_.facing = reversed_ ? -here.facing : here.facing;
}

// Version 1 is six little-endian 64-bit words; docs/movers.md has the layout.
template <AnyVec V>
MoverState BasicMover<V>::save() const noexcept {
    const auto pair = [](std::uint32_t first, float next) {
        return first | std::uint64_t{bitsOf(next)} << 32U;
    };
    const Vec3 facing = narrow<Vec3>(widen(sample_.facing));
    const std::array words{pair(0, table_.length()),
                           pair(bitsOf(speed_), facing.x),
                           pair(bitsOf(facing.y), facing.z),
                           static_cast<std::uint64_t>(laps_),
                           along_[1],
                           along_[0]};
    MoverState state{{1, static_cast<std::uint8_t>(ends_), returning_, reversed_}};
    for (std::size_t i = 4; i < state.bytes.size(); ++i) {
        state.bytes[i] = static_cast<std::uint8_t>(words[i / 8] >> (i % 8 * 8));
    }
    return state;
}

template <AnyVec V>
Result<BasicMover<V>> BasicMover<V>::restore(BasicArcLengthTable<V> table,
                                             const MoverState& state) {
    const auto read = [&state](std::size_t at, std::size_t size) {
        std::uint64_t value = 0;
        while (size-- > 0) value = value << 8U | state.bytes[at + size];
        return value;
    };
    const auto number = [&read](std::size_t at) {
        const auto value = std::bit_cast<float>(static_cast<std::uint32_t>(read(at, 4)));
        return std::isfinite(value) ? value : 0.0f;
    };
    if (state.bytes[0] != 1)
        return Error{ErrorCode::Corrupt, "not a mover's state of version 1", 0};
    if (read(4, 4) != bitsOf(table.length())) {
        return Error{ErrorCode::InvalidArgument, "the mover was saved on a path of another length"};
    }

    // Each field is brought into its range, so that a state with one outside saves differently.
    BasicMover mover(std::move(table), std::min(Ends{state.bytes[1]}, Ends::Bounce));
    const Circuit circuit(mover.table_, mover.ends_);
    const Wide furthest = circuit.end - (mover.ends_ == Ends::Wrap && circuit.end > 0 ? 1 : 0);
    const Point facing{number(12), number(16), number(20)};
    mover.returning_ = state.bytes[2] != 0 && mover.ends_ == Ends::Bounce;
    mover.reversed_ = state.bytes[3] != 0;
    mover.speed_ = number(8);
    if (std::abs(norm(facing) - 1) < 1e-6) mover.sample_.facing = narrow<V>(facing);
    mover.laps_ = static_cast<std::int64_t>(read(24, 8));
    mover.along_ = split(std::min(join({read(40, 8), read(32, 8)}), furthest));
    mover.distance_ = circuit.distance(join(mover.along_));
    mover.sample_.position = mover.table_.atDistance(mover.distance_);
    if (mover.save() != state) return Error{ErrorCode::Corrupt, "the mover's state is damaged"};
    return mover;
}

template class BasicMover<Vec2>;
template class BasicMover<Vec3>;

}  // namespace arcwalk
