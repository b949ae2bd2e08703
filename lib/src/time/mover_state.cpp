// Saves and restores a mover. Version 1 is six little-endian 64-bit words, laid out as
// docs/movers.md says.
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

#include <arcwalk/mover.h>

#include "lookup/table.h"

namespace arcwalk {

using namespace detail;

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
                           along_.low,
                           along_.high};
    MoverState state{{1, static_cast<std::uint8_t>(ends_), static_cast<std::uint8_t>(returning_),
                      static_cast<std::uint8_t>(reversed_)}};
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
    // Another release may measure the same curve a little differently.
    const float length = number(4);
    const std::uint32_t own = bitsOf(table.length());
    if (std::max(bitsOf(length), own) - std::min(bitsOf(length), own) >
        (length > 0 && own > 0 ? 2 : 0)) {
        return Error{ErrorCode::InvalidArgument, "the mover was saved on a path of another length"};
    }

    // Each field is brought into its range. If that changes one, save() differs from the state.
    BasicMover mover(std::move(table), std::min(Ends{state.bytes[1]}, Ends::Bounce));
    const Circuit& circuit = circuitOf(mover.table_, mover.ends_);
    const bool wraps = mover.ends_ == Ends::Wrap;
    const Circuit saved = own > 0 ? Circuit(Lap(length), length, wraps) : Circuit{};
    const auto furthestOn = [&](const Circuit& c) { return c.end - (wraps && c.end > 0 ? 1 : 0); };
    const Point facing{number(12), number(16), number(20)};
    mover.returning_ = state.bytes[2] != 0 && mover.ends_ == Ends::Bounce;
    mover.reversed_ = state.bytes[3] != 0;
    mover.speed_ = number(8);
    if (std::abs(norm(facing) - 1) < 1e-6) mover.sample_.facing = narrow<V>(facing);
    mover.laps_ = static_cast<std::int64_t>(read(24, 8));
    const Wide along = std::min(join({read(40, 8), read(32, 8)}), furthestOn(saved));
    mover.along_ = split(along);
    MoverState again = mover.save();
    for (std::size_t i = 0; i < 4; ++i)
        again.bytes[4 + i] = static_cast<std::uint8_t>(bitsOf(length) >> 8 * i);
    if (again != state) return Error{ErrorCode::Corrupt, "the mover's state is damaged"};

    const Wide here = shifted(along, saved.lap.exponent - circuit.lap.exponent);
    mover.along_ = split(along == saved.end ? circuit.end : std::min(here, furthestOn(circuit)));
    const V held = mover.sample_.facing;
    mover.standAt(mover.along_);
    mover.sample_.facing = held;
    return mover;
}

template MoverState BasicMover<Vec2>::save() const noexcept;
template MoverState BasicMover<Vec3>::save() const noexcept;
template Result<Mover> BasicMover<Vec2>::restore(ArcLengthTable, const MoverState&);
template Result<Mover3> BasicMover<Vec3>::restore(ArcLengthTable3, const MoverState&);

}  // namespace arcwalk
