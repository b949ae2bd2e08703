// The fields of an aggregate, without a list of them that could fall behind.
#pragma once

#include <cstddef>

namespace arcwalk::properties::detail {

struct AnyField {
    template <class T>
    operator T() const;
};

template <class T, class... Fields>
constexpr std::size_t fieldCount() {
    if constexpr (requires { T{Fields{}..., AnyField{}}; }) {
        return fieldCount<T, Fields..., AnyField>();
    } else {
        return sizeof...(Fields);
    }
}

/// Calls `visit` once, with every field. Give another count of fields a line here.
template <class T, class Visit>
void withFields(T& value, Visit&& visit) {
    constexpr std::size_t count = fieldCount<T>();
#define IF_COUNT_IS(size, ...)       \
    if constexpr (count == (size)) { \
        auto& [__VA_ARGS__] = value; \
        return visit(__VA_ARGS__);   \
    }
    IF_COUNT_IS(2, a, b)
    IF_COUNT_IS(3, a, b, c)
    IF_COUNT_IS(4, a, b, c, d)
    IF_COUNT_IS(5, a, b, c, d, e)
    IF_COUNT_IS(6, a, b, c, d, e, f)
    IF_COUNT_IS(7, a, b, c, d, e, f, g)
    IF_COUNT_IS(8, a, b, c, d, e, f, g, h)
    IF_COUNT_IS(9, a, b, c, d, e, f, g, h, i)
    IF_COUNT_IS(10, a, b, c, d, e, f, g, h, i, j)
    IF_COUNT_IS(11, a, b, c, d, e, f, g, h, i, j, k)
    IF_COUNT_IS(12, a, b, c, d, e, f, g, h, i, j, k, l)
    IF_COUNT_IS(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
    IF_COUNT_IS(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
#undef IF_COUNT_IS
    static_assert(count >= 2 && count <= 14);
}

}  // namespace arcwalk::properties::detail
