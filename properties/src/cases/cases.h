// What can be asked of a whole case. The subject's kind answers.
#pragma once

#include <string>
#include <string_view>

#include <arcwalk/properties/case.h>
#include <arcwalk/properties/subject.h>

#include "cases/edge_cases.h"

namespace arcwalk::properties::detail {

struct Draft;
class Line;

/// For a file that holds cases among other lines: the first word of each, the rest of that line,
/// and each later line.
inline constexpr std::string_view caseHeader = "arcwalk-case";
void readCaseVersion(Line& line);
void readField(std::string_view key, Line& line, Draft& draft);

/// Whether the subject has said that it takes such input.
bool admits(const Subject& subject, const Case& input);

/// Whether it also keeps within the traits that only steer a search, such as minScale.
bool suits(const Subject& subject, const Case& input);

EdgeCases edgeCasesOf(const Subject& subject, const Case& input);

/// For a case that has a path and nothing else, a space and some sentences of advice; or else "".
std::string whatItLacks(const Subject& subject, const Case& input);

/// The last kind of whose fields the case has some, for when no subject says what it is for.
Kind kindOf(const Case& input);

/// The case's text, without the line that gives its version.
std::string bodyOf(const Case& input);
std::ptrdiff_t linesIn(const Case& input);

/// Whether it has too many lines to take in at a glance.
inline bool isLong(const Case& input) { return linesIn(input) > 32; }

}  // namespace arcwalk::properties::detail
