#include <algorithm>
#include <cmath>

#include "laws/walker/kind.h"

namespace arcwalk::properties::detail {
namespace {

using Do = Command::Kind;

// Turned and halved, or else as unlike the first as the traits allow.
Curve3 turnedPath(const Subject& subject, const Curve3& first) {
    if (first.empty()) return first;
    for (const Curve3& other :
         {mapped(first, [](Vec3 p) { return quarterTurn(p) / 2; }), mapped(first, quarterTurn),
          Curve3{{first.segments.begin() + 1, first.segments.end()}}}) {
        if (admits(subject, other)) return other;
    }
    return first;
}

Curve3 curveFor(Do command, const Subject& subject, const Curve3& first) {
    if (command == Do::FirstPath) return first;
    if (command == Do::TurnedPath) return turnedPath(subject, first);
    if (command == Do::EmptyPath || first.empty()) return {};
    return Curve3::line(first.segments[0].p0, first.segments[0].p0);
}

// A cursor, beside all that its sample may depend on apart from its held facing.
class Player {
public:
    Player(PathTrial& trial, WalkTrial& walk)
        : t_(trial),
          walk_(walk),
          path_(&trial.path()),
          mode_(trial.input.mode),
          cursor_(walk.cursor()) {}

    // False if the command would take the clock beyond the subject's last tick.
    bool obey(const Command& command) {
        step_ = 0;
        switch (command.kind) {
        case Do::Advance:
            if (std::exchange(mode_, command.mode) != command.mode) change();
            step_ = playing_ ? command.ticks : 0;
            ticks_ += std::min(*step_, UINT64_MAX - ticks_);
            if (ticks_ <= walk_.lastTick) cursor_->advance(command.mode, command.ticks);
            break;
        case Do::Play:
        case Do::Pause:
            playing_ = command.kind == Do::Play;
            playing_ ? cursor_->play() : cursor_->pause();
            break;
        case Do::Stop:
        case Do::Restart:
            setClock(0);
            playing_ = command.kind == Do::Restart;
            playing_ ? cursor_->restart() : cursor_->stop();
            break;
        case Do::Seek:
            setClock(oracle::ticksFor(command.at, t_.input.profile));
            if (ticks_ <= walk_.lastTick) cursor_->seek(command.at);
            break;
        case Do::Copy:  // The copy goes on; the original takes a step of its own and dies.
            std::exchange(cursor_, cursor_->copy())
                ->advance(mode_, ticks_ < walk_.lastTick ? 1 : 0);
            break;
        default:
            change();
            step_.reset();
            path_ =
                paths_.emplace_back(t_.build(curveFor(command.kind, t_.subject, t_.input.curve)))
                    .get();
            cursor_->repath(*path_);
            cursor_->advance(mode_, 0);
        }
        return ticks_ <= walk_.lastTick;
    }

    void show(const std::function<void(const ScriptStep&)>& look) {
        if (ticks_ > UINT32_MAX) t_.covered.set(Coverage::HugeTicks);
        const WalkSample3 actual = cursor_->sample();
        t_.expectFinite("the distance", actual.distance);
        const WalkSample3 resolved =
            byTheClock_ ? path_->walk(walk_.pacing, ticks_, t_.input.profile, mode_)
                        : carriedOn(actual);
        if (!byTheClock_ || !walk_.isAmbiguous(ticks_, mode_, path_->length()))
            look(
                {resolved, lastHeading_, actual, byTheClock_ ? ticks_ : step_.value_or(0), *path_});
        if (resolved.facing != Vec3{}) lastHeading_ = actual.facing;
        before_ = actual;
    }

private:
    void change() { byTheClock_ = t_.traits.onChange == OnChange::Recompute; }

    void setClock(std::uint64_t ticks) {
        ticks_ = ticks;
        byTheClock_ = true;
    }

    // What a cursor should show once its clock no longer says where it is. One that carries on at
    // a speed is a step further, wrapped or held. Any other need only be somewhere on the path.
    WalkSample3 carriedOn(const WalkSample3& actual) const {
        const float length = path_->length();
        const float s = std::max(std::min(actual.distance, length), 0.0f);
        const Vec3 facing =
            t_.can(Capability::Facing) ? path_->tangentAtDistance(s) : actual.facing;
        WalkSample3 expected{path_->atDistance(s), length > 0 ? facing : Vec3{}, s,
                             actual.finished};
        const bool loops = mode_.kind == Mode::LoopIndefinitely;
        if (t_.traits.onChange != OnChange::CarryOn || walk_.pacing.kind != Pacing::Speed ||
            !(loops || mode_.kind == Mode::Single) || !step_ || before_.finished || !(length > 0) ||
            walk_.travel(*step_) > t_.traits.maxTravel) {
            return expected;
        }
        Real there = before_.distance +
                     oracle::walk(length, walk_.pacing, *step_, t_.input.profile, mode_).distance;
        const bool nearTheEnd = std::abs(there - length) <= walk_.tolerance(*step_);
        if (!nearTheEnd) expected.finished = !loops && there > length;
        there = loops ? s + std::remainder(there - s, Real{length}) : std::min<Real>(there, length);
        expected.distance = static_cast<float>(there);
        return expected;
    }

    PathTrial& t_;
    WalkTrial& walk_;
    std::vector<std::unique_ptr<AnyPath>> paths_;
    AnyPath* path_;
    PlaybackMode mode_;
    std::unique_ptr<AnyCursor> cursor_;
    std::uint64_t ticks_ = 0;
    std::optional<std::uint64_t> step_;  // The ticks of the last command; nothing if it re-pathed.
    bool playing_ = true;
    bool byTheClock_ = true;
    WalkSample3 before_;
    Vec3 lastHeading_;
};

}  // namespace

void playScript(PathTrial& trial, WalkTrial& walk,
                const std::function<void(const ScriptStep&)>& look) {
    Player player(trial, walk);
    player.show(look);
    for (std::size_t done = 0; done < trial.input.script.size(); ++done) {
        trial.at("after command ", done + 1);
        if (!player.obey(trial.input.script[done])) return;
        player.show(look);
    }
}

}  // namespace arcwalk::properties::detail
