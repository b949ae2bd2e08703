#include "formats/plot_scene.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "formats/text.h"

namespace arcwalk::formats {
namespace {

/// A type's colour is the same on every plot. Red and yellow are kept for findings, and white for
/// the route. The disc's types have colours chosen to differ from those of their usual company.
std::string colourOf(std::uint8_t type) {
    constexpr auto chosen = std::to_array<std::pair<int, std::string_view>>(
        {{0x00, "#d9b99b"}, {0x01, "#cfe36b"}, {0x02, "#c792ff"}, {0x03, "#ff8ac9"},
         {0x07, "#6f93ff"}, {0x08, "#2fd6b5"}, {0x09, "#ff9f5a"}, {0x0C, "#b08a3e"},
         {0x15, "#a8dcff"}, {0x17, "#ffc9d6"}, {0x19, "#e8a33d"}, {0x1A, "#b6f5e4"},
         {0x1B, "#ffd9b8"}, {0x1C, "#9c7a9e"}, {0x1F, "#d65fe0"}, {0x23, "#7ee081"},
         {0x24, "#4cc9f0"}, {0x26, "#5a6b8a"}, {0x27, "#3fa860"}, {0x28, "#f0875f"},
         {0x2A, "#5ee6d0"}});
    for (const auto& [known, colour] : chosen) {
        if (known == type) return std::string(colour);
    }
    return "hsl(" + std::to_string(70 + type * 97 % 256) + ",60%,66%)";
}

class SceneBuilder {
public:
    SceneBuilder(Scene& scene, const PlotOptions& options) : scene_(scene), options_(options) {
        if (!options.path) return;
        for (Path& path : pathsOf(scene.network)) {
            if (std::ranges::count(path.points, scene.network.find(*options.path)) > 0)
                path_ = std::move(path.points);
        }
    }

    void build() {
        for (const rom::Finding& finding : scene_.findings) addFinding(finding);
        for (const rom::CurvePoint& point : scene_.network.points()) {
            if (isShown(&point)) addPoint(point);
        }
        for (auto& [type, layer] : layers_) scene_.layers.push_back(std::move(layer));
        std::ranges::stable_sort(scene_.layers, std::greater{},
                                 [](const Scene::Layer& layer) { return layer.points.size(); });
        std::ranges::stable_sort(scene_.faults, {},
                                 [](const Scene::Fault& fault) { return fault.finding->severity; });
    }

    bool isWanted(const rom::CurvePoint& point) const {
        if (options_.path && !std::ranges::binary_search(path_, &point)) return false;
        return options_.types.empty() || std::ranges::count(options_.types, point.type) > 0;
    }

private:
    bool isShown(const rom::CurvePoint* point) const {
        return point != nullptr && isWanted(*point) && isFinite(point->position);
    }

    void addFinding(const rom::Finding& finding) {
        const rom::CurvePoint* point = scene_.network.pointAt(finding.place);
        if (point != nullptr ? !isWanted(*point) : options_.path.has_value()) return;
        findingsAt_[point].push_back(&finding);
        if (finding.severity == rom::Severity::Note) return;
        scene_.faults.push_back({&finding, isShown(point) ? point : nullptr});
    }

    void addPoint(const rom::CurvePoint& point) {
        if (firstShown_ == nullptr) firstShown_ = &point;
        scene_.mixesOrigins |= !scene_.network.shareAnOrigin(firstShown_, &point);
        Scene::Layer& layer = layers_[point.type];
        if (layer.points.empty()) layer = {point.type, colourOf(point.type)};
        layer.points.push_back({&point, findingsAt_[&point]});
        for (const Link& link : linksOf(scene_.network, point)) {
            if (!isShown(link.from) || !isShown(link.to) ||
                !scene_.network.shareAnOrigin(link.from, link.to))
                continue;
            layer.links.push_back(
                {link, rom::followedCurve(scene_.network, *link.from, *link.to).segments.front()});
        }
    }

    Scene& scene_;
    const PlotOptions& options_;
    const rom::CurvePoint* firstShown_ = nullptr;
    std::vector<const rom::CurvePoint*> path_;
    std::map<const rom::CurvePoint*, std::vector<const rom::Finding*>> findingsAt_;
    std::map<std::uint8_t, Scene::Layer> layers_;
};

}  // namespace

std::size_t Scene::pointCount() const {
    std::size_t count = 0;
    for (const Layer& layer : layers) count += layer.points.size();
    return count;
}

Result<Scene> sceneOf(std::span<const rom::Romlist> maps, const PlotOptions& options) {
    Scene scene{Atlas(maps, options.placed)};
    if (options.route) {
        Result<rom::Route> route = rom::route(scene.network, *options.route);
        if (!route) return route.error();
        for (std::size_t i = 1; i < route->points.size(); ++i) {
            const rom::ObjectId from = route->points[i - 1];
            const rom::ObjectId to = route->points[i];
            if (!scene.network.shareAnOrigin(scene.network.find(from), scene.network.find(to)))
                return Error{.message = "the route " + Atlas::crossingText(to)};
            scene.routeLinks.insert(std::minmax(from, to));
        }
        scene.route = std::move(*route);
    }
    if (options.path && scene.network.find(*options.path) == nullptr) {
        return Error{ErrorCode::NotFound, "there is no curve point " + rom::idText(*options.path)};
    }
    SceneBuilder builder(scene, options);
    const auto isWanted = [&](const rom::CurvePoint& point) { return builder.isWanted(point); };
    if (!options.types.empty() && std::ranges::none_of(scene.network.points(), isWanted)) {
        std::string types;
        for (const auto type : options.types)
            types += (types.empty() ? "" : " or ") + byteText(type);
        return Error{ErrorCode::NotFound, "there is no curve point of type " + types +
                                              (options.path ? " on that path" : "")};
    }
    scene.findings = rom::check(maps);
    builder.build();
    return scene;
}

}  // namespace arcwalk::formats
