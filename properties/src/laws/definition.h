#pragma once

#include <string_view>

#include <arcwalk/properties/law.h>

#include "laws/flaw.h"

namespace arcwalk::properties::detail {

class Trial;

/// What a law must know of the curve that a subject makes of its waypoints.
enum class Truth : std::uint8_t { Any, Known, AsGiven };

/// A law as its family writes it down: what Law shows, and how it is checked.
struct Definition {
    std::string_view name;
    std::string_view statement;
    Kind kind = Kind::Path;
    Generator generate = nullptr;
    void (*body)(Trial&) = nullptr;
    Capabilities needs{};
    Flags<Hard> mustMeet{};
    /// Why a subject is excused, as the name of a trait or in a sentence. Null if it is not.
    const char* (*ruledOut)(const Subject&) = nullptr;
    /// For a law about something that a sound subject may never do: why it is skipped if no case
    /// applies. For any other law that is a fault of the harness.
    const char* excuse = nullptr;
    bool runsToTheLastTick = false;  ///< Slow for a subject that steps, which gets fewer cases.
    Truth truth = Truth::Any;
};

/// Is told each step of a trial before it is taken, so that a death has a place.
class Narrator {
public:
    virtual ~Narrator() = default;
    virtual void focusOn(const Focus& focus) = 0;
    virtual void enter(const char* call) = 0;  ///< Null on leaving the subject.
};

/// A case for a law.
Case drawCase(const Law& law, Entropy& entropy, const Subject& subject);

/// Checks one case in this process.
Observation observe(const Law& law, const Subject& subject, const Case& input,
                    Narrator* narrator = nullptr);

}  // namespace arcwalk::properties::detail
