// Findings of many laws, sorted by what most likely causes them.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "running/run_law.h"

namespace arcwalk::properties::detail {

enum class Gravity : std::uint8_t { Grave, Visible, Slight };

Gravity gravityOf(const Flaw& flaw);

struct Witness {
    const Law* law = nullptr;
    const Finding* finding = nullptr;
};

/// Findings that one mistake would explain, with the plainest first.
using Cause = std::vector<Witness>;

/// Whether the mistake behind one flaw would explain another, perhaps of another law.
bool explains(const Flaw& flaw, const Flaw& other);

/// The causes of the known findings or of the others, the gravest first. They point into `results`.
std::vector<Cause> causesOf(std::span<const LawResult> results, bool known);

}  // namespace arcwalk::properties::detail
