#include <algorithm>
#include <cfloat>
#include <cmath>
#include <utility>

#include <arcwalk/detail/spans.h>

namespace arcwalk::detail {

SpanIndex::SpanIndex(std::vector<Extent> spans, std::size_t mostBuckets)
    : extents(std::move(spans)) {
    // Multiplying by a power of two is exact, so a distance falls in the same bucket under every
    // rounding mode.
    const int exponent = std::ilogb(static_cast<double>(mostBuckets) / extents.back().end);
    bucketsPerUnit = std::ldexp(1.0f, std::min(exponent, FLT_MAX_EXP - 1));
    const auto numberOf = [&](float s) { return static_cast<std::size_t>(s * bucketsPerUnit); };
    buckets.resize(numberOf(extents.back().end) + 2);
    // Count the spans that end in each bucket, and then sum the counts.
    for (const Extent& span : extents) ++buckets[numberOf(span.end) + 1].first;
    --buckets.back().first;  // The spare bucket ends every search, so it names the last span.
    std::uint32_t endedBefore = 0;
    for (Bucket& bucket : buckets) {
        endedBefore += bucket.first;
        bucket = {endedBefore, bitsOf(extents[endedBefore].end)};
    }
    extents.emplace_back();
    extents.shrink_to_fit();
}

}  // namespace arcwalk::detail
