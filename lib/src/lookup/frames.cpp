// The table's spans are cut into keys, each so short that turning its attitude straight to the
// facing found is as good as following the curve there. Angles are in whole turns.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <string>
#include <utility>
#include <vector>

#include <arcwalk/frames.h>

#include "geometry/circle.h"
#include "lookup/table.h"
#include "lookup/transport.h"
#include "portable.h"

namespace arcwalk {
namespace {

using namespace detail;

// The attitude at one distance, which serves from there to the next key. It is a cache line.
struct Key {
    Lanes facing;
    Lanes up;    // With its roll.
    Lanes side;  // Where up would be after another quarter turn.
    std::uint32_t span;
    double rollPerUnit = 0;
};

Point toPoint(Lanes a) { return {a[0], a[1], a[2]}; }

Lanes dotInEachLane(Lanes a, Lanes b) {
    const Lanes products = a * b;
    return pick<0>(products) + pick<1>(products) + pick<2>(products);
}

// Up, rolled about the facing.
Point rolled(Attitude attitude, double turns) {
    const Point by = onCircle(turns - std::floor(turns));
    return attitude.up * by.x + cross(attitude.facing, attitude.up) * by.y;
}

ARCWALK_NOINLINE Lanes rolledFar(const Key& key, double turns) {
    return toLanes(rolled({toPoint(key.facing), toPoint(key.up)}, turns));
}

// A key's up, rolled further. Up to half a radian, four terms of each series are as exact as a
// float: the cosine's are in lane 0, and those of sine / angle in lane 1.
Lanes rolled(const Key& key, double turns) {
    if (std::abs(turns) > 0.5 / radiansPerTurn) [[unlikely]]
        return rolledFar(key, turns);
    const auto x = static_cast<float>(turns * radiansPerTurn);
    const Lanes angle{x, x, x, x};
    const Lanes q = angle * angle;
    const Lanes series =
        Lanes{1, 1} - q * (Lanes{1.0f / 2, 1.0f / 6} -
                           q * (Lanes{1.0f / 24, 1.0f / 120} - q * Lanes{1.0f / 720, 1.0f / 5040}));
    return key.up * pick<0>(series) + key.side * angle * pick<1>(series);
}

// The least roll that brings up to `wanted`. Each round adds the sine of the angle that is left,
// which cubes the error, so five are enough from a quarter turn away.
double rollTo(Attitude attitude, Point wanted) {
    double turns = dot(attitude.up, wanted) < 0 ? 0.5 : 0;
    for (int round = 0; round < 5; ++round) {
        turns += dot(cross(rolled(attitude, turns), wanted), attitude.facing) / radiansPerTurn;
    }
    return turns > 0.5 ? turns - 1 : turns;
}

// Its up is as near to the hint as it can be.
Attitude levelled(Point facing, Point hint) {
    for (const Point up : {std::isfinite(norm(hint)) ? unit(hint) : Point{}, Point{0, 1, 0}}) {
        const Point across = up - facing * dot(up, facing);
        if (norm(across) > 1e-7) return {facing, unit(across)};
    }
    return {facing, {0, 0, 1}};
}

std::optional<Error> checkRolls(std::span<const float> rolls, const Table<Vec3>& table) {
    const std::size_t joints = table.joints.size();
    if (!rolls.empty() && rolls.size() != joints && !(table.closed && rolls.size() + 1 == joints)) {
        return Error{ErrorCode::InvalidArgument, "there are " + std::to_string(rolls.size()) +
                                                     " rolls for " + std::to_string(joints) +
                                                     " joints"};
    }
    if (std::all_of(rolls.begin(), rolls.end(), [](float roll) { return std::isfinite(roll); }))
        return {};
    return Error{ErrorCode::InvalidArgument, "a roll is not finite"};
}

// Follows a table from its start, and marks where each key is to be.
struct Surveyor {
    struct Mark {
        Attitude attitude;
        std::uint32_t span;
    };

    const Table<Vec3>& table;
    Attitude attitude;
    Spot spot{};
    std::vector<Mark> marks{};
    std::vector<SpanIndex::Extent> extents{};  // Each from the first distance that it owns.

