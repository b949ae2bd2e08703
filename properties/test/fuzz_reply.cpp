// A line from a subject of `arcwalk verify`: read, or refused with a ProtocolError that can be
// printed.
#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include <nlohmann/json.hpp>

#include "pipe/link.h"
#include "pipe/reply.h"
#include "text/spelling.h"

namespace arcwalk::fuzz {
namespace {

using namespace properties::detail;

#define REQUIRE(...) require((__VA_ARGS__), #__VA_ARGS__)
void require(bool holds, const char* condition) {
    if (holds) return;
    std::fprintf(stderr, "ERROR: not true: %s\n", condition);
    std::abort();
}

template <class Read>
bool succeeds(Read read) {
    try {
        read();
        return true;
    } catch (const ProtocolError& error) {
        REQUIRE(text::printable(error.what()) == error.what());
        return false;
    }
}

// Asks a value to be each thing in turn. Where plain JSON reads the line too, they must agree.
void explore(Field field, const nlohmann::json* plain, std::size_t depth) {
    succeeds([&] { field.whole(); });
    succeeds([&] { field.flag(); });
    succeeds([&] { field.point(3); });
    if (plain != nullptr && plain->is_number()) REQUIRE(field.number() == plain->get<double>());
    if (plain != nullptr && plain->is_string()) REQUIRE(field.text() == plain->get<std::string>());

    std::vector<Field> parts;
    if (!succeeds([&] { parts = field.items(); }) && !succeeds([&] { parts = field.members(); }))
        return;
    REQUIRE(depth <= maxReplyDepth && (plain == nullptr || plain->size() == parts.size()));
    for (std::size_t i = 0; i < parts.size(); ++i) {
        explore(parts[i],
                plain != nullptr ? &*std::next(plain->begin(), static_cast<long>(i)) : nullptr,
                depth + 1);
    }
}

void testReply(std::string_view line) {
    const auto opened = std::ranges::count(line, '[') + std::ranges::count(line, '{');
    const bool isTame = opened <= 64 && line.find('\0') == std::string_view::npos;
    const nlohmann::json plain = isTame ? nlohmann::json::parse(line, nullptr, false) : nullptr;
    std::optional<Reply> reply;
    if (!succeeds([&] { reply.emplace(line); })) return REQUIRE(!plain.is_object());
    explore(reply->fields(), plain.is_object() ? &plain : nullptr, 1);
    succeeds([&] { readHello(reply->fields()); });
}

}  // namespace
}  // namespace arcwalk::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    arcwalk::fuzz::testReply({reinterpret_cast<const char*>(data), size});
    return 0;
}
