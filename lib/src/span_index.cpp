#include "span_index.h"

#include <algorithm>
#include <cfloat>
#include <numeric>
#include <utility>

namespace arcwalk::detail {

SpanIndex::SpanIndex(std::vector<float> ends) : ends_(std::move(ends)) {
    constexpr double bucketsPerSpan = 4;
    ends_.shrink_to_fit();
    const double buckets = bucketsPerSpan * static_cast<double>(ends_.size());
    if (ends_.back() > 0) {
        bucketsPerUnit_ = static_cast<float>(std::min<double>(buckets / ends_.back(), FLT_MAX));
    }
    firsts_.resize(bucketOf(ends_.back()) + 2);
    for (const float end : ends_) ++firsts_[bucketOf(end) + 1];
    std::partial_sum(firsts_.begin(), firsts_.end(), firsts_.begin());
    --firsts_.back();  // Read only as the last span that a search may give.
}

}  // namespace arcwalk::detail
