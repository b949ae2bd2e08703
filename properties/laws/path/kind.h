// A path: it gives the point at a distance.
#pragma once

#include "kinds/kind.h"

namespace arcwalk::properties::detail {

KindInfo pathKind();

/// The curve, its points, and the places to look at.
extern const Fields pathFields;
bool admits(const Subject& subject, Vec3 point);
bool admits(const Subject& subject, const Curve3& curve);

/// What the kinds that take a path share with this one.
const char* problemWithWaypoints(const Subject& subject);
std::string drawPath(const Subject& subject, const Case& input, const std::optional<Marks>& marks);

void connectPath(Subject& subject, Link& link);

// Each family has a file: a function for each law, and then the table that states them.
std::vector<Definition> clampingLaws();
std::vector<Definition> facingLaws();
std::vector<Definition> arcLengthLaws();
std::vector<Definition> degenerateLaws();
std::vector<Definition> boundedLaws();
std::vector<Definition> constructionLaws();
std::vector<Definition> closestLaws();
std::vector<Definition> editLaws();
std::vector<Definition> batchLaws();
std::vector<Definition> ownCurveLaws();
std::vector<Definition> frameLaws();

template <std::size_t Count>
Reason lacksSegments(const Subject& s) {
    return unless(s.traits.maxSegments >= Count, &Traits::maxSegments);
}

inline Reason lacksEvenness(const Subject& s) {
    return unless(std::isfinite(s.traits.maxUnevenness), &Traits::maxUnevenness);
}

}  // namespace arcwalk::properties::detail
