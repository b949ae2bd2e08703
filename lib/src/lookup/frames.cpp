// The table's spans are cut into keys, each so short that turning its attitude straight to the
// facing found is as good as following the curve there. Angles are in whole turns, and no sine
// comes from libm, whose last bit varies.
#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>
#include <utility>
#include <vector>

#include <arcwalk/frames.h>

#include "lookup/table.h"
#include "lookup/transport.h"

namespace arcwalk {
namespace {

using namespace detail;

constexpr double radiansPerTurn = 2 * std::numbers::pi;

struct Key {
    Vec3 facing;
    Vec3 up;
    float from;  // The distance that those two belong to, and the first that it owns.
    std::uint32_t span;
    double roll = 0;
    double rollPerUnit = 0;
};

// Up, rolled about the facing. The series is of half the angle.
Point rolled(Attitude attitude, double turns) {
    const double x = (turns - std::floor(turns + 0.5)) * std::numbers::pi;
    double cosine = 1;
    double sine = 1;
    for (int k = 14; k > 0; k -= 2) {
        cosine = 1 - cosine * (x * x * (1.0 / (k * (k - 1))));
        sine = 1 - sine * (x * x * (1.0 / (k * (k + 1))));
    }
    sine *= x;
    return attitude.up * (1 - 2 * sine * sine) +
           cross(attitude.facing, attitude.up) * (2 * sine * cosine);
}

// The least roll that brings up to `wanted`. Each round cubes the error.
double rollTo(Attitude attitude, Point wanted) {
    double turns = dot(attitude.up, wanted) < 0 ? 0.5 : 0;
    for (int round = 0; round < 5; ++round) {
        turns += dot(cross(rolled(attitude, turns), wanted), attitude.facing) / radiansPerTurn;
    }
    return turns > 0.5 ? turns - 1 : turns;
}

Attitude startingAttitude(Point facing, Point hint) {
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

// Follows a table from its start, and leaves keys behind.
struct Surveyor {
    const Table<Vec3>& table;
    Attitude attitude;
    Spot spot{};
    std::vector<Key> keys{};
    std::vector<float> ends{};

    void cover(std::uint32_t span, float from, float to) {
        const Spot first = std::max(spot, table.spotAt(span, from));
        attitude = attitude.along(table.segments, std::exchange(spot, first), first);
        const Spot last = std::max(first, table.spotAt(span, to));
        const Attitude truth = attitude.along(table.segments, first, last);
        if (from < to && (dot(attitude.facing, truth.facing) < 0.7 ||
                          norm(attitude.turnedTo(truth.facing).up - truth.up) > 4e-4)) {
            const float middle = std::min(from + (to - from) / 2, std::nextafter(to, from));
            cover(span, from, middle);
            return cover(span, floatAfter(middle), to);
        }
        keys.push_back({narrow<Vec3>(attitude.facing), narrow<Vec3>(attitude.up), from, span});
        ends.push_back(to);
        attitude = truth;
        spot = last;
    }
};

}  // namespace

struct Frames::Data {
    ArcLengthTable3 table;
    Vec3 firstUp{};
    SpanIndex index{};
    std::vector<Key> keys{};  // None on a path of no length.
    std::optional<Error> error{};
};

Frames::Frames(ArcLengthTable3 table, Vec3 up, std::span<const float> rolls) {
    const auto data = std::make_shared<Data>(Data{std::move(table)});
    data_ = data;
    data->firstUp = narrow<Vec3>(startingAttitude({}, widen(up)).up);
    if (data->table.length() == 0) return;
    const Table<Vec3>& path = *Table<Vec3>::of(data->table);
    data->error = checkRolls(rolls, path);

    Point heading{};
    for (std::size_t i = 0; heading == Point{}; ++i) heading = path.segments[i].heading(0);
    const Attitude start = startingAttitude(heading, widen(up));
    Surveyor surveyor{path, start};
    for (std::uint32_t span = 0; span < path.spans.size(); ++span) {
        surveyor.cover(span, span > 0 ? floatAfter(path.index.end(span - 1)) : 0,
                       path.index.end(span));
    }

    const double twist = path.closed ? rollTo(surveyor.attitude.turnedTo(heading), start.up) : 0;
    const auto rollAt = [&](std::size_t joint) {
        const double given = rolls.empty() || data->error ? 0 : rolls[joint % rolls.size()];
        return given / radiansPerTurn + twist * path.joints[joint] / path.length;
    };
    for (Key& key : surveyor.keys) {
        const std::size_t i = path.sources[key.span].segment;
        const double width = double{path.joints[i + 1]} - path.joints[i];
        key.rollPerUnit = width > 0 ? (rollAt(i + 1) - rollAt(i)) / width : 0;
        key.roll = rollAt(i) + key.rollPerUnit * (double{key.from} - path.joints[i]);
    }
    surveyor.keys.back().roll = rollAt(path.joints.size() - 1);
    data->index = SpanIndex(surveyor.ends);
    data->keys = std::move(surveyor.keys);
}

Frame Frames::sample(float s) const noexcept {
    if (!data_) return {.up = {0, 1, 0}};
    if (data_->keys.empty()) return {data_->table.atDistance(0), {}, data_->firstUp};
    const Table<Vec3>& table = *Table<Vec3>::of(data_->table);
    s = clampUpTo(s, table.length);
    const Key& key = data_->keys[data_->index.find(s)];
    const auto [position, facing] =
        single::pack<PathSample3>(single::sample(table.spans[key.span], s));

    // Attitude::turnedTo, for a turn that is known to be small.
    const Point between = widen(key.facing) + widen(facing);
    Point up = widen(key.up);
    up = up - between * (dot(up, widen(facing)) / dot(between, widen(facing)));
    const double roll = key.roll + key.rollPerUnit * (double{s} - key.from);
    return {position, facing, narrow<Vec3>(roll == 0 ? up : rolled({widen(facing), up}, roll))};
}

std::optional<Error> Frames::error() const { return data_ ? data_->error : std::nullopt; }

}  // namespace arcwalk
