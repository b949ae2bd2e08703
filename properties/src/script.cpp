#include "script.h"

#include "curves.h"

namespace arcwalk::properties::detail {
namespace {

using Do = Command::Kind;

// All that a cursor's sample may depend on, apart from its held facing.
struct Model {
    AnyPath* path;
    PlaybackMode mode;
    Real ticks = 0;
    bool playing = true;
};

Curve3 curveFor(Do command, const Curve3& first) {
    if (command == Do::FirstPath) return first;
    if (command == Do::TurnedPath) return mapped(first, [](Vec3 p) { return quarterTurn(p) / 2; });
    if (command == Do::EmptyPath || first.empty()) return {};
    return Curve3::line(first.segments[0].p0, first.segments[0].p0);
}

}  // namespace

void playScript(Trial& trial, WalkTrial& walk, const std::function<void(const ScriptStep&)>& look) {
    const Case& c = trial.input;
    std::vector<std::unique_ptr<AnyPath>> paths;
    std::unique_ptr<AnyCursor> cursor = walk.cursor();
    Model model{&trial.path(), c.mode};
    Vec3 lastHeading{};

    const auto obey = [&](const Command& command) {
        switch (command.kind) {
        case Do::Advance:
            model.mode = command.mode;
            if (model.playing)
                model.ticks = std::min<Real>(model.ticks + command.ticks, UINT64_MAX);
            if (model.ticks <= trial.traits.maxTicks) cursor->advance(command.mode, command.ticks);
            break;
        case Do::Play:
        case Do::Pause:
            model.playing = command.kind == Do::Play;
            model.playing ? cursor->play() : cursor->pause();
            break;
        case Do::Stop:
        case Do::Restart:
            model.ticks = 0;
            model.playing = command.kind == Do::Restart;
            model.playing ? cursor->restart() : cursor->stop();
            break;
        case Do::Seek:
            model.ticks = oracle::ticksFor(command.at, c.profile);
            if (model.ticks <= trial.traits.maxTicks) cursor->seek(command.at);
            break;
        case Do::Copy:  // The copy goes on; the original takes a step of its own and dies.
            std::exchange(cursor, cursor->copy())->advance(model.mode, 1);
            break;
        default:
            model.path = paths.emplace_back(trial.build(curveFor(command.kind, c.curve))).get();
            cursor->repath(*model.path);
            cursor->advance(model.mode, 0);
        }
    };

    for (std::size_t done = 0; done <= c.script.size(); ++done) {
        if (done > 0) obey(c.script[done - 1]);
        if (model.ticks > trial.traits.maxTicks) return;
        const auto ticks = static_cast<std::uint64_t>(model.ticks);
        if (ticks > UINT32_MAX) trial.met.set(Hard::HugeTicks);
        trial.at("after command ", done);
        const ScriptStep step{model.path->walk(walk.pacing, ticks, c.profile, model.mode),
                              lastHeading, cursor->sample()};
        if (!walk.isAmbiguous(ticks, model.mode, model.path->length())) look(step);
        if (step.resolved.facing != Vec3{}) lastHeading = step.actual.facing;
    }
}

}  // namespace arcwalk::properties::detail
