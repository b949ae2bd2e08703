#include "formats/plot.h"

#include <algorithm>
#include <array>

#include "formats/plot_panel.h"
#include "formats/plot_scene.h"
#include "formats/plot_view.h"

namespace arcwalk::formats {
namespace {

constexpr std::size_t maxLabelledPoints = 80;

constexpr std::string_view style = R"(<style>
text{font-family:Inter,'Segoe UI','Helvetica Neue','DejaVu Sans',sans-serif;fill:#dbe4f3}
.page{fill:#0b101b}.ground{fill:#111929;stroke:#222e47}
.grid{stroke:#1b2539}.rule{stroke:#222e47}.scale{fill:none;stroke:#93a1bb;stroke-width:1.5}
.title{font-size:24px;font-weight:600;fill:#fff}.row{font-size:13px}
.small{font-size:12px;fill:#93a1bb}.axis{font-size:10px;fill:#66769a}
.heading{font-size:11px;font-weight:600;letter-spacing:1.5px;fill:#7686a6}
.id{font-size:10px;fill:#8b9ab8;pointer-events:none}.middle{text-anchor:middle}.end{text-anchor:end}
.link{fill:none;stroke:currentColor;stroke-linecap:round;stroke-opacity:.88}
.backward{stroke-dasharray:2 5}
.arrow{fill:currentColor;pointer-events:none}
.point{fill:currentColor;stroke:#111929;stroke-width:.7}
.lone{fill:#111929;stroke:currentColor}
.link:hover,.point:hover,.lone:hover{stroke:#fff;stroke-width:3.5;stroke-opacity:1}
.glow,.route,.ring{fill:none;stroke-linecap:round;stroke-linejoin:round;pointer-events:none}
.glow{stroke:#fff;stroke-opacity:.16;stroke-width:12}.route{stroke:#fff;stroke-width:2.2}
.error{color:#ff5566}.warning{color:#ffd23f}.ring{stroke:currentColor;stroke-width:1.8}
.badge{fill:currentColor}.number{font-size:11px;font-weight:700;fill:#0b101b;pointer-events:none}
</style>
)";

/// A segment on the page, as a cubic.
struct Stroke {
    std::array<Pixel, 4> controls;

    Stroke(const CurveSegment3& segment, const View& view) {
        const bool isLine = segment.degree == CurveDegree::Linear;
        controls = {view(segment.p0), view(isLine ? segment.p0 : segment.p1),
                    view(isLine ? segment.p1 : segment.p2), view(segment.end())};
    }

    Pixel at(double t) const {
        const double u = 1 - t;
        return controls[0] * (u * u * u) + controls[1] * (3 * u * u * t) +
               controls[2] * (3 * u * t * t) + controls[3] * (t * t * t);
    }

    double roughLength() const { return (at(0.5) - at(0)).length() + (at(1) - at(0.5)).length(); }

    friend Svg& operator<<(Svg& svg, const Stroke& stroke) {
        const auto& [start, first, second, end] = stroke.controls;
        return svg << "M" << start << "C" << first << " " << second << " " << end;
    }
};

CurveSegment3 segmentOf(const Scene::Link& link) {
    return rom::linkCurve(*link.from, *link.to).segments.front();
}

Extent extentOf(const Scene& scene) {
    Extent extent;
    const auto include = [&](const CurveSegment3& segment) {
        const Curve3 curve{{segment}};
        for (int eighth = 0; eighth <= 8; ++eighth)
            extent.include(curve.at(0.125f * static_cast<float>(eighth)));
    };
    for (const Scene::Layer& layer : scene.layers) {
        for (const Scene::Point& entry : layer.points) extent.include(entry.point->position);
        for (const Scene::Link& link : layer.links) include(segmentOf(link));
    }
    if (scene.route) std::ranges::for_each(scene.route->curve.segments, include);
    return extent;
}

std::string hoverOf(const Scene::Point& entry) {
    const rom::CurvePoint& point = *entry.point;
    const Vec3 at = point.position;
    std::string text = rom::idText(point.id) + ": type " + typeText(point.type) + ", action " +
                       byteText(point.action) + "\nat " + floatText(at.x) + ", " + floatText(at.y) +
                       ", " + floatText(at.z);
    for (std::size_t slot = 0; slot < point.links.size(); ++slot) {
        if (!rom::isLink(point.links[slot])) continue;
        text += rom::isBackward(point, slot) ? "\nbackward to " : "\nforward to ";
        text += rom::idText(point.links[slot]);
    }
    for (const rom::Finding* finding : entry.findings) {
        text.append("\n").append(severityName(finding->severity)).append(": " + finding->message);
    }
    return text;
}

/// Draws the scene on the ground.
class Painter {
public:
    Painter(Svg& svg, const Scene& scene, const View& view)
        : svg_(svg), scene_(scene), view_(view) {}

    void paint() {
        if (scene_.route) drawRoute(*scene_.route, "glow");
        forEachLayer(&Painter::drawLinks);
        if (scene_.route) drawRouteAndArrows(*scene_.route);
        forEachLayer(&Painter::drawPoints);
        drawFaults();
        if (scene_.pointCount() <= maxLabelledPoints) drawIds();
    }

private:
    /// Marks shrink as the map fills up, so that they don't hide its links.
    double markSize() const {
        const auto points = static_cast<double>(scene_.pointCount() + 1);
        return std::clamp(54 / std::sqrt(points), 2.0, 4.4);
    }

    /// Outlines go first, small and faint, to lie under the paths.
    void forEachLayer(void (Painter::*draw)(const Scene::Layer&, double size)) {
        for (const bool outlines : {true, false}) {
            for (const Scene::Layer& layer : scene_.layers) {
                if (isOutline(layer.type) != outlines) continue;
                const double size = markSize() * (outlines ? 0.7 : 1.0);
                svg_ << "<g color='" << layer.colour << "' stroke-width='" << size / 2 << "'>\n";
                (this->*draw)(layer, size);
                svg_ << "</g>\n";
            }
        }
    }

    void drawLinks(const Scene::Layer& layer, double size) {
        for (const Scene::Link& link : layer.links) {
            const Stroke stroke(segmentOf(link), view_);
            svg_ << "<path class='link" << (link.forward ? "" : " backward") << "' d='" << stroke
                 << "'";
            svg_.close("path", rom::idText(link.from->id) + " to " + rom::idText(link.to->id) +
                                   (link.forward ? "" : ", open only to backward travel"));
            if (link.forward && !isOnRoute(link)) drawArrow(stroke, size);
        }
    }

    void drawPoints(const Scene::Layer& layer, double size) {
        for (const Scene::Point& entry : layer.points) {
            svg_.circle(view_(entry.point->position), size,
                        entry.isLone() ? "class='lone'" : "class='point'", hoverOf(entry));
        }
    }

    /// Past half way, so that the arrows of two opposite lanes don't meet. Only if there is room.
    void drawArrow(const Stroke& stroke, double markSize) {
        const double size = 1.5 + markSize;
        const Pixel heading = stroke.at(0.59) - stroke.at(0.57);
        if (stroke.roughLength() < 4 * size || heading.length() == 0) return;
        const Pixel ahead = heading * (size / heading.length());
        const Pixel aside = Pixel{-ahead.y, ahead.x} * 0.72;
        const Pixel middle = stroke.at(0.58);
        svg_ << "<path class='arrow' d='M" << middle + ahead << "L" << middle - ahead + aside << " "
             << middle - ahead * 0.5 << " " << middle - ahead - aside << "z'/>\n";
    }

    bool isOnRoute(const Scene::Link& link) const {
        return scene_.routeLinks.contains(std::minmax(link.from->id, link.to->id));
    }

    void drawRoute(const rom::Route& route, std::string_view look) {
        svg_ << "<path class='" << look << "' d='";
        for (const CurveSegment3& segment : route.curve.segments) svg_ << Stroke(segment, view_);
        svg_ << "'/>\n";
    }

    void drawRouteAndArrows(const rom::Route& route) {
        svg_ << "<g color='#fff'>\n";
        drawRoute(route, "route");
        for (const CurveSegment3& segment : route.curve.segments) {
            drawArrow(Stroke(segment, view_), markSize() + 1);
        }
        svg_.circle(view_(route.curve.segments.front().p0), 9, "class='route'");
        svg_ << "</g>\n";
    }

    void drawFaults() {
        // From last to first, so that an error's ring covers a warning's.
        for (std::size_t i = scene_.faults.size(); i-- > 0;) {
            const Scene::Fault& fault = scene_.faults[i];
            if (fault.point == nullptr) continue;
            svg_.circle(view_(fault.point->position), 9,
                        "class='ring " + std::string(severityName(fault.finding->severity)) + "'");
        }
        for (std::size_t i = 0; i < std::min(scene_.faults.size(), maxListedFaults); ++i) {
            const rom::CurvePoint* point = scene_.faults[i].point;
            if (point != nullptr) drawBadge(svg_, roomBeside(*point, {20, 20}), scene_, i);
        }
    }

    void drawIds() {
        for (const Scene::Layer& layer : scene_.layers) {
            for (const Scene::Point& entry : layer.points) {
                const std::string id = rom::idText(entry.point->id);
                const Pixel reach{14 + 3.2 * static_cast<double>(id.size()), 18};
                svg_.label(roomBeside(*entry.point, reach) + Pixel{0, 3.5}, "class='id middle'",
                           id);
            }
        }
    }

    /// Claims the place, on an ellipse around a point, that is clearest of all that is drawn.
    Pixel roomBeside(const rom::CurvePoint& point, Pixel reach) {
        if (occupied_.empty()) findOccupied();
        constexpr std::array<Pixel, 8> around{
            {{.7, -.7}, {-.7, -.7}, {.7, .7}, {-.7, .7}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
        const auto placeAt = [&](Pixel way) {
            return view_(point.position) + Pixel{way.x * reach.x, way.y * reach.y};
        };
        const auto clearance = [&](Pixel way) {
            const Pixel place = placeAt(way);
            double least = 1.0;
            for (const Pixel other : occupied_) {
                const Pixel gap = place - other;
                least = std::min(least, Pixel{gap.x / reach.x, gap.y / reach.y}.length());
            }
            return least;
        };
        const Pixel best = placeAt(std::ranges::max(around, {}, clearance));
        const Pixel side{reach.x / 2, 0};
        occupied_.insert(occupied_.end(),
                         {best - side, best, best + side, best + Pixel{0, 8}, best - Pixel{0, 8}});
        return best;
    }

    void findOccupied() {
        const int steps = scene_.pointCount() <= maxLabelledPoints ? 24 : 2;
        for (const Scene::Layer& layer : scene_.layers) {
            for (const auto& entry : layer.points)
                occupied_.push_back(view_(entry.point->position));
            for (const Scene::Link& link : layer.links) {
                const Stroke stroke(segmentOf(link), view_);
                for (int i = 1; i < steps; ++i) occupied_.push_back(stroke.at(1.0 * i / steps));
            }
        }
    }

    Svg& svg_;
    const Scene& scene_;
    const View& view_;
    std::vector<Pixel> occupied_;
};

std::string summaryOf(const Scene& scene) {
    std::size_t links = 0;
    for (const Scene::Layer& layer : scene.layers) {
        links += layer.links.size();
    }
    const std::size_t errors =
        std::ranges::count(scene.faults, rom::Severity::Error,
                           [](const auto& fault) { return fault.finding->severity; });
    return counted(scene.pointCount(), "curve point") + " · " + counted(links, "link") + " · " +
           counted(errors, "error") + " · " + counted(scene.faults.size() - errors, "warning") +
           " · seen from above";
}

}  // namespace

Result<std::string> plotSvg(std::span<const rom::Romlist> maps, const PlotOptions& options) {
    const Result<Scene> scene = sceneOf(maps, options);
    if (!scene) return scene.error();

    constexpr double gap = View::corner.x;
    constexpr Pixel panelCorner = {View::corner.x + View::width + gap, View::corner.y};
    Svg panel;
    const View view(extentOf(*scene), std::max(drawPanel(panel, panelCorner, *scene), 420.0));
    const Pixel page = panelCorner + Pixel{panelWidth + gap, view.height() + gap};

    Svg svg;
    svg << "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 " << page << "' width='" << page.x
        << "' height='" << page.y << "'>\n<title>" << xmlText(options.title) << "</title>\n"
        << style << "<rect class='page' width='100%' height='100%'/>\n";
    svg.label({gap, 46}, "class='title'", options.title);
    svg.label({gap, 70}, "class='small'", summaryOf(*scene));
    view.drawGround(svg);
    Painter(svg, *scene, view).paint();
    svg << std::move(panel).take() << "</svg>\n";
    return std::move(svg).take();
}

}  // namespace arcwalk::formats
