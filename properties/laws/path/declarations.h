// What a subject that fails may have meant, mildest first.
#pragma once

#include <string>
#include <vector>

#include "kinds/kind.h"

namespace arcwalk::properties::detail {

struct Declarations {
    const Subject& subject;
    std::vector<std::string> onlyFor{};  ///< Given to each that is added.
    std::vector<Declaration> all{};

    /// Adds one, and gives its traits to be changed to match.
    Traits& add(const std::string& name, const std::string& inCpp, const std::string& onThePipe);
    void addNumber(double Traits::*trait, double value);

    void addLayouts();
    void addRadii();
    void addNoShape();
};

std::vector<Declaration> pathDeclarations(const Subject& subject);

}  // namespace arcwalk::properties::detail
