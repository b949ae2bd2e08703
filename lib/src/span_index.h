#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace arcwalk::detail {

/// Finds the span that owns a distance: a uniform bucket and one comparison, as a rule.
class SpanIndex {
public:
    SpanIndex() = default;

    /// `ends` holds the last distance of each span, rising.
    explicit SpanIndex(std::vector<float> ends);

    /// Needs s from 0 to the last end.
    std::uint32_t find(float s) const {
        const std::size_t bucket = bucketOf(s);
        std::uint32_t span = firsts_[bucket];
        span += s > ends_[span] ? 1U : 0U;
        if (s > ends_[span]) [[unlikely]]
            return search(s, span + 1, firsts_[bucket + 1]);
        return span;
    }

private:
    std::size_t bucketOf(float s) const {
        return static_cast<std::size_t>(static_cast<std::int64_t>(s * bucketsPerUnit_));
    }

    // A crowded bucket, as where tiny segments lie beside huge ones: bisection without branches.
    std::uint32_t search(float s, std::uint32_t first, std::uint32_t last) const {
        for (std::uint32_t count = last - first + 1; count > 1; count -= count / 2) {
            first += s > ends_[first + count / 2 - 1] ? count / 2 : 0;
        }
        return first;
    }

    float bucketsPerUnit_ = 0;
    std::vector<float> ends_;
    std::vector<std::uint32_t> firsts_;  // For each bucket, how many spans end before it.
};

}  // namespace arcwalk::detail
