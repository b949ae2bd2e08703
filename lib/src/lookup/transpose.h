// Loads scattered records into vectors, a record a lane. It has no include guard: it is included
// in a namespace for each instruction set.

#if HWY_TARGET == HWY_SCALAR

template <class D>
HWY_INLINE std::array<hn::Vec<D>, 4> loadFour(D d, const hn::TFromD<D>* base,
                                              const std::int32_t* offsets) {
    const auto* record = base + offsets[0];
    return {hn::Set(d, record[0]), hn::Set(d, record[1]), hn::Set(d, record[2]),
            hn::Set(d, record[3])};
}

#else

// Four fields of one record in the first 128 bits, of the record four later in the next, and so on.
template <class D>
HWY_INLINE hn::Vec<D> loadRow(D d, const hn::TFromD<D>* base, const std::int32_t* offsets) {
    if constexpr (hn::MaxLanes(D{}) == 4) {
        return hn::LoadU(d, base + offsets[0]);
    } else {
        const hn::Half<D> half;
        return hn::Combine(d, loadRow(half, base, offsets + hn::MaxLanes(half)),
                           loadRow(half, base, offsets));
    }
}

// Four fields from each `base + offsets[lane]`. Transposing is several times faster than gathering.
template <class D>
HWY_INLINE std::array<hn::Vec<D>, 4> loadFour(D d, const hn::TFromD<D>* base,
                                              const std::int32_t* offsets) {
    const auto row0 = loadRow(d, base, offsets);
    const auto row1 = loadRow(d, base, offsets + 1);
    const auto row2 = loadRow(d, base, offsets + 2);
    const auto row3 = loadRow(d, base, offsets + 3);
    const auto evenLow = hn::InterleaveLower(d, row0, row2);
    const auto oddLow = hn::InterleaveLower(d, row1, row3);
    const auto evenHigh = hn::InterleaveUpper(d, row0, row2);
    const auto oddHigh = hn::InterleaveUpper(d, row1, row3);
    return {hn::InterleaveLower(d, evenLow, oddLow), hn::InterleaveUpper(d, evenLow, oddLow),
            hn::InterleaveLower(d, evenHigh, oddHigh), hn::InterleaveUpper(d, evenHigh, oddHigh)};
}

#endif
