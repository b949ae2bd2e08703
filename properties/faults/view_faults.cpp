// Mistakes in a path whose slices and reversals copy nothing, and are views of the one table.
#include <algorithm>
#include <cmath>

#include <arcwalk/frames.h>

#include "fault.h"

namespace arcwalk::faults {
namespace {

using properties::Capability;
using properties::detail::AnyPath;

enum class Slip {
    None,
    FacingHasNoOffset,
    UpHasNoOffset,
    BatchHasNoOffset,
    BatchFacingHasNoOffset,
    ClosestIsNotTurned,
    WindowIsNotMoved,
    ClampsToTheTable,
    SliceHasNoOffset,
    ReversesTheTable,
    SliceIsNeverReversed,
};

class View final : public AnyPath {
public:
    View(Slip slip, const Curve3& curve) : slip_(slip), table_(curve.arcTable()) {}

    float length() override { return length_; }
    Vec3 atDistance(float s) override { return table_.atDistance(onTable(s)); }
    Vec3 tangentAtDistance(float s) override {
        return table_.tangentAtDistance(onTable(s, Slip::FacingHasNoOffset)) * way_;
    }
    Vec3 upAtDistance(float s) override {
        return frames_.upAtDistance(onTable(s, Slip::UpHasNoOffset));
    }
    void sampleMany(std::span<const float> distances, std::size_t room,
                    std::vector<Vec3>& positions, std::vector<Vec3>& facings) override {
        for (std::size_t i = 0; i < std::min(distances.size(), room); ++i) {
            positions[i] = table_.atDistance(onTable(distances[i], Slip::BatchHasNoOffset));
            facings[i] = slip_ == Slip::BatchFacingHasNoOffset
                             ? table_.tangentAtDistance(onTable(distances[i], slip_)) * way_
                             : tangentAtDistance(distances[i]);
        }
    }

    float closestDistance(Vec3 point) override {
        const float s = inView(table_.closestDistanceWithin(point, onTable(0), onTable(length_)));
        return slip_ == Slip::ClosestIsNotTurned && way_ < 0 ? length_ - s : s;
    }
    float closestDistanceWithin(Vec3 point, float from, float to) override {
        return inView(table_.closestDistanceWithin(point, onTable(from, Slip::WindowIsNotMoved),
                                                   onTable(to, Slip::WindowIsNotMoved)));
    }

    std::unique_ptr<AnyPath> reversed() override {
        auto back = std::make_unique<View>(*this);
        back->way_ = -way_;
        if (slip_ == Slip::ReversesTheTable) back->least_ = table_.length() - length_ - least_;
        return back;
    }
    std::unique_ptr<AnyPath> slice(float from, float to) override {
        auto part = std::make_unique<View>(*this);
        from = std::clamp(from, 0.0f, length_);
        part->length_ = std::clamp(to, from, length_) - from;
        part->least_ = std::min(onTable(from, Slip::SliceHasNoOffset),
                                onTable(from + part->length_, Slip::SliceHasNoOffset));
        if (slip_ == Slip::SliceIsNeverReversed) part->way_ = 1;
        return part;
    }

private:
    float onTable(float s) const {
        if (slip_ != Slip::ClampsToTheTable) s = std::clamp(s, 0.0f, length_);
        return least_ + (way_ > 0 ? s : length_ - s);
    }
    float onTable(float s, Slip forgets) const {
        return onTable(s) - (slip_ == forgets ? least_ : 0);
    }
    float inView(float s) const {
        return std::clamp(way_ > 0 ? s - least_ : least_ + length_ - s, 0.0f, length_);
    }

    Slip slip_;
    ArcLengthTable3 table_;
    Frames frames_{table_};
    float least_ = 0;  // Of the table's distances that it shows.
    float length_ = table_.length();
    float way_ = 1;
};

Fault view(const char* name, std::string_view caughtBy, Slip slip) {
    using enum Capability;
    properties::Subject subject{
        .name = name,
        .traits = properties::everyday(),
        .capabilities = {Facing, Batch, Closest, ClosestWithin, Reverse, Slice}};
    subject.capabilities.set(Up, slip != Slip::FacingHasNoOffset);  // It would give that away.
    subject.traits.closedPaths = false;
    subject.calls.path = [slip](const Curve3& curve) {
        return std::make_unique<View>(slip, curve);
    };
    return {subject, caughtBy};
}

}  // namespace

properties::Subject soundView() { return view("a view", "", Slip::None).subject; }

// clang-format off
std::vector<Fault> viewFaults() {
    return {
        view("a slice faces as the path does at the same distance", "slice/follows_the_path", Slip::FacingHasNoOffset),
        view("a slice has the path's up at the same distance", "slice/follows_the_path", Slip::UpHasNoOffset),
        view("a slice's batch starts where the path does", "slice/follows_the_path", Slip::BatchHasNoOffset),
        view("a slice's batch faces as the path does", "slice/follows_the_path", Slip::BatchFacingHasNoOffset),
        view("a slice's window is in the path's distances", "slice/follows_the_path", Slip::WindowIsNotMoved),
        view("a slice runs on beyond its ends", "slice/follows_the_path", Slip::ClampsToTheTable),
        view("a slice of a slice counts from the path's start", "slice/follows_the_path", Slip::SliceHasNoOffset),
        view("reversing a slice mirrors its place on the path", "slice/follows_the_path", Slip::ReversesTheTable),
        view("a reversed path's closest distance is from the old start", "reverse/retraces_the_path", Slip::ClosestIsNotTurned),
        view("a slice of a reversed path runs forward", "reverse/retraces_the_path", Slip::SliceIsNeverReversed),
    };
}
// clang-format on

}  // namespace arcwalk::faults
