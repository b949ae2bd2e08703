#include "laws/walker/kind.h"

namespace arcwalk::properties::detail {

const char* problemWithTicks(const Subject& subject) {
    return subject.traits.maxTicks > 0 ? nullptr
                                       : "maxTicks must be 1 or more; for no limit, use UINT64_MAX";
}

KindInfo walkerKind() {
    using enum Capability;
    const auto problem = [](const Subject& subject) {
        if (subject.traits.pacings.empty()) return "pacings must hold one";
        if (subject.traits.modes.empty()) return "modes must hold one";
        const char* withTicks = problemWithTicks(subject);
        return withTicks != nullptr ? withTicks : problemWithWaypoints(subject);
    };
    return {.kind = Kind::Walker,
            .name = "walker",
            .extends = Kind::Path,
            .families = {sampleLaws, playbackLaws, stepLaws, longRunLaws, cursorLaws},
            .fields = walkerFields,
            .members = {{Resolver, "Resolver (sampleWalk)"},
                        {BatchWalk, "BatchWalk (sampleWalk over spans)"},
                        {Cursor, "Cursor (Cursor)"},
                        {Pause, "Pause (Cursor::play and pause)"},
                        {Stop, "Stop (Cursor::stop)"},
                        {Restart, "Restart (Cursor::restart)"},
                        {Seek, "Seek (Cursor::seek)"},
                        {Repath, "Repath (Cursor::repath)"},
                        {Copy, "Copy (a copyable Cursor)"}},
            .problemWith = problem,
            .draw = drawPath};
}

}  // namespace arcwalk::properties::detail