    void cover(std::uint32_t span, float from, float to) {
        const Spot first = std::max(spot, table.spotAt(span, from));
        attitude = attitude.along(table.segments, std::exchange(spot, first), first);
        const Spot last = std::max(first, table.spotAt(span, to));
        const Attitude truth =  // No span crosses a stop.
            last > first ? attitude.along(table.segments[first.segment], first.t, last.t)
                         : attitude;
        // A key must not turn by over 45 degrees, nor stray by over 40% of the promised 1e-3.
        if (from < to && (dot(attitude.facing, truth.facing) < 0.7 ||
                          norm(attitude.turnedTo(truth.facing).up - truth.up) > 4e-4)) {
            const float middle = std::min(from + (to - from) / 2, std::nextafter(to, from));
            cover(span, from, middle);
            return cover(span, floatAfter(middle), to);
        }
        marks.push_back({attitude, span});
        extents.push_back({to, from});
        attitude = truth;
        spot = last;
    }
};

}  // namespace

Frame Frame::level(PathSample3 sample, Vec3 up) noexcept {
    return {sample.position, sample.facing,
            narrow<Vec3>(levelled(unit(widen(sample.facing)), widen(up)).up)};
}

Vec3 Frame::right() const noexcept { return narrow<Vec3>(cross(widen(facing), widen(up))); }

struct Frames::Data {
    ArcLengthTable3 table;
    Vec3 hint;
    SpanIndex index{};
    std::vector<Key> keys{};  // None on a path of no length.
    std::optional<Error> error{};
};

Frames::Frames(ArcLengthTable3 table, Vec3 up, std::span<const float> rolls) {
    const auto data = std::make_shared<Data>(Data{std::move(table), up});
    data_ = data;
    if (data->table.length() == 0) return;
    const Table<Vec3>& path = *Table<Vec3>::of(data->table);
    data->error = checkRolls(rolls, path);

    Point heading{};
    for (std::size_t i = 0; heading == Point{}; ++i) heading = path.segments[i].heading(0);
    const Attitude start = levelled(heading, widen(up));
    Surveyor surveyor{path, start};
    for (std::uint32_t span = 0; span < path.spans.size(); ++span) {
        surveyor.cover(span, span > 0 ? floatAfter(path.index.extents[span - 1].end) : 0,
                       path.index.extents[span].end);
    }

    const double twist = path.closed ? rollTo(surveyor.attitude.turnedTo(heading), start.up) : 0;
    const auto rollAt = [&](std::size_t joint) {
        const double given = rolls.empty() || data->error ? 0 : rolls[joint % rolls.size()];
        return given / radiansPerTurn + twist * path.joints[joint] / path.length;
    };
    data->keys.reserve(surveyor.marks.size());
    for (const auto& [attitude, span] : surveyor.marks) {
        const float from = surveyor.extents[data->keys.size()].origin;
        const std::size_t i = path.sources[span].segment;
        const double width = double{path.joints[i + 1]} - path.joints[i];
        const double rollPerUnit = width > 0 ? (rollAt(i + 1) - rollAt(i)) / width : 0;
        const double roll = from == path.length
                                ? rollAt(path.joints.size() - 1)
                                : rollAt(i) + rollPerUnit * (double{from} - path.joints[i]);
        const Point keyUp = rolled(attitude, roll);
        data->keys.push_back({toLanes(attitude.facing), toLanes(keyUp),
                              toLanes(cross(attitude.facing, keyUp)), span, rollPerUnit});
    }
    data->index = SpanIndex(std::move(surveyor.extents), 5 * data->keys.size());
}

Frame Frames::sample(float s) const noexcept {
    if (!data_) return {.up = {0, 1, 0}};
    if (data_->keys.empty()) return Frame::level(data_->table.sample(0), data_->hint);
    const Table<Vec3>& table = *Table<Vec3>::of(data_->table);
    s = clampUpTo(s, table.length);
    const std::size_t number = data_->index.find(s);
    const Key& key = data_->keys[number];
    const Place place = table.on(key.span, s).place();
    const Lanes banked =
        key.rollPerUnit == 0
            ? key.up
            : rolled(key, key.rollPerUnit * (double{s} - data_->index.extents[number].origin));

    // Attitude::turnedTo, for a turn that is known to be small. The quotient is pinned, or clang
    // would divide by zero in a lane that nothing reads.
    const Lanes facing = place.facing;
    const Lanes between = key.facing + facing;
    const Lanes lean = pinned(dotInEachLane(banked, facing) / dotInEachLane(between, facing));
    const Lanes up = banked - between * lean;

    // It is written a register at a time, as a caller will copy it.
    const std::array<Lanes, 3> words{shuffle<0, 1, 2, 4>(place.position, facing),
                                     shuffle<1, 2, 4, 5>(facing, up), pick<2>(up)};
    static_assert(sizeof(Frame) == 9 * sizeof(float));
    Frame frame;
    std::memcpy(static_cast<void*>(&frame), words.data(), sizeof frame);
    return frame;
}

std::optional<Error> Frames::error() const { return data_ ? data_->error : std::nullopt; }

}  // namespace arcwalk
