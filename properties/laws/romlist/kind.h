// A romlist reader: it turns a payload or a file into records.
#pragma once

#include "kinds/kind.h"
#include "trial/trial.h"

namespace arcwalk::properties::detail {

/// The payload.
extern const Fields romlistFields;

std::vector<Definition> romlistLaws();
void probeReader(Trial& t);

inline KindInfo romlistKind() {
    return {.kind = Kind::RomlistReader,
            .name = "romlist",
            .families = {romlistLaws},
            .generate = romlistCase,
            .fields = romlistFields,
            .members = {{Capability::ReadFile, "ReadFile (readFile)"},
                        {Capability::CurvePoints, "CurvePoints (curvePoints)"},
                        {Capability::WritePayload, "WritePayload (writePayload)"}},
            .probe = probeReader};
}

}  // namespace arcwalk::properties::detail
