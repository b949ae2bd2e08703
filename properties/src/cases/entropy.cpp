#include <arcwalk/properties/generators.h>

namespace arcwalk::properties {

std::uint64_t Entropy::upTo(std::uint64_t most) {
    std::uint64_t bits = 0;
    if (bytes_) {
        // As few bytes as the choice needs, so that a mutation changes one choice.
        for (std::uint64_t rest = most; rest != 0 && !bytes_->empty(); rest >>= 8U) {
            bits = bits << 8U | bytes_->front();
            bytes_ = bytes_->subspan(1);
        }
    } else {  // SplitMix64.
        bits = state_ += 0x9E37'79B9'7F4A'7C15;
        bits = (bits ^ bits >> 30U) * 0xBF58'476D'1CE4'E5B9;
        bits = (bits ^ bits >> 27U) * 0x94D0'49BB'1331'11EB;
        bits ^= bits >> 31U;
    }
    return most == UINT64_MAX ? bits : bits % (most + 1);
}

}  // namespace arcwalk::properties
