// A path's calls over the pipe.
#include "pipe/remote.h"

#include <algorithm>
#include <array>
#include <bit>
#include <map>

#include "laws/path/kind.h"

namespace arcwalk::properties::detail {
namespace {

std::string svgOf(const Curve3& curve) {
    std::string svg;
    const auto place = [](Vec3 p) { return word(double{p.x}) + ' ' + word(double{p.y}); };
    std::optional<Vec3> pen;
    for (const CurveSegment3& segment : curve.segments) {
        const std::vector<Vec3> points = pointsOf(segment);
        if (pen != segment.p0) svg += 'M' + place(segment.p0);
        for (std::size_t i = 1; i < points.size(); ++i)
            svg += (i == 1 ? "LQC"[points.size() - 2] : ' ') + place(points[i]);
        pen = segment.end();
    }
    return curve.closed && !curve.empty() && !hasGaps(curve) && pen == curve.segments[0].p0
               ? svg + 'Z'
               : svg;
}

class RemotePath final : public AnyPath, Remote {
public:
    RemotePath(Link& link, const Curve3& curve) : Remote(link) {
        call("build", curveFields(subject(), curve), lengthReader());
    }

    RemotePath(RemotePath& source, std::string_view edit, Json fields) : Remote(source.link_) {
        source.call(edit, joined({{"into", handle_}}, std::move(fields)), lengthReader());
        exists_ = true;
    }

    float length() override { return static_cast<float>(length_); }
    Vec3 atDistance(float s) override { return take(Position, s); }
    Vec3 tangentAtDistance(float s) override {
        return can(Capability::Facing) ? take(Facing, s) : Vec3{};
    }
    Vec3 upAtDistance(float s) override { return can(Capability::Up) ? take(Up, s) : Vec3{}; }

    // Larger batches are no faster, and could take a slow library as long as a hang.
    void prefetch(std::span<const float> distances) override {
        constexpr std::size_t batch = 100;
        for (std::size_t i = 0; i < distances.size(); i += batch)
            sample(distances.subspan(i, std::min(batch, distances.size() - i)));
    }

    float closestDistance(Vec3 target) override { return closest(target, Json::object()); }
    float closestDistanceWithin(Vec3 target, float from, float to) override {
        return closest(target, window(from, to));
    }
    std::unique_ptr<AnyPath> reversed() override {
        return std::make_unique<RemotePath>(*this, "reverse", Json::object());
    }
    std::unique_ptr<AnyPath> slice(float from, float to) override {
        return std::make_unique<RemotePath>(*this, "slice", window(from, to));
    }

private:
    enum Part : std::uint8_t { Position, Facing, Up };

    std::function<void(Field)> lengthReader() {
        return [this](Field reply) { length_ = reply["length"].number(); };
    }

    // The float nearest to the subject's length stands for that length, or it would miss the end.
    Json distance(float s) { return jsonNumber(s == length() && s != 0 ? length_ : s); }
    Json window(float from, float to) { return {{"from", distance(from)}, {"to", distance(to)}}; }

    float closest(Vec3 target, const Json& within) {
        float s = 0;
        call("closest", joined({{"point", jsonPoint(target, subject().dimensions)}}, within),
             [&](Field reply) { s = static_cast<float>(reply["distance"].number()); });
        return s;
    }

    void sample(std::span<const float> distances) {
        const auto read = [&](Field reply) {
            const auto keep = [&](Part part, const char* key) {
                const std::vector<Field> answers = reply[key].items(distances.size(), "point");
                for (std::size_t i = 0; i < answers.size(); ++i)
                    unused_[part][std::bit_cast<std::uint32_t>(distances[i])] = point(answers[i]);
            };
            keep(Position, "positions");
            if (can(Capability::Facing)) keep(Facing, "facings");
            if (can(Capability::Up)) keep(Up, "ups");
        };
        Json asked = Json::array();
        for (const float s : distances) asked.push_back(distance(s));
        call("sample", {{"distances", std::move(asked)}}, read);
    }

    // An answer serves once, so that a law that asks twice can see the subject change its mind.
    Vec3 take(Part part, float s) {
        const auto key = std::bit_cast<std::uint32_t>(s);
        if (!unused_[part].contains(key)) sample({&s, 1});
        return unused_[part].extract(key).mapped();
    }

    double length_ = 0;
    std::array<std::map<std::uint32_t, Vec3>, 3> unused_;
};

}  // namespace

Json curveFields(const Subject& subject, const Curve3& curve) {
    const auto points = [&](const std::vector<Vec3>& all) {
        Json list = Json::array();
        for (const Vec3 p : all) list.push_back(jsonPoint(p, subject.dimensions));
        return list;
    };
    if (subject.takesWaypoints)
        return {{"waypoints", points(waypointsOf(curve))}, {"closed", curve.closed}};
    Json fields{{"segments", Json::array()}, {"closed", curve.closed}};
    for (const CurveSegment3& segment : curve.segments)
        fields["segments"].push_back(points(pointsOf(segment)));
    if (subject.dimensions == 2) fields["svg"] = svgOf(curve);
    return fields;
}

void connectPath(Subject& subject, Link& link) {
    subject.calls.path = [&link](const Curve3& curve) {
        return std::make_unique<RemotePath>(link, curve);
    };
}

}  // namespace arcwalk::properties::detail
