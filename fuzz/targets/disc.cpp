// The disc's tables: MAPS.tab and then MAPS.bin as one input, which is also read as globalma.bin.
#include "formats/disc.h"

#include <cstdint>
#include <string>
#include <string_view>

#include "number_at.h"
#include "require.h"

namespace arcwalk::fuzz {
namespace {

using formats::MapsBin;
using rom::ByteView;

constexpr std::size_t tabBytes = formats::mapCount * 28;

std::string textOf(ByteView bytes) { return {bytes.begin(), bytes.end()}; }

void put(std::string& file, std::size_t offset, std::size_t width, std::size_t value) {
    for (; width-- > 0; value >>= 8U) file.at(offset + width) = static_cast<char>(value);
}

// Gives every map a romlist of another size. Just its three fields change, and the tables still
// read, and agree with all of the romlists.
void testMapsBin(ByteView tab, ByteView bin) {
    Result<MapsBin> maps = MapsBin::read(textOf(tab), textOf(bin));
    if (!maps) return REQUIRE(!maps.error().message.empty());
    const auto romlistOf = [](std::size_t id) {
        return rom::Romlist{std::vector<rom::Object>(id % 13)};
    };
    std::string expected = textOf(bin);
    std::vector<std::size_t> patched;
    for (std::size_t id = 0; id < formats::mapCount; ++id) {
        const std::size_t header = numberAt(tab, id * 28);
        const std::size_t stub = numberAt(tab, id * 28 + 24);
        const std::size_t records = romlistOf(id).objects.size();
        const auto changes = maps->changesFor(id, romlistOf(id));
        REQUIRE(static_cast<bool>(changes) ==
                (header != stub || numberAt(bin, stub + 4) == records * 24));
        if (header == stub) continue;
        for (const MapsBin::Change& change : *changes) maps->apply(change);
        put(expected, header + 0x08, 2, records * 24);
        put(expected, header + 0x1C, 2, records);
        put(expected, stub + 0x04, 4, records * 24);
        patched.push_back(id);
    }
    REQUIRE(maps->bytes() == expected);
    const Result<MapsBin> again = MapsBin::read(textOf(tab), expected);
    REQUIRE(static_cast<bool>(again));
    for (const std::size_t id : patched) REQUIRE(again->changesFor(id, romlistOf(id))->empty());
}

void testOrigins(ByteView file) {
    const auto origins = formats::readOrigins(textOf(file));
    if (!origins) return REQUIRE(!origins.error().message.empty());
    const auto half = [&](std::size_t at) {
        return static_cast<std::int16_t>(numberAt(file, at, 2));
    };
    std::size_t rows = 0;
    for (; half(rows * 12 + 6) >= 0; ++rows) {
        const Vec3 origin = origins->at(half(rows * 12 + 6));
        REQUIRE(origin == Vec3{static_cast<float>(640 * half(rows * 12)), 0,
                               static_cast<float>(640 * half(rows * 12 + 2))});
    }
    REQUIRE(rows == origins->size());
}

}  // namespace
}  // namespace arcwalk::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace arcwalk::fuzz;
    const ByteView input(data, size);
    const std::size_t border = std::min(size, tabBytes);
    testMapsBin(input.first(border), input.subspan(border));
    testOrigins(input);
    return 0;
}
