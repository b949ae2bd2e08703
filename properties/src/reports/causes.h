// Findings of many laws, sorted by what most likely causes them.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "search/finding.h"

namespace arcwalk::properties::detail {

enum class Severity : std::uint8_t { Grave, Visible, Slight };

Severity severityOf(const Failure& failure);

struct Witness {
    const Law* law = nullptr;
    const Finding* finding = nullptr;
};

/// Findings that one mistake would explain, with the plainest first.
using Cause = std::vector<Witness>;

/// Whether the mistake behind one failure would explain another, perhaps of another law.
bool explains(const Failure& failure, const Failure& other);

/// The causes of the known findings or of the others, the gravest first. They point into `results`.
std::vector<Cause> causesOf(std::span<const LawResult> results, bool known);

}  // namespace arcwalk::properties::detail
