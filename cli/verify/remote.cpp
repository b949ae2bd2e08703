#include "verify/remote.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <map>

#include "cases/curves.h"
#include "cases/text.h"
#include "verify/hello.h"

namespace arcwalk::verify {
namespace {

// A float goes as the double that it is: its own shortest text would be another.
std::string json(double number) {
    if (std::isfinite(number)) return word(number);
    return std::isnan(number) ? "\"NaN\"" : number > 0 ? "\"Infinity\"" : "\"-Infinity\"";
}

template <class Items, class Write>
std::string jsonArray(const Items& items, Write write) {
    std::string text = "[";
    for (const auto& item : items) text.append(text.size() > 1 ? "," : "").append(write(item));
    return text + ']';
}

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

// One of the subject's objects, known by its handle.
class Remote {
public:
    explicit Remote(Link& link) : link_(link), handle_(link.newHandle()) {}
    Remote(const Remote&) = delete;
    ~Remote() {
        if (exists_) link_.release(handle_);
    }

protected:
    const Subject& subject() const { return link_.hello().subject; }
    bool can(Capability capability) const { return subject().capabilities.has(capability); }
    Vec3 point(Field field) const { return field.point(subject().dimensions); }

    std::string pointText(Vec3 p) const {
        return '[' + json(p.x) + ',' + json(p.y) +
               (subject().dimensions == 3 ? ',' + json(p.z) : "") + ']';
    }

    std::string curveFields(const Curve3& curve) const {
        const auto points = [&](const std::vector<Vec3>& all) {
            return jsonArray(all, [&](Vec3 p) { return pointText(p); });
        };
        const std::string closed = curve.closed ? ",\"closed\":true" : ",\"closed\":false";
        if (subject().takesWaypoints) return "\"waypoints\":" + points(waypointsOf(curve)) + closed;
        return "\"segments\":" +
               jsonArray(curve.segments, [&](const auto& s) { return points(pointsOf(s)); }) +
               closed + (subject().dimensions == 2 ? ",\"svg\":\"" + svgOf(curve) + '"' : "");
    }

    void call(std::string_view name, const std::string& fields,
              const std::function<void(Field)>& read, std::size_t work = 1) {
        link_.call(name, "\"handle\":" + word(handle_) + (fields.empty() ? "" : ",") + fields, read,
                   work);
        exists_ = true;
    }

    Link& link_;
    const std::uint64_t handle_;
    bool exists_ = false;
};

[[noreturn]] void neverAsked() { throw std::logic_error("the protocol has no such call"); }

class RemotePath final : public AnyPath, Remote {
public:
    RemotePath(Link& link, const Curve3& curve) : Remote(link), size_(curve.count()) {
        call("build", curveFields(curve), lengthReader(), 20 * size_);
    }

    RemotePath(RemotePath& source, std::string_view edit, const std::string& fields)
        : Remote(source.link_), size_(source.size_) {
        source.call(edit, "\"into\":" + word(handle_) + fields, lengthReader(), 20 * size_);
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

    float closestDistance(Vec3 target) override { return closest(target, ""); }
    float closestDistanceWithin(Vec3 target, float from, float to) override {
        return closest(target, window(from, to));
    }
    std::unique_ptr<AnyPath> reversed() override {
        return std::make_unique<RemotePath>(*this, "reverse", "");
    }
    std::unique_ptr<AnyPath> slice(float from, float to) override {
        return std::make_unique<RemotePath>(*this, "slice", window(from, to));
    }

    void sampleMany(std::span<const float>, std::size_t, std::vector<Vec3>&,
                    std::vector<Vec3>&) override {
        neverAsked();
    }
    WalkSample3 walk(const PathPacing&, std::uint64_t, const TimingProfile&,
                     PlaybackMode) override {
        neverAsked();
    }
    void walkMany(const PathPacing&, std::span<const std::uint64_t>, const TimingProfile&,
                  PlaybackMode, std::size_t, std::vector<WalkSample3>&) override {
        neverAsked();
    }
    std::unique_ptr<AnyCursor> cursor(const PathPacing&, const TimingProfile&) override {
        neverAsked();
    }

private:
    enum Part : std::uint8_t { Position, Facing, Up };

    std::function<void(Field)> lengthReader() {
        return [this](Field reply) { length_ = reply["length"].number(); };
    }

    // The float nearest to the subject's length stands for that length, or it would miss the end.
    std::string distance(float s) { return json(s == length() && s != 0 ? length_ : s); }
    std::string window(float from, float to) {
        return ",\"from\":" + distance(from) + ",\"to\":" + distance(to);
    }

    float closest(Vec3 target, const std::string& within) {
        float s = 0;
        const auto read = [&](Field reply) { s = static_cast<float>(reply["distance"].number()); };
        call("closest", "\"point\":" + pointText(target) + within, read, 20 * size_);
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
        call("sample",
             "\"distances\":" + jsonArray(distances, [&](float s) { return distance(s); }), read,
             distances.size() * (1 + size_ / 10));
    }

    // An answer serves once, so that a law that asks twice can see the subject change its mind.
    Vec3 take(Part part, float s) {
        const auto key = std::bit_cast<std::uint32_t>(s);
        if (!unused_[part].contains(key)) sample({&s, 1});
        return unused_[part].extract(key).mapped();
    }

    std::size_t size_;  // In segments.
    double length_ = 0;
    std::array<std::map<std::uint32_t, Vec3>, 3> unused_;
};

class RemoteMover final : public AnyMover, Remote {
public:
    RemoteMover(Link& link, const Curve3& curve, float speed, Ends ends) : Remote(link) {
        change("start",
               curveFields(curve) + ",\"speed\":" + json(speed) + ",\"ends\":\"" +
                   std::string(properties::detail::wordFor(endsWords, ends)) + '"',
               20 * curve.count());
    }

    // Hours of frames go in parts, so that a slow language is not taken to have hung.
    void update(double seconds, std::uint32_t times) override {
        for (std::uint32_t part = 0; times > 0; times -= part) {
            part = std::min<std::uint32_t>(times, 10'000);
            change("update", "\"seconds\":" + json(seconds) + ",\"times\":" + word(part), part);
        }
    }
    void setSpeed(float speed) override {
        if (can(Capability::SetSpeed)) change("setSpeed", "\"speed\":" + json(speed), 1);
    }

    Vec3 position() override { return position_; }
    Vec3 facing() override { return facing_; }
    bool finished() override { return finished_; }
    std::vector<std::size_t> reached() override { return reached_; }

private:
    void change(std::string_view name, const std::string& fields, std::size_t work) {
        const auto read = [&](Field state) {
            position_ = point(state["position"]);
            if (can(Capability::Facing)) facing_ = point(state["facing"]);
            if (can(Capability::Finished)) finished_ = state["finished"].flag();
            if (!can(Capability::Reached) || (name != "update" && !state.find("reached"))) return;
            reached_.clear();
            for (const Field index : state["reached"].items())
                reached_.push_back(index.whole(SIZE_MAX));
        };
        call(name, fields, read, work);
    }

    Vec3 position_{}, facing_{};
    bool finished_ = false;
    std::vector<std::size_t> reached_;
};

}  // namespace

Subject remoteSubject(Link& link) {
    Subject subject = link.hello().subject;
    subject.calls.path = [&link](const Curve3& curve) {
        return std::make_unique<RemotePath>(link, curve);
    };
    subject.calls.mover = [&link](const Curve3& curve, float speed, Ends ends) {
        return std::make_unique<RemoteMover>(link, curve, speed, ends);
    };
    return subject;
}

}  // namespace arcwalk::verify
