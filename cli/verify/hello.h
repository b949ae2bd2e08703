// What a subject says of itself.
#pragma once

#include <string>

#include <arcwalk/properties/subject.h>

#include "cases/words.h"
#include "verify/reply.h"

namespace arcwalk::verify {

inline constexpr int protocolVersion = 1;

inline constexpr properties::detail::Words<Ends> endsWords{
    {Ends::Stop, "Stop"}, {Ends::Wrap, "Wrap"}, {Ends::Bounce, "Bounce"}};

struct Hello {
    properties::Subject subject;  ///< With no calls, and perhaps no name.
    std::string version;
};

/// Throws a Breach at any word that it does not know, so that a typo cannot become a skip.
Hello readHello(Field reply);

}  // namespace arcwalk::verify
