// Stands for your engine: a track, a walker and a branch picker that know nothing of arcwalk.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace game {

struct Vec {
    double x = 0;
    double y = 0;
};

/// Two to four control points.
using Bezier = std::vector<Vec>;

struct Pose {
    Vec position{};
    Vec heading{};  ///< A unit vector, or zero where the curve stands still.
};

/// Béziers laid end to end, measured with a table of chords.
class Track {
public:
    explicit Track(std::vector<Bezier> pieces);

    float length() const { return static_cast<float>(marks_.back().distance); }
    Pose at(float distance) const;

private:
    struct Mark {
        double distance;
        std::size_t piece;
        int chord;  ///< Which of the piece's chords ends here.
    };

    std::vector<Bezier> pieces_;
    std::vector<Mark> marks_;
};

/// Moves along a track at a steady pace.
struct Walker {
    const Track* track = nullptr;
    double unitsPerTick = 0;
    bool loops = false;
    bool paused = false;
    std::uint64_t clock = 0;

    float distance = 0;
    bool arrived = false;
    Pose pose{};  ///< Keeps its last heading where the track has none.

    void update(std::uint64_t ticks);
};

/// A place where tracks meet.
struct Junction {
    std::array<std::int32_t, 4> exits{};  ///< Negative where there is none.
    unsigned reverseOnly = 0;             ///< A bit for each exit.
};

/// The `choice`-th usable exit, or the last; one picked by `dice` if `choice` is negative; and -1
/// at a dead end.
std::int32_t pickExit(const Junction& junction, bool reversing, std::int32_t cameFrom, int choice,
                      std::uint64_t dice);

}  // namespace game
