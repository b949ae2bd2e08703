#include <array>

#include "mistaken_walker.h"

namespace arcwalk::faults {
namespace {

using properties::detail::AnyPath;

template <class T>
T summed(T first, T second, T sound) {
    if (second == sound) return first;
    return first == sound ? second : first + (second - sound);
}

class SummedPath final : public AnyPath {
    using Parts = std::array<std::unique_ptr<AnyPath>, 3>;  // The first, the second and the sound.

    template <class Member, class... Given>
    auto sum(Member member, Given... given) {
        const auto of = [&](std::size_t i) { return (*parts_.at(i).*member)(given...); };
        if constexpr (std::is_same_v<decltype(of(0)), std::unique_ptr<AnyPath>>) {
            return std::make_unique<SummedPath>(Parts{of(0), of(1), of(2)});
        } else {
            return summed(of(0), of(1), of(2));
        }
    }

public:
    explicit SummedPath(Parts parts) : parts_(std::move(parts)) {}

    float length() override { return sum(&AnyPath::length); }
    Vec3 atDistance(float s) override { return sum(&AnyPath::atDistance, s); }
    Vec3 tangentAtDistance(float s) override { return sum(&AnyPath::tangentAtDistance, s); }
    float closestDistance(Vec3 point) override { return sum(&AnyPath::closestDistance, point); }
    float closestDistanceWithin(Vec3 point, float from, float to) override {
        return sum(&AnyPath::closestDistanceWithin, point, from, to);
    }
    std::unique_ptr<AnyPath> reversed() override { return sum(&AnyPath::reversed); }
    std::unique_ptr<AnyPath> slice(float from, float to) override {
        return sum(&AnyPath::slice, from, to);
    }

    void sampleMany(std::span<const float> distances, std::size_t room,
                    std::vector<Vec3>& positions, std::vector<Vec3>& facings) override {
        std::array at{positions, positions, positions};
        std::array ways{facings, facings, facings};
        for (std::size_t i = 0; i < 3; ++i)
            parts_.at(i)->sampleMany(distances, room, at.at(i), ways.at(i));
        for (std::size_t i = 0; i < positions.size(); ++i)
            positions[i] = summed(at[0][i], at[1][i], at[2][i]);
        for (std::size_t i = 0; i < facings.size(); ++i)
            facings[i] = summed(ways[0][i], ways[1][i], ways[2][i]);
    }

private:
    Parts parts_;
};

}  // namespace

properties::Subject summedPath(properties::Subject first, const properties::Subject& second) {
    const std::array calls{first.calls, second.calls, walkerFault("", "", {}).subject.calls};
    first.calls.path = [calls](const Curve3& curve) {
        return std::make_unique<SummedPath>(
            std::array{calls[0].path(curve), calls[1].path(curve), calls[2].path(curve)});
    };
    first.calls.splineAt = [calls](const auto&... given) {
        return summed(calls[0].splineAt(given...), calls[1].splineAt(given...),
                      calls[2].splineAt(given...));
    };
    return first;
}

}  // namespace arcwalk::faults
