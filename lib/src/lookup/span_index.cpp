#include "lookup/span_index.h"

#include <algorithm>
#include <cfloat>

namespace arcwalk::detail {

SpanIndex::SpanIndex(const std::vector<float>& ends) : ends_(ends.size()) {
    // Three buckets a span leave few crowded.
    const double buckets = 3 * static_cast<double>(ends.size());
    bucketsPerUnit_ = static_cast<float>(std::min<double>(buckets / ends.back(), FLT_MAX));
    std::ranges::transform(ends, ends_.begin(), bitsOf);
    buckets_.resize(bucketOf(ends.back()) + 2);
    for (const float end : ends) ++buckets_[bucketOf(end) + 1].first;
    --buckets_.back().first;  // That one is read only as the last span that a search may give.
    std::uint32_t endedBefore = 0;
    for (Bucket& bucket : buckets_) {
        endedBefore += bucket.first;
        bucket = {endedBefore, ends_[endedBefore]};
    }
}

}  // namespace arcwalk::detail
