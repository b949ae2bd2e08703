#include "formats/plot.h"

#include <algorithm>
#include <array>

#include "formats/plot_labels.h"
#include "formats/plot_panel.h"
#include "formats/plot_scene.h"
#include "formats/plot_side.h"
#include "formats/plot_view.h"

namespace arcwalk::formats {
namespace {

constexpr std::size_t maxLabelledPoints = 80;
constexpr std::size_t maxLabelledPathPoints = 400;

constexpr std::string_view style = R"(<style>
text{font-family:Inter,'Segoe UI','Helvetica Neue','DejaVu Sans',sans-serif;fill:#dbe4f3}
.page{fill:#0b101b}.ground{fill:#111929;stroke:#222e47}
.grid{stroke:#1b2539}.rule{stroke:#222e47}.scale{fill:none;stroke:#93a1bb;stroke-width:1.5}
.title{font-size:24px;font-weight:600;fill:#fff}.row{font-size:13px}
.small{font-size:12px;fill:#93a1bb}.axis{font-size:10px;fill:#66769a}
.heading{font-size:11px;font-weight:600;letter-spacing:1.5px;fill:#7686a6}
.id{font-size:10px;fill:#8b9ab8;stroke:#111929;stroke-width:2.5;paint-order:stroke;pointer-events:none}
.middle{text-anchor:middle}.end{text-anchor:end}
.link{fill:none;stroke:currentColor;stroke-linecap:round;stroke-opacity:.88}
.side{fill:none;stroke:currentColor;stroke-linecap:round;stroke-opacity:.8}
.backward{stroke-dasharray:2 5}
.tie{fill:none;stroke:currentColor;stroke-width:.7;stroke-opacity:.45;pointer-events:none}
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

Extent extentOf(const Scene& scene) {
    Extent extent;
    const auto include = [&](const CurveSegment3& segment) {
        const Curve3 curve{{segment}};
        for (int eighth = 0; eighth <= 8; ++eighth)
            extent.include(curve.at(0.125f * static_cast<float>(eighth)));
    };
    for (const Scene::Layer& layer : scene.layers) {
        for (const Scene::Point& entry : layer.points) extent.include(entry.point->position);
        for (const Scene::Link& link : layer.links) include(link.segment);
    }
    if (scene.route) std::ranges::for_each(scene.route->curve.segments, include);
    return extent;
}

std::string hoverOf(const Scene::Point& entry) {
    const rom::CurvePoint& point = *entry.point;
    const Vec3 at = point.position;
    std::string text = rom::idText(point.id) + ": type " + typeText(point.type) + ", action " +
                       byteText(point.action) + "\nat " + shortest(at.x) + ", " + shortest(at.y) +
                       ", " + shortest(at.z);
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
    Painter(Svg& svg, const Scene& scene, const View& view, bool showsIds)
        : svg_(svg), scene_(scene), view_(view), showsIds_(showsIds), labels_(view.clearGround()) {}

    void paint() {
        if (scene_.route) drawRoute(*scene_.route, "glow");
        forEachLayer(&Painter::drawLinks);
        if (scene_.route) drawRouteAndArrows(*scene_.route);
        forEachLayer(&Painter::drawPoints);
        svg_ << "<g color='#93a1bb'>\n";
        drawFaults();
        svg_ << "</g>\n";
        if (showsIds_) forEachLayer(&Painter::drawIds);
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
            const Stroke stroke(link.segment, view_);
            svg_ << "<path class='link" << (link.forward ? "" : " backward") << "' d='" << stroke
                 << "'";
            svg_.close("path", rom::idText(link.from->id) + " to " + rom::idText(link.to->id) +
                                   (link.forward ? "" : ", open only to backward travel"));
            if (link.forward && !isOnRoute(link)) drawArrow(stroke, size);
            // A camera's curve passes beside its points.
            if (link.segment.p0 != link.from->position || link.segment.end() != link.to->position) {
                drawTie(view_(link.from->position), view_(link.to->position));
            }
            const double steps = showsIds_ ? std::clamp(stroke.roughLength() / 6, 2.0, 100.0) : 2;
            for (int i = 1; i < steps; ++i) labels_.avoid(stroke.at(i / steps));
        }
    }

    void drawPoints(const Scene::Layer& layer, double size) {
        for (const Scene::Point& entry : layer.points) {
            svg_.circle(view_(entry.point->position), size,
                        entry.isLone() ? "class='lone'" : "class='point'", hoverOf(entry));
            labels_.keepClear({view_(entry.point->position), {size, size}});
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
        labels_.keepClear({view_(route.curve.segments.front().p0), {10, 10}});
        svg_ << "</g>\n";
    }

    void drawFaults() {
        // From last to first, so that an error's ring covers a warning's.
        for (std::size_t i = scene_.faults.size(); i-- > 0;) {
            const Scene::Fault& fault = scene_.faults[i];
            if (fault.point == nullptr) continue;
            svg_.circle(view_(fault.point->position), 9,
                        "class='ring " + std::string(severityName(fault.finding->severity)) + "'");
            labels_.keepClear({view_(fault.point->position), {9, 9}});
        }
        for (std::size_t i = 0; i < std::min(scene_.faults.size(), maxListedFaults); ++i) {
            const rom::CurvePoint* point = scene_.faults[i].point;
            if (point == nullptr) continue;
            if (const auto at = roomBeside(*point, {9.5, 9.5}, 9.5))
                drawBadge(svg_, *at, scene_, i);
        }
    }

    void drawIds(const Scene::Layer& layer, double /*size*/) {
        for (const Scene::Point& entry : layer.points) {
            const std::string id = rom::idText(entry.point->id);
            const Pixel half{1 + 3.4 * static_cast<double>(id.size()), 6};
            if (const auto at = roomBeside(*entry.point, half, markSize() + 1)) {
                svg_.label(*at + Pixel{0, 3.5}, "class='id middle'", id);
            }
        }
    }

    /// The centre of a label for a point, if there is room. One that is far off is tied to it.
    std::optional<Pixel> roomBeside(const rom::CurvePoint& point, Pixel half, double gap) {
        const Pixel anchor = view_(point.position);
        const std::optional<Box> box = labels_.place(anchor, half, gap);
        if (!box) return std::nullopt;
        const Pixel edge = box->nearestTo(anchor);
        if ((edge - anchor).length() > 15) drawTie(anchor, edge);
        return box->centre;
    }

    void drawTie(Pixel from, Pixel to) {
        svg_ << "<path class='tie' d='M" << from << "L" << to << "'/>\n";
    }

    Svg& svg_;
    const Scene& scene_;
    const View& view_;
    bool showsIds_;
    Labels labels_;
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
           " · seen from above, and from the side" +
           (scene.mixesOrigins
                ? " · maps overlaid where --world has not placed them, without their links"
                : "");
}

}  // namespace

Result<std::string> plotSvg(std::span<const rom::Romlist> maps, const PlotOptions& options) {
    const Result<Scene> scene = sceneOf(maps, options);
    if (!scene) return scene.error();

    constexpr double gap = View::corner.x;
    constexpr Pixel panelCorner = {View::corner.x + View::width + gap, View::corner.y};
    Svg panel;
    const View view(extentOf(*scene), std::max(drawPanel(panel, panelCorner, *scene), 420.0));
    const Pixel page =
        panelCorner + Pixel{panelWidth + gap, view.height() + gap / 2 + sideHeight + gap};

    Svg svg;
    svg << "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 " << page << "' width='" << page.x
        << "' height='" << page.y << "'>\n<title>" << xmlText(options.title) << "</title>\n"
        << style << "<rect class='page' width='100%' height='100%'/>\n";
    svg.label({gap, 46}, "class='title'", options.title);
    svg.label({gap, 70}, "class='small'", summaryOf(*scene));
    view.drawGround(svg);
    const bool showsIds =
        scene->pointCount() <= (options.path ? maxLabelledPathPoints : maxLabelledPoints);
    Painter(svg, *scene, view, showsIds).paint();
    drawSide(svg, View::corner.y + view.height() + gap / 2, *scene, view);
    svg << std::move(panel).take() << "</svg>\n";
    return std::move(svg).take();
}

}  // namespace arcwalk::formats
