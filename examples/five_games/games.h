// Five small games. Each plays itself, and returns what there was to see.
#pragma once

#include <string>
#include <vector>

#include <arcwalk/curve.h>

/// An arrow on the picture.
struct Snapshot {
    arcwalk::Vec2 position;
    arcwalk::Vec2 direction;
    bool highlighted = false;
};

/// A game, on a field of 360 by 220 with y down.
struct Scene {
    std::string title;
    std::vector<arcwalk::ArcLengthTable> paths;
    std::vector<Snapshot> snapshots{};
    std::string outcome{};
};

Scene towerDefence();
Scene rollerCoaster();
Scene patrol();
Scene race(const arcwalk::ArcLengthTable& track);
Scene railway();
