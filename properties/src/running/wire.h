// What a worker and its parent tell each other, as lines of text. Both are the same program.
#pragma once

#include <string>
#include <string_view>

#include "laws/flaw.h"

namespace arcwalk::properties::detail {

struct Question {
    std::string law{};
    std::string input{};
    bool narrate = false;
};

/// For a Question, a Focus, an Observation, or a LawResult without its law.
template <class Message>
std::string encode(Message message);

template <class Message>
Message decode(std::string_view line);

}  // namespace arcwalk::properties::detail
