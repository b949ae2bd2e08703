// The laws, as plain functions of a subject and a case. They know no test framework.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <arcwalk/properties/case.h>
#include <arcwalk/properties/generators.h>
#include <arcwalk/properties/subject.h>

namespace arcwalk::properties {

namespace detail {
struct Definition;
}  // namespace detail

/// What a law says of one case.
struct Verdict {
    enum class Status : std::uint8_t { Holds, Broken, NotApplicable };

    Status status = Status::Holds;
    std::string failure{};  ///< If broken, the gravest failure: where, expected and actual.
};

/// Something that is true of every sound subject of a kind.
struct Law {
    std::string_view name;       ///< "family/law".
    std::string_view statement;  ///< One sentence, with its preconditions.
    Kind kind = Kind::Path;
    Generator generate = nullptr;  ///< Makes the cases that suit it.
    const detail::Definition* definition = nullptr;
};

/// Every law that comes with the harness, kind by kind; and the one with a name, or null. Any
/// name that begins with "own/" stands for the laws of your own that have it.
std::span<const Law> laws();
const Law* findLaw(std::string_view name);

/// Whether the law is for the subject's kind, or is one of your own for its adapter.
bool appliesTo(const Law& law, const Subject& subject);

/// Why the subject is not held to the law (its kind, a missing capability, a trait or a waiver);
/// nothing if it is.
std::optional<std::string> whySkipped(const Law& law, const Subject& subject);

/// Checks one case, in this process. An exception from the subject breaks the law. A skipped law, a
/// case outside the subject's traits, and one that leaves nothing to check, are not applicable.
Verdict check(const Law& law, const Subject& subject, const Case& input);

/// For fuzz targets: picks one of the subject's laws and a case by the bytes, and checks it.
/// Nothing if it holds; otherwise a report, with the case shrunk.
std::optional<std::string> checkBytes(const Subject& subject, std::span<const std::uint8_t> bytes);

}  // namespace arcwalk::properties
