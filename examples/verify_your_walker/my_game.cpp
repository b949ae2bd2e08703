#include "my_game.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace game {
namespace {

constexpr int chordsPerPiece = 256;

// De Casteljau's construction. Its last two points lie on the tangent.
Pose evaluate(const Bezier& bezier, double t) {
    const auto mix = [t](Vec a, Vec b) {
        return Vec{std::lerp(a.x, b.x, t), std::lerp(a.y, b.y, t)};
    };
    std::array<Vec, 4> p{};
    std::ranges::copy(bezier, p.begin());
    for (std::size_t count = bezier.size(); count > 2; --count) {
        for (std::size_t i = 0; i + 1 < count; ++i) p[i] = mix(p[i], p[i + 1]);
    }
    const Vec along{p[1].x - p[0].x, p[1].y - p[0].y};
    const double speed = std::hypot(along.x, along.y);
    return {mix(p[0], p[1]), speed > 0 ? Vec{along.x / speed, along.y / speed} : Vec{}};
}

}  // namespace

Track::Track(std::vector<Bezier> pieces) : pieces_(std::move(pieces)), marks_{{0, 0, 0}} {
    for (std::size_t piece = 0; piece < pieces_.size(); ++piece) {
        Vec from = pieces_[piece].front();
        for (int chord = 1; chord <= chordsPerPiece; ++chord) {
            const Vec to = evaluate(pieces_[piece], 1.0 * chord / chordsPerPiece).position;
            const double size = std::hypot(to.x - from.x, to.y - from.y);
            if (size > 0) marks_.push_back({marks_.back().distance + size, piece, chord});
            from = to;
        }
    }
}

Pose Track::at(float distance) const {
    if (marks_.size() == 1) return {pieces_.front().front(), {}};
    const double s = distance < length() ? std::max(distance, 0.0f) : marks_.back().distance;
    const auto mark =
        std::ranges::lower_bound(marks_.begin() + 1, marks_.end() - 1, s, {}, &Mark::distance);
#if PLANT_BUG
    // Right for lines, and at both ends of every piece: so simple tests miss it.
    const auto inPiece = [&](const Mark& other) { return other.piece == mark->piece; };
    const double start = (std::find_if(marks_.begin() + 1, marks_.end(), inPiece) - 1)->distance;
    const double end = std::find_if(marks_.rbegin(), marks_.rend(), inPiece)->distance;
    const double t = (s - start) / (end - start);
#else
    const double start = (mark - 1)->distance;
    const double t = (mark->chord - 1 + (s - start) / (mark->distance - start)) / chordsPerPiece;
#endif
    return evaluate(pieces_[mark->piece], t);
}

void Walker::update(std::uint64_t ticks) {
    if (!paused) clock += ticks;
    const float length = track->length();
    const double travelled = std::max(unitsPerTick, 0.0) * static_cast<double>(clock);
    arrived = !loops && travelled >= length;
    if (arrived || length == 0) {
        distance = length;
    } else {
        // Rounding to float must not finish a lap early.
        distance = std::min(static_cast<float>(std::fmod(travelled, length)),
                            std::nextafter(length, 0.0f));
    }
    const Pose here = track->at(distance);
    pose.position = here.position;
    if (here.heading.x != 0 || here.heading.y != 0) pose.heading = here.heading;
}

std::int32_t pickExit(const Junction& junction, bool reversing, std::int32_t cameFrom, int choice,
                      std::uint64_t dice) {
    std::vector<std::int32_t> usable;
    for (std::size_t slot = 0; slot < junction.exits.size(); ++slot) {
        const std::int32_t exit = junction.exits[slot];
        const bool reverseOnly = (junction.reverseOnly >> slot & 1) != 0;
        if (exit >= 0 && exit != cameFrom && reverseOnly == reversing) usable.push_back(exit);
    }
    if (usable.empty()) return -1;
    if (choice < 0) return usable[dice % usable.size()];
    return usable[std::min<std::size_t>(choice, usable.size() - 1)];
}

}  // namespace game
