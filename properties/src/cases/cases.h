// What can be asked of a whole case. Each topic answers for its own fields.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include <arcwalk/properties/case.h>
#include <arcwalk/properties/subject.h>

#include "cases/edits.h"
#include "cases/oddities.h"

namespace arcwalk::properties::detail {

/// Whether the subject has said that it takes such input.
bool admits(const Subject& subject, const Case& input);
bool admits(const Subject& subject, Vec3 point);
bool admits(const Subject& subject, const Curve3& curve);
bool admits(const Subject& subject, const Command& command, const TimingProfile& profile);

Oddities odditiesOf(const Case& input);

/// The case's text, without the line that gives its version.
std::string bodyOf(const Case& input);

/// The cases that are simpler than one, boldest first. Each has fewer oddities, or the same ones
/// and a simpler text, so shrinking ends.
class Shrinks {
public:
    explicit Shrinks(const Case& input);

    std::optional<Case> next();

private:
    void begin(Edits::Pass pass);
    bool isSimpler(const Case& other) const;

    Edits edits_;
    std::string text_;
    Oddities oddities_;
    std::size_t next_ = 0;
};

}  // namespace arcwalk::properties::detail
