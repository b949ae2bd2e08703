#include "formats/plot_scene.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

#include "formats/text.h"

namespace arcwalk::formats {
namespace {

// Red and yellow are kept for findings, and white for the route.
constexpr auto palette = std::to_array<std::string_view>(
    {"#4cc9f0", "#7ee081", "#c792ff", "#ff9f5a", "#ff8ac9", "#6f93ff", "#2fd6b5", "#cfe36b",
     "#d9b99b", "#a8dcff", "#d65fe0", "#3fa860", "#ffc9d6", "#b08a3e"});
constexpr std::string_view outlineColour = "#5a6b8a";

bool leadsForwardTo(const rom::CurvePoint& point, rom::ObjectId target) {
    for (std::size_t slot = 0; slot < point.links.size(); ++slot) {
        if (point.links[slot] == target && !rom::isBackward(point, slot)) return true;
    }
    return false;
}

class SceneBuilder {
public:
    SceneBuilder(Scene& scene, const PlotOptions& options) : scene_(scene), options_(options) {}

    /// Findings and points are both in file order, so one pass pairs them.
    void addRecords(std::span<const rom::Romlist> maps) {
        const rom::CurvePoint* nextPoint = scene_.network.points().data();
        auto finding = scene_.findings.cbegin();
        for (std::size_t map = 0; map < maps.size(); ++map) {
            std::size_t offset = 0;
            for (const rom::Object& object : maps[map].objects) {
                Scene::Point entry{rom::toCurvePoint(object) ? nextPoint++ : nullptr};
                for (; finding != scene_.findings.cend() && finding->place.map == map &&
                       finding->place.offset == offset;
                     ++finding) {
                    addFinding(*finding, entry);
                }
                if (isShown(entry.point)) addPoint(std::move(entry));
                offset += object.size();
            }
        }
    }

    void finish() {
        for (auto& [type, layer] : layers_) scene_.layers.push_back(std::move(layer));
        std::ranges::stable_sort(scene_.layers, std::greater{},
                                 [](const Scene::Layer& layer) { return layer.points.size(); });
        std::size_t used = 0;
        for (Scene::Layer& layer : scene_.layers) {
            layer.colour = isOutline(layer.type) ? outlineColour : palette[used++ % palette.size()];
        }
        std::ranges::stable_sort(scene_.faults, {},
                                 [](const Scene::Fault& fault) { return fault.finding->severity; });
    }

    bool isWanted(const rom::CurvePoint& point) const {
        return options_.types.empty() || std::ranges::count(options_.types, point.type) > 0;
    }

private:
    bool isShown(const rom::CurvePoint* point) const {
        if (point == nullptr || !isWanted(*point)) return false;
        const Vec3 at = point->position;
        return std::isfinite(at.x) && std::isfinite(at.y) && std::isfinite(at.z);
    }

    void addFinding(const rom::Finding& finding, Scene::Point& entry) {
        const rom::CurvePoint* point = finding.place.id ? entry.point : nullptr;
        if (point != nullptr && !isWanted(*point)) return;
        if (point != nullptr) entry.findings.push_back(&finding);
        if (finding.severity == rom::Severity::Note) return;
        scene_.faults.push_back({&finding, isShown(point) ? point : nullptr});
    }

    void addPoint(Scene::Point entry) {
        const rom::CurvePoint& point = *entry.point;
        Scene::Layer& layer = layers_[point.type];
        layer.type = point.type;
        layer.points.push_back(std::move(entry));
        for (std::size_t slot = 0; slot < point.links.size(); ++slot) {
            const rom::CurvePoint* other = scene_.network.find(point.links[slot]);
            const auto earlier = std::span(point.links).first(slot);
            if (!isShown(other) || std::ranges::count(earlier, other->id) > 0) continue;
            if (leadsForwardTo(point, other->id)) {
                layer.links.push_back({&point, other});
            } else if (!leadsForwardTo(*other, point.id)) {
                layer.links.push_back({other, &point, false});
            }
        }
    }

    Scene& scene_;
    const PlotOptions& options_;
    std::map<std::uint8_t, Scene::Layer> layers_;
};

}  // namespace

std::size_t Scene::pointCount() const {
    std::size_t count = 0;
    for (const Layer& layer : layers) count += layer.points.size();
    return count;
}

Result<Scene> sceneOf(std::span<const rom::Romlist> maps, const PlotOptions& options) {
    Scene scene;
    scene.network = rom::Network(maps);
    if (options.route) {
        Result<rom::Route> route = rom::route(scene.network, *options.route);
        if (!route) return route.error();
        for (std::size_t i = 1; i < route->points.size(); ++i) {
            scene.routeLinks.insert(std::minmax(route->points[i - 1], route->points[i]));
        }
        scene.route = std::move(*route);
    }
    SceneBuilder builder(scene, options);
    const auto isWanted = [&](const rom::CurvePoint& point) { return builder.isWanted(point); };
    if (!options.types.empty() && std::ranges::none_of(scene.network.points(), isWanted)) {
        std::string types;
        for (const auto type : options.types)
            types += (types.empty() ? "" : " or ") + byteText(type);
        return Error{ErrorCode::NotFound, "there is no curve point of type " + types};
    }
    scene.findings = rom::check(maps);
    builder.addRecords(maps);
    builder.finish();
    return scene;
}

std::string typeText(std::uint8_t type) {
    const std::string_view name = rom::typeName(type);
    return byteText(type).append(name.empty() ? "" : " ").append(name);
}

}  // namespace arcwalk::formats
