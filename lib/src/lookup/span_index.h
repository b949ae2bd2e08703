#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace arcwalk::detail {

/// Distances are never negative, so they can be compared by their bits, which is faster.
inline std::uint32_t bitsOf(float distance) { return std::bit_cast<std::uint32_t>(distance); }

/// The next distance up.
inline float floatAfter(float distance) { return std::bit_cast<float>(bitsOf(distance) + 1); }

/// Finds the span that owns a distance: a uniform bucket and one comparison, as a rule.
class SpanIndex {
public:
    SpanIndex() = default;

    /// `ends` holds the last distance of each span, rising to one above 0.
    explicit SpanIndex(const std::vector<float>& ends);

    /// Needs s from +0 to the last end.
    std::size_t find(float s) const {
        const std::uint32_t bits = bitsOf(s);
        const Bucket* own = &buckets_[bucketOf(s)];
        const std::size_t span = own->first + std::size_t{bits > own->firstEnd};
        if (bits > ends_[span]) [[unlikely]]
            return search(bits, span + 1, own[1].first);
        return span;
    }

    /// The same, trying `likely` first. That must be one of the spans. Where it is right, the
    /// processor can load that span before it knows s.
    std::uint32_t find(float s, std::uint32_t likely) const {
        if (likely > 0 && bitsOf(s) > ends_[likely - 1] && bitsOf(s) <= ends_[likely]) [[likely]]
            return likely;
        return static_cast<std::uint32_t>(find(s));
    }

    /// The last distance that a span owns.
    float end(std::size_t span) const { return std::bit_cast<float>(ends_[span]); }

    /// For a batch, which reads the buckets itself: two words each, with a spare one at the end.
    const std::int32_t* bucketWords() const {
        return reinterpret_cast<const std::int32_t*>(buckets_.data());
    }
    float bucketsPerUnit() const { return bucketsPerUnit_; }

private:
    struct Bucket {
        std::uint32_t first;     // The first span that reaches into it.
        std::uint32_t firstEnd;  // A copy of that span's end, which saves waiting on a load.
    };

    std::size_t bucketOf(float s) const {
        return static_cast<std::size_t>(static_cast<std::int64_t>(s * bucketsPerUnit_));
    }

    // A crowded bucket, as where tiny segments lie beside huge ones: bisection without branches.
    std::size_t search(std::uint32_t bits, std::size_t first, std::size_t last) const {
        for (std::size_t count = last - first + 1; count > 1; count -= count / 2) {
            first += (count / 2) & -static_cast<std::size_t>(bits > ends_[first + count / 2 - 1]);
        }
        return first;
    }

    float bucketsPerUnit_ = 0;
    std::vector<std::uint32_t> ends_;
    std::vector<Bucket> buckets_;
};

}  // namespace arcwalk::detail
