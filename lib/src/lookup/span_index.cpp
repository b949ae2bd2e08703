#include "lookup/span_index.h"

#include <algorithm>
#include <cfloat>
#include <cmath>

namespace arcwalk::detail {

SpanIndex::SpanIndex(const std::vector<float>& ends) : ends_(ends.size()) {
    // From 2.5 to 5 buckets a span leave few crowded. Multiplying by a power of two is exact, so a
    // distance falls in the same bucket under every rounding mode.
    const double mostBuckets = 5 * static_cast<double>(ends.size());
    const int exponent = std::min(std::ilogb(mostBuckets / ends.back()), FLT_MAX_EXP - 1);
    bucketsPerUnit_ = std::ldexp(1.0f, exponent);
    std::transform(ends.begin(), ends.end(), ends_.begin(), bitsOf);
    buckets_.resize(bucketOf(ends.back()) + 2);
    // Count the spans that end in each bucket, and then sum the counts.
    for (const float end : ends) ++buckets_[bucketOf(end) + 1].first;
    --buckets_.back().first;  // The spare bucket ends every search, so it names the last span.
    std::uint32_t endedBefore = 0;
    for (Bucket& bucket : buckets_) {
        endedBefore += bucket.first;
        bucket = {endedBefore, ends_[endedBefore]};
    }
}

}  // namespace arcwalk::detail
