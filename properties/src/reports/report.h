// Findings, for a person: each by itself, and all in a summary.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "search/finding.h"

namespace arcwalk::properties::detail {

/// A finding as a bug report. `replayHelp`, if any, goes before the regression test.
std::string report(const Law& law, const Subject& subject, const Finding& finding,
                   const std::string& replayHelp = "", bool withTest = true);

/// As in "on degenerate input (a cusp or fold)".
std::string inputPhrase(EdgeCases edgeCases);

/// The input on one line, and what came of it on another.
std::string inputInBrief(const Finding& finding);
std::string resultInBrief(const Failure& failure);

/// The text with a margin before each line.
std::string indented(std::string_view text, std::string_view margin);

/// The lines of a subject's output that tell most: the first of a sanitizer's report, if it has
/// one, or else the last. A long line loses its middle.
std::string gistOf(std::string_view output, std::size_t most = 40);

/// As in "Mine, 20 laws and 9000 cases: 2 broken, 18 held", on a line.
std::string countsLine(const Subject& subject, std::span<const LawResult> results);

/// As in "A wrong facing", or a follower's sentence; and the same with the input that it needs.
std::string headline(const Failure& failure);
std::string title(const Failure& failure);

/// A line each for a named bug's usual reason and mend, or "".
std::string advice(const Diagnosis& diagnosis);

/// What else a run has to say, as paragraphs that each begin with a blank line.
std::string notesOn(std::span<const LawResult> results);

/// A subject's results on one screen: the counts, an entry for each cause, and those notes.
std::string summary(const Subject& subject, std::span<const LawResult> results);

}  // namespace arcwalk::properties::detail
