// What the rest of the harness knows of a kind of subject. Each kind has a folder in laws/.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cases/edits.h"
#include "cases/ranges.h"
#include "cases/text.h"
#include "trial/definition.h"

namespace arcwalk::properties::detail {

class Link;

/// A case that is being read.
struct Draft : Case {
    Vec3 pen{};  ///< Where the next segment starts.
};

/// What a kind does with the fields of a case.
struct Fields {
    // Any case is written and read by every kind, so these two cover only the fields that it adds.

    /// Writes a line for each field that is not at its default.
    void (*print)(const Case&, Writer&);
    /// Reads the rest of a line if it knows the key, and says whether it did.
    bool (*parse)(std::string_view key, Line&, Draft&);

    // A subject's own kind alone is asked these, which cover every field that its laws read.

    /// Whether the subject has said that it takes such input.
    bool (*admits)(const Subject&, const Case&);
    EdgeCases (*classify)(const Case&);
    void (*shrink)(Edits&);
    /// Whether a case that is admitted may also be drawn, or shrunk to. One that a release saved
    /// may not be, and must still replay.
    bool (*suits)(const Subject&, const Case&) = [](const Subject&, const Case&) { return true; };
    /// How hard a case is to picture. Among cases of as many lines, that counts before their
    /// digits.
    int (*clutter)(const Case&) = [](const Case&) { return 0; };
};

/// An optional member of an adapter.
struct Member {
    Capability capability;
    const char* text;              ///< For the reason that a law is skipped.
    std::string_view onThePipe{};  ///< Its word in the protocol, if it has one.
};

/// One change of traits, by which a subject might say that what it does is on purpose.
struct Declaration {
    std::string design;  ///< What it then owns to, as in "it turns gradually".
    std::string inCpp;
    std::string onThePipe;
    Traits traits;
    /// If it rules laws out, and so would hide other bugs: the diagnoses or laws that it answers.
    std::vector<std::string> onlyFor{};
};

struct KindInfo {
    Kind kind;
    std::string_view name;          ///< As the protocol has it.
    std::optional<Kind> extends{};  ///< Its subjects are held to that kind's laws too.
    std::vector<std::vector<Definition> (*)()> families;
    Generator generate;  ///< For a law that names none.
    const Fields& fields;
    std::vector<Member> members;
    /// Asks a subject some fixed questions about a case. Files of known failures hold the answers,
    /// so a change to the questions means recording again.
    Body probe;
    /// A case that is as long as the traits allow. The probe is asked about one, so a change to it
    /// means recording again too.
    Generator longest = nullptr;
    /// Whether a case that is admitted has all that a law of the user's may count on.
    bool (*suffices)(const Subject&, const Case&) = nullptr;
    /// If its cases begin with a path: the lines that most of its laws need besides.
    const char* besidesThePath = nullptr;
    /// What makes a subject's traits unusable for this kind, as in "ends must hold one", or null.
    const char* (*problemWith)(const Subject&) = nullptr;
    /// An SVG of a case, or "" if it has nothing to draw.
    std::string (*draw)(const Subject&, const Case&, const std::optional<Marks>&) = nullptr;
    /// Gives a subject calls that go over a link, which must outlive them.
    void (*connect)(Subject&, Link&) = nullptr;
    /// Those worth trying on a subject that fails, the mildest first.
    std::vector<Declaration> (*declarations)(const Subject&) = nullptr;
    /// The name of each bug that its laws diagnose.
    std::vector<std::string> (*diagnoses)() = nullptr;
    /// If it is held to only some laws of the kind that it extends, and checks them in its own way.
    std::span<const Definition> (*borrowed)() = nullptr;
    /// Whether a subject may take another course each time that it is given the same case.
    bool mayVary = false;
    /// A case that is made from one of the user's own.
    Case (*mutate)(Entropy&, const Case&) = nullptr;
    /// A failure's input as a file that the user's own tool can open, and how its name ends.
    std::string (*asAFile)(const Case&, const Focus&) = nullptr;
    const char* fileEnding = "";
};

/// For KindInfo::connect. A build with no JSON library has no pipe.
#ifdef ARCWALK_HAS_PIPE
#define ARCWALK_ON_THE_PIPE(connect) connect
#else
#define ARCWALK_ON_THE_PIPE(connect) nullptr
#endif

/// Every kind, each after those whose fields it uses.
std::span<const KindInfo> kinds();
const KindInfo& infoOf(Kind kind);

/// The laws that apply to it: those of its kind, and then the user's own.
std::vector<const Law*> lawsOf(const Subject& subject);

/// What makes the subject's traits unusable, if anything does.
std::optional<std::string> problemWithTraits(const Subject& subject);

/// The same, or else a waiver that makes no sense, or that no law is left to check.
std::optional<std::string> problemWithSetUp(const Subject& subject);

/// How a law is checked on a subject that it applies to.
const Definition& definitionOf(const Law& law, const Subject& subject);

/// A case for a law.
Case drawCase(const Law& law, Entropy& entropy, const Subject& subject);

/// The long case that a law's probe is asked about, if there is one. It is the same in every run.
std::optional<Case> longCaseToProbe(const Law& law, const Subject& subject);

/// Checks one case in this process.
Observation observe(const Law& law, const Subject& subject, const Case& input,
                    Tracer* tracer = nullptr, Manner manner = {});

/// An SVG of a case, or "" if there is nothing to draw.
std::string picture(const Subject& subject, const Case& input, const std::optional<Marks>& marks);

}  // namespace arcwalk::properties::detail
