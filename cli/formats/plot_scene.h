// What a plot shows, before any of it has a place on the page.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <arcwalk/rom/check.h>
#include <arcwalk/rom/route.h>

#include "formats/atlas.h"
#include "formats/paths.h"
#include "formats/plot.h"

namespace arcwalk::formats {

struct Scene {
    struct Point {
        const rom::CurvePoint* point = nullptr;
        std::vector<const rom::Finding*> findings{};

        bool isLone() const { return std::ranges::none_of(point->links, rom::isLink); }
    };

    struct Link : formats::Link {
        CurveSegment3 segment{};
    };

    /// The points of one type, and the links that leave them.
    struct Layer {
        std::uint8_t type = 0;
        std::string colour{};
        std::vector<Point> points{};
        std::vector<Link> links{};
    };

    /// An error or a warning. One without a point is listed, but cannot be marked.
    struct Fault {
        const rom::Finding* finding = nullptr;
        const rom::CurvePoint* point = nullptr;
    };

    Atlas network;
    std::vector<rom::Finding> findings{};
    std::vector<Layer> layers{};  ///< Largest first.
    std::vector<Fault> faults{};  ///< Errors first.
    std::optional<rom::Route> route{};
    std::set<std::pair<rom::ObjectId, rom::ObjectId>> routeLinks{};  ///< The lower id first.
    bool mixesOrigins = false;  ///< Some maps lie over others, and links between them are left out.

    /// How many points are shown.
    std::size_t pointCount() const;
};

/// The first this many faults are numbered and listed.
inline constexpr std::size_t maxListedFaults = 12;

/// The errors are plotSvg's. A scene points into itself, so move it and never copy it.
Result<Scene> sceneOf(std::span<const rom::Romlist> maps, const PlotOptions& options);

/// Whether points of this type bound an area, and are no path.
constexpr bool isOutline(std::uint8_t type) { return type == 0x26; }

}  // namespace arcwalk::formats
