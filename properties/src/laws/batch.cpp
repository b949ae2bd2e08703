#include <bit>
#include <cmath>

#include "families.h"
#include "walk_trial.h"

namespace arcwalk::properties::detail {
namespace {

constexpr Vec3 untouched{-77, -77, 0};

bool sameBits(float a, float b) {
    return std::bit_cast<std::uint32_t>(a) == std::bit_cast<std::uint32_t>(b);
}
bool sameBits(Vec3 a, Vec3 b) {
    return sameBits(a.x, b.x) && sameBits(a.y, b.y) && sameBits(a.z, b.z);
}

// The values over and over, up to a count that varies with the case and leaves any tail.
template <class T>
std::vector<T> repeated(const std::vector<T>& values) {
    std::vector<T> many(values.size() * 13 % 150 + 1);
    for (std::size_t i = 0; i < many.size(); ++i) many[i] = values[i % values.size()];
    return many;
}

void lookupEqualsScalar(Trial& t) {
    std::vector<float> places = t.probes();
    if (t.traits.outside != Outside::Unspecified)
        places.insert(places.end(), {-0.0f, -1.0f, 2 * t.path().length()});
    if (t.traits.nonFinite) places.insert(places.end(), {NAN, INFINITY, -INFINITY});
    const std::vector<float> many = repeated(places);
    const auto distances = std::span(many).subspan(1);  // Off any alignment.
    std::vector<Vec3> positions(distances.size());
    std::vector<Vec3> facings(distances.size());
    t.path().sampleMany(distances, distances.size(), positions, facings);
    for (std::size_t i = 0; i < distances.size(); ++i) {
        t.atDistance(distances[i]);
        const Vec3 position = t.path().atDistance(distances[i]);
        const Vec3 facing = t.path().tangentAtDistance(distances[i]);
        t.expect(sameBits(position, positions[i]), "the batch's position", position, positions[i]);
        t.expect(sameBits(facing, facings[i]), "the batch's facing", facing, facings[i]);
    }
}

void staysInBounds(Trial& t) {
    const std::vector<float> many = repeated(t.probes());
    const std::size_t fewer = many.size() / 2;
    for (const bool shortInput : {true, false}) {
        std::vector<Vec3> positions(many.size() + 16, untouched);
        std::vector<Vec3> facings = positions;
        t.path().sampleMany(std::span(many).first(shortInput ? fewer : many.size()),
                            shortInput ? many.size() : fewer, positions, facings);
        for (std::size_t i = fewer; i < positions.size(); ++i) {
            t.at("at index ", i);
            t.expect(positions[i] == untouched && facings[i] == untouched,
                     "the output past the shorter span", "untouched", "written");
        }
    }
}

void walkEqualsScalar(Trial& t) {
    WalkTrial walk(t);
    const std::vector<std::uint64_t> ticks = repeated(walk.ticks());
    const std::size_t room = ticks.size() - 1;
    std::vector<WalkSample3> out(ticks.size(), {untouched});
    t.path().walkMany(walk.pacing, ticks, t.input.profile, t.input.mode, room, out);
    for (std::size_t i = 0; i < room; ++i) {
        const WalkSample3 one = walk.sample(ticks[i]);
        t.expect(sameBits(one.position, out[i].position) && sameBits(one.facing, out[i].facing) &&
                     sameBits(one.distance, out[i].distance) && one.finished == out[i].finished,
                 "the batch's sample", one, out[i]);
    }
    t.expect(out.back() == WalkSample3{untouched}, "the output past its span", "untouched",
             "written");
}

}  // namespace

std::vector<Definition> batchLaws() {
    return {
        {.name = "batch/lookup_equals_scalar",
         .statement = "A batch of lookups, of any length and alignment, has the same bits as one "
                      "lookup at a time.",
         .generate = pathCase,
         .body = lookupEqualsScalar,
         .needs = {Capability::Facing, Capability::Batch},
         .mustMeet = {Hard::Cusp, Hard::ZeroLength}},
        {.name = "batch/stays_in_bounds",
         .statement = "Given spans of different lengths, a batch of lookups writes no further than "
                      "the shortest.",
         .generate = pathCase,
         .body = staysInBounds,
         .needs = {Capability::Batch}},
        {.name = "batch/walk_equals_scalar",
         .statement = "A batch of walk samples has the same bits as one at a time, and stays "
                      "within its output.",
         .kind = Kind::Walker,
         .generate = walkCase,
         .body = walkEqualsScalar,
         .needs = {Capability::BatchWalk},
         .mustMeet = {Hard::LapEnd, Hard::HugeTicks}},
    };
}

}  // namespace arcwalk::properties::detail
