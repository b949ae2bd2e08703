#pragma once

#include <vector>

#include "geometry/bezier.h"
#include "geometry/measure.h"
#include "lookup/table.h"

namespace arcwalk::detail {

/// A tolerance, shared out among the things that spend it. All but the last are distances.
struct Budget {
    double tolerance = 0;  ///< The whole.
    double fit = 0;        ///< For a span's cubics, and their rounding in float.
    double corner = 0;     ///< How far a span may run on, to own the float nearest its end.
    double measure = 0;    ///< For quadrature, as a share of each segment's size.
};

/// What a span stands for at one distance, or one term of its cubics: a position, a facing and the
/// segment's parameter.
struct Sample {
    Point position{};
    Point facing{};
    double t = 0;
};

/// Cuts segments, one after another, into the fewest spans that it can find within a budget.
template <AnyVec V>
class SpanFitter {
public:
    /// Starts with the span that owns distance 0. `scale` is the table's.
    SpanFitter(const Budget& budget, double scale, Point start, Point heading,
               std::size_t likelySpans);

    void add(const Bezier& bezier);

    /// Ends with the span that owns the whole length.
    void finish(Point end, Point heading);

    double length() const { return length_; }

    std::vector<Span<V>> spans;
    std::vector<SpanSource> sources;
    std::vector<SpanIndex::Extent> extents;

private:
    using Cubics = std::array<Sample, 4>;  // By powers of u.

    double tryPanel(const Bezier& bezier, const Panel<9>& panel, double allowedError);
    void addStraight(const Sample& end, double length, double tPerLength);
    void append(const Cubics& cubics, float centre, double length, double overrun);
    void keep(const Cubics& cubics, float centre, float end);

    Budget budget_;
    double scale_;
    double length_ = 0;
    double lost_ = 0;          // What rounding has left out of length_.
    std::uint32_t added_ = 0;  // How many segments, counting the one being added.
    double step_ = 1;          // The width in t to try next. It carries over to the next segment.
};

}  // namespace arcwalk::detail
