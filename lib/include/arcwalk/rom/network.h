// The curve points of one or several maps, ready to be searched.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <arcwalk/rom/curve_point.h>
#include <arcwalk/rom/romlist.h>
#include <arcwalk/vec.h>

namespace arcwalk::rom {

/// What Network::nearest looks for.
struct PointQuery {
    Vec3 position{};
    std::vector<std::uint8_t> types{};  ///< Only these; none given is any.
    /// Preferred, not required: the nearest point that has it wins over nearer ones that don't.
    std::optional<std::uint8_t> action{};
    /// Points further away than this are left out, whatever their action.
    float maxDistance = std::numeric_limits<float>::infinity();
    /// Says whether a game bit is non-zero. If given, points whose gates are shut are left out.
    std::function<bool(std::int16_t)> gameBit{};
};

/// Curve points that link to each other by id. It takes any points: check() finds the faults.
///
/// It is immutable, cheap to copy and safe to share between threads. The pointers and spans that it
/// gives stay valid while any copy of it lives.
class Network {
public:
    /// A network of no points, of the given ones, or of those in the given maps.
    Network() = default;
    explicit Network(std::vector<CurvePoint> points);
    explicit Network(std::span<const Romlist> maps);

    /// Every point, in the order given.
    std::span<const CurvePoint> points() const noexcept;

    /// The point that a link to `id` leads to: the first with that id. Null if there is none, and
    /// for every negative id.
    const CurvePoint* find(ObjectId id) const noexcept;

    /// The nearest point in 3D that the query allows, or null. A tie goes to the lower id. Nothing
    /// is near a non-finite position.
    const CurvePoint* nearest(const PointQuery& query) const;

private:
    struct Data;
    std::shared_ptr<const Data> data_;
};

/// What follows points of this type, such as "Tricky" for 0x24; empty if that is not known.
std::string_view typeName(std::uint8_t type) noexcept;

/// An id as messages write it: "0x4A50E".
std::string idText(ObjectId id);

}  // namespace arcwalk::rom
