// What a subject says of itself.
#pragma once

#include <string>

#include <arcwalk/properties/subject.h>

#include "pipe/reply.h"

namespace arcwalk::properties::detail {

inline constexpr int protocolVersion = 1;

struct Hello {
    Subject subject;  ///< With no calls, and perhaps no name.
    std::string version;
};

/// Throws a ProtocolError at any word that it does not know, so that a typo cannot become a skip.
Hello readHello(Field reply);

}  // namespace arcwalk::properties::detail
