#include "formats/plot_panel.h"

#include <algorithm>

namespace arcwalk::formats {
namespace {

constexpr std::size_t maxListedTypes = 24;
constexpr double rowHeight = 24;

class Panel {
public:
    Panel(Svg& svg, Pixel corner) : svg_(svg), at_(corner + Pixel{0, -rowHeight}) {}

    double bottom() const { return at_.y + rowHeight; }

    void drawTypes(const Scene& scene) {
        heading("TYPES", "POINTS");
        for (std::size_t i = 0; i < std::min(scene.layers.size(), maxListedTypes); ++i) {
            const Scene::Layer& layer = scene.layers[i];
            const Pixel key = row(typeText(layer.type), std::to_string(layer.points.size()));
            svg_ << "<g color='" << layer.colour << "' stroke-width='2'><path class='link' d='M"
                 << key - Pixel{11, 0} << "h22'/>";
            svg_.circle(key, 4, "class='point'");
            svg_ << "</g>\n";
        }
        more(scene.layers.size(), maxListedTypes);
    }

    /// Explains the marks that don't explain themselves, if the map has them.
    void drawKey(const Scene& scene) {
        bool hasLone = false;
        bool hasBackward = false;
        for (const Scene::Layer& layer : scene.layers) {
            hasLone = hasLone || std::ranges::any_of(layer.points, &Scene::Point::isLone);
            hasBackward = hasBackward || !std::ranges::all_of(layer.links, &Scene::Link::forward);
        }
        svg_ << "<g color='#93a1bb' stroke-width='2'>\n";
        if (hasLone) svg_.circle(row("A point with no links", "", "small"), 4, "class='lone'");
        if (hasBackward) {
            const Pixel key = row("A link that is backward only", "", "small");
            svg_ << "<path class='link backward' d='M" << key - Pixel{11, 0} << "h23'/>\n";
        }
        svg_ << "</g>\n";
    }

    void drawRoute(const rom::Route& route) {
        heading("ROUTE", "");
        const Pixel key = row("From " + rom::idText(route.points.front()),
                              counted(route.points.size() - 1, "link"));
        svg_ << "<path class='glow' d='M" << key - Pixel{7, 0} << "h14'/><path class='route' d='M"
             << key - Pixel{9, 0} << "h18'/>\n";
        remark("At " + rom::idText(route.points.back()) + " " + std::string(stopText(route.stop)));
    }

    void drawFaults(const Scene& scene) {
        heading("FINDINGS", "");
        for (std::size_t i = 0; i < std::min(scene.faults.size(), maxListedFaults); ++i) {
            const rom::Finding& finding = *scene.faults[i].finding;
            const auto id = finding.place.id;
            drawBadge(svg_, row(rom::ruleInfo(finding.rule).name, id ? rom::idText(*id) : ""),
                      scene, i);
        }
        more(scene.faults.size(), maxListedFaults);
    }

private:
    void heading(std::string_view left, std::string_view right) {
        at_.y += 40;
        svg_.label(at_, "class='heading'", left);
        if (!right.empty()) svg_.label(at_ + Pixel{panelWidth, 0}, "class='heading end'", right);
        svg_ << "<path class='rule' d='M" << at_ + Pixel{0, 9} << "h" << panelWidth << "'/>\n";
        at_.y += 8;
    }

    /// Returns where the row's key goes.
    Pixel row(std::string_view left, std::string_view right, const std::string& look = "row") {
        at_.y += rowHeight;
        svg_.label(at_ + Pixel{32, 0}, "class='" + look + "'", left);
        if (!right.empty()) svg_.label(at_ + Pixel{panelWidth, 0}, "class='small end'", right);
        return at_ + Pixel{11, -4.5};
    }

    void remark(std::string_view text) {
        at_.y += rowHeight - 2;
        svg_.label(at_, "class='small'", text);
    }

    void more(std::size_t count, std::size_t listed) {
        if (count == 0) remark("None");
        if (count > listed) remark("and " + std::to_string(count - listed) + " more");
    }

    Svg& svg_;
    Pixel at_;
};

}  // namespace

double drawPanel(Svg& svg, Pixel corner, const Scene& scene) {
    Panel panel(svg, corner);
    panel.drawTypes(scene);
    panel.drawKey(scene);
    if (scene.route) panel.drawRoute(*scene.route);
    panel.drawFaults(scene);
    return panel.bottom() - corner.y;
}

void drawBadge(Svg& svg, Pixel at, const Scene& scene, std::size_t fault) {
    const rom::Finding& finding = *scene.faults[fault].finding;
    svg.circle(at, 9, "class='badge " + std::string(severityName(finding.severity)) + "'",
               finding.message + "\n" + std::string(rom::ruleInfo(finding.rule).remedy));
    svg.label(at + Pixel{0, 4}, "class='number middle'", std::to_string(fault + 1));
}

}  // namespace arcwalk::formats
