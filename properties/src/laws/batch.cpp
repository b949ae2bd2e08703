#include <algorithm>
#include <cmath>

#include "laws/families.h"
#include "laws/walk_trial.h"

namespace arcwalk::properties::detail {
namespace {

constexpr Vec3 untouched{-77, -77, 0};

// Numbers that are equal may still differ in the sign of a zero.
void expectSameSigns(Trial& t, Vec3 expected, Vec3 actual) {
    const auto agree = [](float a, float b) {
        return a != b || std::signbit(a) == std::signbit(b);
    };
    t.expect(!t.traits.exact || (agree(expected.x, actual.x) && agree(expected.y, actual.y) &&
                                 agree(expected.z, actual.z)),
             "the sign of a zero in the batch", word(expected), word(actual));
}

void expectSameBits(Trial& t, const PathSample3& one, const PathSample3& batched) {
    t.expectPosition("the batch's position", one.position, batched.position, t.exactly());
    t.expectFacing("the batch's facing", one.position, one.facing, batched.facing,
                   t.exactlyFacing());
    t.expectNear(Quantity::FacingSize, "the length of the batch's facing",
                 oracle::distance(one.facing, {}), oracle::distance(batched.facing, {}),
                 t.exactlyFacing());
    expectSameSigns(t, one.position, batched.position);
    expectSameSigns(t, one.facing, batched.facing);
}

// The values over and over, up to a count that varies with the case and leaves any tail.
template <class T>
std::vector<T> repeated(const std::vector<T>& values) {
    std::vector<T> many(values.size() * 13 % 150 + 2);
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
    std::vector<Vec3> positions(distances.size(), untouched);
    std::vector<Vec3> facings = positions;
    t.path().sampleMany(distances, distances.size(), positions, facings);
    for (std::size_t i = 0; i < distances.size(); ++i) {
        t.atDistance(distances[i]);
        const float s = distances[i];
        const Vec3 facing = t.can(Capability::Facing) ? t.path().tangentAtDistance(s) : facings[i];
        expectSameBits(t, {t.path().atDistance(s), facing}, {positions[i], facings[i]});
        // With no single facing to compare, any that the batch gives must be the true one.
        if (!t.can(Capability::Facing) && facing != untouched && facing != Vec3{} && s >= 0 &&
            s < t.path().length() && (s < t.truth().length() || !t.knowsShape())) {
            t.expectTangent("the batch's facing", s, facing, t.tolerance());
        }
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
        t.expectPosition("the batch's last position", t.path().atDistance(many[fewer - 1]),
                         positions[fewer - 1], t.tolerance());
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
        expectSameBits(t, {one.position, one.facing}, {out[i].position, out[i].facing});
        t.expectDistance("the batch's distance", one.distance, out[i].distance, t.exactly());
        expectSameSigns(t, {one.distance}, {out[i].distance});
        t.expectEqual("finished, in the batch,", one.finished, out[i].finished);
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
         .needs = {Capability::Batch},
         .mustMeet = {Hard::Cusp, Hard::ZeroLength}},
        {.name = "batch/stays_in_bounds",
         .statement = "Given spans of different lengths, a batch of lookups writes as far as the "
                      "shortest, and no further.",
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
