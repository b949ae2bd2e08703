#include "laws/path/batch.h"

#include <cmath>

#include "laws/path/kind.h"

namespace arcwalk::properties::detail {
namespace {

void lookupEqualsScalar(PathTrial& t) {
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

    std::vector<float> more(longBatch);
    const float last = more.back() = t.path().length() / 2;
    positions = facings = std::vector(longBatch, untouched);
    t.path().sampleMany(more, longBatch, positions, facings);
    t.at("at index ", longBatch - 1);
    const Vec3 facing =
        t.can(Capability::Facing) ? t.path().tangentAtDistance(last) : facings.back();
    expectSameBits(t, {t.path().atDistance(last), facing}, {positions.back(), facings.back()});
}

void staysInBounds(PathTrial& t) {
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

    std::vector<Vec3> positions(16, untouched);
    std::vector<Vec3> facings = positions;
    t.at("at index ", 0);
    t.path().sampleMany(std::span(many).first(0), 0, positions, facings);
    t.expect(positions[0] == untouched && facings[0] == untouched, "the output of an empty batch",
             "untouched", "written");
}

}  // namespace

std::vector<Definition> batchLaws() {
    return {
        {.name = "batch/lookup_equals_scalar",
         .statement = "A batch of lookups, of any length and alignment, has the same bits as one "
                      "lookup at a time.",
         .generate = anySizePath,
         .body = lookupEqualsScalar,
         .needs = {Capability::Batch},
         .mustCover = {Coverage::Cusp, Coverage::ZeroLength}},
        {.name = "batch/stays_in_bounds",
         .statement = "Given spans of different lengths, a batch of lookups writes as far as the "
                      "shortest, and no further.",
         .body = staysInBounds,
         .needs = {Capability::Batch}},
    };
}

}  // namespace arcwalk::properties::detail
