// A romlist reader: it turns a payload or a file into records.
#pragma once

#include "kinds/kind.h"
#include "laws/romlist/reading.h"

namespace arcwalk::properties::detail {

/// The payload.
extern const Fields romlistFields;

/// What the mutator makes of some of a case's records. Now and then that is spoilt.
Case mutatedCase(Entropy& entropy, const Case& original);

/// A sound payload with awkward values, and one that is mostly spoilt.
Case awkwardCase(Entropy& entropy, const Subject& subject);
Case damagedCase(Entropy& entropy, const Subject& subject);

/// An awkward case that is repeated to the most bytes that the game can count: always, and now and
/// then.
Case longPayload(Entropy& entropy, const Subject& subject);
Case anySizeCase(Entropy& entropy, const Subject& subject);

std::vector<Definition> romlistLaws();
std::vector<Declaration> readerDeclarations(const Subject& subject);
std::string asZlbFile(const Case& input, const Focus& focus);
void probeReader(Trial& t);
void connectReader(Subject& subject, Link& link);

inline KindInfo romlistKind() {
    return {.kind = Kind::RomlistReader,
            .name = "romlist",
            .families = {romlistLaws},
            .generate = awkwardCase,
            .fields = romlistFields,
            .members = {{Capability::ReadFile, "ReadFile (readFile)", "readFile"},
                        {Capability::CurvePoints, "CurvePoints (curvePoints, or the field curve)"},
                        {Capability::WritePayload, "WritePayload (writePayload)", "writePayload"}},
            .probe = probeReader,
            .longest = longPayload,
            .connect = ARCWALK_ON_THE_PIPE(connectReader),
            .declarations = readerDeclarations,
            .diagnoses = readerDiagnosisIds,
            .mutate = mutatedCase,
            .asAFile = asZlbFile,
            .fileEnding = ".romlist.zlb"};
}

}  // namespace arcwalk::properties::detail
