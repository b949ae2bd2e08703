#include "span_index.h"

#include <algorithm>
#include <cfloat>
#include <numeric>

namespace arcwalk::detail {

SpanIndex::SpanIndex(const std::vector<float>& ends) : ends_(ends.size()) {
    // Four buckets a span leave few crowded. A batch counts them in 32 bits.
    const double buckets = std::min(4 * static_cast<double>(ends.size()), 0x1p30);
    bucketsPerUnit_ = static_cast<float>(std::min<double>(buckets / ends.back(), FLT_MAX));
    std::ranges::transform(ends, ends_.begin(), bitsOf);
    firsts_.resize(bucketOf(ends.back()) + 2);
    for (const float end : ends) ++firsts_[bucketOf(end) + 1];
    std::partial_sum(firsts_.begin(), firsts_.end(), firsts_.begin());
    --firsts_.back();  // Read only as the last span that a search may give.
}

}  // namespace arcwalk::detail
