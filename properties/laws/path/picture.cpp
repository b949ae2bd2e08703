#include "laws/path/picture.h"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "laws/path/kind.h"
#include "trial/describe.h"

namespace arcwalk::properties::detail {
namespace {

constexpr int side = 560;
constexpr int margin = 70;

void drawCurve(std::ostream& svg, const Curve3& curve, const View& view) {
    for (const CurveSegment3& segment : curve.segments) {
        const std::vector<Vec3> points = pointsOf(segment);
        std::string rest;
        for (std::size_t i = 1; i < points.size(); ++i) rest += ' ' + view(points[i]);
        svg << "<path d='M" << view(segment.p0) << " L" << rest
            << "' stroke='#bbb' stroke-dasharray='3 4'/>\n"
            << "<path d='M" << view(segment.p0) << ' ' << "LQC"[points.size() - 2] << rest
            << "' stroke='#333' stroke-width='2'/>\n"
            << "<circle transform='translate(" << view(segment.end()) << ")' r='3' fill='#333'/>\n";
    }
    svg << "<text transform='translate(" << view(curve.segments[0].p0)
        << ")' x='-12' y='22' fill='#333'>start</text>\n";
}

// A ring and a dot, so that both show when they all but coincide.
void drawMark(std::ostream& svg, const Marks& marks, bool expected, const View& view) {
    const Point value = expected ? marks.expected : marks.actual;
    const char* colour = expected ? "#0072b2" : "#d55e00";
    const std::string at = view(marks.from ? *marks.from + value * (view.size / 8) : value);
    if (marks.from)
        svg << "<path d='M" << view(*marks.from) << " L" << at << "' stroke-width='2' stroke='"
            << colour << "'/>\n";
    const int row = side + (expected ? 8 : 32);
    for (const std::string& place : {at, "24," + std::to_string(row - 5)}) {
        svg << "<circle transform='translate(" << place << ")' "
            << (expected ? "r='8' stroke-width='2.5' stroke='" : "r='4' fill='") << colour
            << "'/>\n";
    }
    svg << "<text x='42' y='" << row << "' fill='" << colour << "'>"
        << (expected ? "expected " : "actual ") << (marks.from ? "facing " : "") << describe(value)
        << "</text>\n";
}

// A ring for each frame as it should be, and a dot for each as it was, joined in order.
void drawTrails(std::ostream& svg, const Marks& marks, const View& view) {
    svg << "<g stroke='#0072b2' opacity='.7'>\n";
    for (const Point p : marks.idealTrail)
        svg << "<circle transform='translate(" << view(p) << ")' r='5'/>\n";
    svg << "</g>\n<path stroke='#d55e00' d='M";
    for (const Point p : marks.trail) svg << ' ' << view(p);
    svg << "'/>\n<g fill='#d55e00'>\n";
    for (const Point p : marks.trail)
        svg << "<circle transform='translate(" << view(p) << ")' r='2.5'/>\n";
    svg << "</g>\n<text x='16' y='44' fill='#666'>Dots are its frames"
        << (marks.idealTrail.empty() ? "" : ", and rings are where speed × time puts them")
        << ".</text>\n";
}

}  // namespace

View::View(const std::vector<Point>& points) {
    Point low = points.front();
    Point high = low;
    for (const Point p : points) {
        for (const auto axis : axes_) {
            if (!std::isfinite(p.*axis)) continue;
            low.*axis = std::min(low.*axis, p.*axis);
            high.*axis = std::max(high.*axis, p.*axis);
        }
    }
    const Point spread = high - low;
    if (spread.z > std::min(spread.x, spread.y)) {
        name = spread.x < spread.y ? "y across, z up" : "x across, z up";
        axes_ = {spread.x < spread.y ? &Point::y : &Point::x, &Point::z, nullptr};
    }
    centre_ = (low + high) * 0.5;
    size = std::max(spread.*axes_[0], spread.*axes_[1]);
    if (size == 0) size = 1;
}

Point View::pixelOf(Point p) const {
    const Point at = (p - centre_) * ((side - 2 * margin) / size);
    return {side / 2.0 + at.*axes_[0], side / 2.0 - at.*axes_[1], 0};
}

std::string View::spell(Point pixel) {
    const auto whole = [](Real x) {
        return std::to_string(std::isfinite(x) ? std::lround(x) : -side);
    };
    return whole(pixel.x) + ',' + whole(pixel.y);
}

std::string drawScene(std::vector<Point> shown, const std::optional<Marks>& marks,
                      const std::function<void(std::ostream&, const View&)>& drawInput) {
    if (marks) shown.insert(shown.end(), marks->trail.begin(), marks->trail.end());
    if (marks && marks->isAnError && !marks->from)
        shown.insert(shown.end(), {marks->expected, marks->actual});
    const View view(shown);

    std::ostringstream svg;
    svg << "<svg xmlns='http://www.w3.org/2000/svg' width='" << side << "' height='" << side + 50
        << "' viewBox='0 0 " << side << ' ' << side + 50
        << "' fill='none' font-family='sans-serif' font-size='14'>\n<rect width='100%' "
           "height='100%' fill='white'/>\n"
        << "<text x='16' y='24' fill='#666'>" << view.name << "; its box is " << describe(view.size)
        << " wide or high</text>\n";
    drawInput(svg, view);
    if (marks && !marks->trail.empty()) drawTrails(svg, *marks, view);
    if (marks && marks->isAnError) {
        drawMark(svg, *marks, true, view);
        drawMark(svg, *marks, false, view);
    }
    svg << "</svg>\n";
    return svg.str();
}

// The true curve, or else the waypoints.
std::string drawPath(const Subject& subject, const Case& input, const std::optional<Marks>& marks) {
    if (input.curve.empty() || !std::isfinite(largestCoordinate(input.curve)) ||
        !admits(subject, input.curve))
        return "";
    const Curve3 curve = trueShapeOf(subject, input).value_or(TrueShape{input.curve}).curve;
    const std::vector<Vec3> shown = controlPointsOf(curve);
    return drawScene({shown.begin(), shown.end()}, marks,
                     [&](std::ostream& svg, const View& view) { drawCurve(svg, curve, view); });
}

}  // namespace arcwalk::properties::detail
