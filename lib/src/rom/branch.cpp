#include <algorithm>
#include <array>
#include <string>

#include <arcwalk/rom/branch.h>

#include "follow.h"

namespace arcwalk::rom {

std::uint64_t detail::splitMix(std::uint64_t& state) noexcept {
    std::uint64_t bits = state += 0x9E37'79B9'7F4A'7C15;
    bits = (bits ^ bits >> 30U) * 0xBF58'476D'1CE4'E5B9;
    bits = (bits ^ bits >> 27U) * 0x94D0'49BB'1331'11EB;
    return bits ^ bits >> 31U;
}

std::uint32_t Random::below(std::uint32_t count) noexcept {
    // Reducing 64 bits to under 32 leaves a bias of less than one part in 2^32.
    return count == 0 ? 0 : static_cast<std::uint32_t>(detail::splitMix(state) % count);
}

std::optional<Error> detail::checkPathIndex(int pathIndex) {
    if (pathIndex >= randomPath) return std::nullopt;
    return Error{ErrorCode::InvalidArgument,
                 "path index " + std::to_string(pathIndex) + " is below -1"};
}

Result<ObjectId> nextPoint(const CurvePoint& point, const Branch& branch, Random& random) {
    if (const auto error = detail::checkPathIndex(branch.pathIndex)) return *error;
    std::array<ObjectId, 4> candidates{};
    std::uint32_t count = 0;
    for (std::size_t slot = 0; slot < point.links.size(); ++slot) {
        const ObjectId link = point.links[slot];
        const Direction open = isBackward(point, slot) ? Direction::Backward : Direction::Forward;
        if (isLink(link) && open == branch.direction && link != branch.cameFrom) {
            candidates[count++] = link;
        }
    }
    if (count == 0) return noLink;
    if (branch.pathIndex == randomPath) return candidates[random.below(count)];
    return candidates[std::min(static_cast<std::uint32_t>(branch.pathIndex), count - 1)];
}

}  // namespace arcwalk::rom
