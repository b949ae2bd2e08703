#include "lookup/batch.h"

namespace arcwalk::detail {

template <AnyVec V>
std::size_t sampleVectors(const Spans<V>& /*table*/, std::span<const float> /*distances*/,
                          V* /*positions*/, V* /*facings*/) {
    return 0;
}

template std::size_t sampleVectors(const Spans<Vec2>&, std::span<const float>, Vec2*, Vec2*);
template std::size_t sampleVectors(const Spans<Vec3>&, std::span<const float>, Vec3*, Vec3*);

}  // namespace arcwalk::detail
