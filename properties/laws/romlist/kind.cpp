#include "laws/romlist/kind.h"

namespace arcwalk::properties::detail {

KindInfo romlistKind() {
    return {.kind = Kind::RomlistReader,
            .name = "romlist",
            .families = {romlistLaws},
            .fields = romlistFields,
            .members = {{Capability::ReadFile, "ReadFile (readFile)"},
                        {Capability::CurvePoints, "CurvePoints (curvePoints)"},
                        {Capability::WritePayload, "WritePayload (writePayload)"}}};
}

}  // namespace arcwalk::properties::detail
