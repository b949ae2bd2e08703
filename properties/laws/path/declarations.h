// What a subject that fails may have meant, mildest first.
#pragma once

#include <string>
#include <vector>

#include "kinds/kind.h"
#include "trial/describe.h"

namespace arcwalk::properties::detail {

/// What a subject owns to by declaring a trait.
const char* designOf(std::string_view trait);

struct Declarations {
    const Subject& subject;
    std::vector<std::string> onlyFor{};  ///< Given to each that is added.
    std::vector<Declaration> all{};

    /// Adds one that gives a trait a value, which C++ and the protocol each spell in their way.
    template <class T>
    void add(T Traits::*trait, std::type_identity_t<T> value, const std::string& inCpp,
             const std::string& onThePipe) {
        const std::string name(nameOf(trait));
        all.push_back({designOf(name), name + " = " + inCpp, '"' + name + "\": " + onThePipe,
                       subject.traits, onlyFor});
        all.back().traits.*trait = value;
    }

    /// The protocol has an enumerator without its scope.
    template <class Enum>
    void add(Enum Traits::*trait, Enum value, const std::string& inCpp) {
        add(trait, value, inCpp, '"' + inCpp.substr(inCpp.rfind(':') + 1) + '"');
    }
    void add(bool Traits::*trait, bool value) {
        add(trait, value, describe(value), describe(value));
    }
    void add(double Traits::*trait, double value);

    void addLayouts();
    void addRadii();
    void addNoShape();
};

std::vector<Declaration> pathDeclarations(const Subject& subject);

}  // namespace arcwalk::properties::detail
