#pragma once

#include <vector>

#include "geometry/bezier.h"
#include "geometry/measure.h"
#include "lookup/span.h"

namespace arcwalk::detail {

/// A tolerance, shared out among the things that spend it. All but the last are distances.
struct Budget {
    double tolerance = 0;  ///< The whole.
    double fit = 0;        ///< For a span's polynomial, and its rounding in float.
    double corner = 0;     ///< How far a span may run on, to own the float nearest its end.
    double measure = 0;    ///< For quadrature, as a share of each segment's size.
};

/// Cuts segments, one after another, into the fewest spans that it can find within a budget.
template <AnyVec V>
class SpanFitter {
public:
    /// Starts with the span that owns distance 0.
    SpanFitter(const Budget& budget, Point start, Point heading, std::size_t segmentCount);

    void add(const Bezier& bezier);

    /// Ends with the span that owns the whole length.
    void finish(Point end, Point heading);

    double length() const { return length_; }

    std::vector<Span<V>> spans;
    std::vector<SpanSource> sources;
    std::vector<float> ends;  ///< The last distance that each span owns.

private:
    double tryPanel(const Bezier& bezier, const Panel& panel, double allowedError);
    void addStraight(Point end, Point heading, double length, double t, double rate);
    void append(const Span<V>& span, SpanSource source, double length, double overrun);
    float centreOfNext(double length) const;

    Budget budget_;
    double length_ = 0;
    double lost_ = 0;          // What rounding has left out of length_.
    std::uint32_t added_ = 0;  // How many segments, counting the one being added.
    double step_ = 1;          // The width in t to try next. It carries over to the next segment.
};

}  // namespace arcwalk::detail
