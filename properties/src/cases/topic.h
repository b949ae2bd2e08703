// A topic is a group of a case's fields, with all that the harness needs to know about them.
// Each has a file of its own, and a new field touches no other.
#pragma once

#include <string_view>

#include <arcwalk/properties/case.h>
#include <arcwalk/properties/subject.h>

#include "cases/edits.h"
#include "cases/oddities.h"
#include "cases/text.h"

namespace arcwalk::properties::detail {

/// A case that is being read.
struct Draft : Case {
    Vec3 pen{};  ///< Where the next segment starts.
};

struct Topic {
    /// Writes a line for each field that is not at its default.
    void (*print)(const Case&, Writer&);
    /// Reads the rest of a line if it knows the key, and says whether it did.
    bool (*parse)(std::string_view key, Line&, Draft&);
    /// Whether the subject has said that it takes such input.
    bool (*admits)(const Subject&, const Case&);
    Oddities (*oddities)(const Case&);
    void (*shrink)(Edits&);
};

extern const Topic geometryTopic, timingTopic, followingTopic, networkTopic, payloadTopic;

/// The timing's part in an edit of the geometry: the same walk on a path of another size.
void scalePacing(Case& c, float factor, bool whole);

}  // namespace arcwalk::properties::detail
