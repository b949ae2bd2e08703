// Lookups a vector at a time, on the best instruction set that the processor has.
#pragma once

#include <cstddef>
#include <span>

#include <arcwalk/detail/spans.h>

namespace arcwalk::detail {

/// Samples as many of the distances as fill whole vectors, and returns how many that was: none
/// without Highway, or in a table of over 8 GB. The caller does the rest one by one. Needs a path
/// with some length.
template <AnyVec V>
std::size_t sampleVectors(const Spans<V>& table, std::span<const float> distances, V* positions,
                          V* facings);

}  // namespace arcwalk::detail
