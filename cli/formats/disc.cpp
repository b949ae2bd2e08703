#include "formats/disc.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "formats/text.h"

namespace arcwalk::formats {
namespace {

// By id. The game keeps them in its executable.
// clang-format off
constexpr std::array<std::string_view, mapCount> mapNames{
    "frontend", "frontend2", "dragrock", "krazoapalace", "temple", "hightop", "discovery",
    "hollow", "hollow2", "mazecave", "wastes", "warlock", "fortress", "wallcity", "swapcircle",
    "cloudtreasure", "clouddungeon", "cloudtrap", "moonpass", "snowmines", "krashrin2", "kraztest",
    "krazchamber", "newicemount", "newicemount2", "newicemount3", "animtest", "snowmines2",
    "snowmines3", "capeclaw", "insidegal", "dfshrine", "mmshrine", "ecshrine", "gpshrine",
    "diamondbay", "earthwalker", "willow", "arwing", "dbshrine", "nwshrine", "ccshrine",
    "wgshrine", "cloudrace", "finalboss", "wminsert", "snowmines4", "snowmines5", "trexboss",
    "mikelava", "dfptop", "swapstore", "dragbot", "kamdrag", "magicave", "duster", "linkb",
    "cloudjoin", "arwingtoplanet", "arwingdarkice", "arwingcloud", "arwingcity", "arwingdragon",
    "gamefront", "linklevel", "greatfox", "linka", "linkc", "linkd", "linke", "linkf", "linkg",
    "linkh", "linkj", "linki", "dfpodium", "dfcradle", "dfcavehatch1", "dfcavehatch2", "scstatue",
    "galleonship", "cfgalleon", "cfgangplank", "nwtreebridge", "cfdungeonblock", "cloudrunnermap",
    "ccbridge", "cfcolumn", "nwboulder", "cfprisondoor", "cfprisoncage", "nwtreebridge2",
    "dim2iceblock1", "dimpushblock", "dim2iceblock2", "dimhornplinth", "nwshcolpush", "dim2lift",
    "dim2icefloe", "dim2icefloe1", "dim2icefloe2", "cfliftplat", "imspacecraft", "dimbossgut",
    "wmcolrise", "vfpslide1", "vfpslide2", "drpushcart", "drliftplat", "dim2stonepillar",
    "bossdrakorflatr", "wcbouncycrate", "wcpushblock", "wctemplelift", "kamcolumn", "dbstepstone",
    "vfppushblock",
};
// clang-format on

constexpr std::size_t offsetsPerMap = 7;
constexpr std::size_t leastHeaderBytes = 0x1E;
constexpr std::size_t leastStubBytes = 8;
constexpr std::string_view stubMagic = "\xFA\xCE\xFE\xED";

std::size_t numberAt(std::string_view file, std::size_t offset, std::size_t width) {
    std::size_t number = 0;
    for (const char byte : file.substr(offset, width)) number = number << 8U | (byte & 0xFF);
    return number;
}

}  // namespace

std::optional<std::size_t> mapId(std::string_view name) {
    const auto id =
        static_cast<std::size_t>(std::ranges::find(mapNames, lowerCase(name)) - mapNames.begin());
    return id < mapCount ? std::optional(id) : std::nullopt;
}

Result<MapsBin> MapsBin::read(std::string_view tab, std::string bin) {
    if (tab.size() < mapCount * offsetsPerMap * 4) {
        return Error{ErrorCode::Truncated,
                     "MAPS.tab has " + counted(tab.size(), "byte") + ", too few for 117 maps"};
    }
    MapsBin maps;
    std::size_t taken = 0;  // No two fields may share a byte.
    for (std::size_t id = 0; id < mapCount; ++id) {
        const auto refusal = [&](const std::string& fault) {
            return Error{ErrorCode::Corrupt, "MAPS.tab does not fit MAPS.bin: the entry for " +
                                                 std::string(mapNames[id]) + " " + fault};
        };
        std::array<std::size_t, offsetsPerMap> at{};
        for (std::size_t i = 0; i < at.size(); ++i)
            at[i] = numberAt(tab, 4 * (id * at.size() + i), 4);
        const Entry entry{at.front(), at.back()};
        if (entry.header < taken || !std::ranges::is_sorted(at)) return refusal("is out of order");
        if (bin.size() < leastStubBytes || entry.stub > bin.size() - leastStubBytes) {
            return refusal("leads past the end");
        }
        if (bin.substr(entry.stub, 4) != stubMagic) return refusal("leads to no 0xFACEFEED");
        if (entry.header != entry.stub && at[1] - entry.header < leastHeaderBytes) {
            return refusal("has too short a header");
        }
        taken = entry.stub + leastStubBytes;
        maps.entries_.push_back(entry);
    }
    maps.bytes_ = std::move(bin);
    return maps;
}

Result<std::vector<MapsBin::Change>> MapsBin::changesFor(std::size_t id,
                                                         const rom::Romlist& romlist) const {
    const std::size_t bytes = payloadBytes(romlist);
    const std::string has = "the payload has " + counted(bytes, "byte");
    if (bytes > maxBytesInMapsBin) {
        return Error{ErrorCode::TooLarge, has + ", and MAPS.bin cannot count past 65,535"};
    }
    std::vector<Change> changes;
    const auto need = [&](std::string_view field, std::size_t at, std::size_t width,
                          std::size_t to) {
        const std::size_t from = numberAt(bytes_, at, width);
        if (from != to) changes.push_back({field, at, width, from, to});
    };
    const Entry& entry = entries_.at(id);
    const bool hasHeader = entry.header != entry.stub;
    if (hasHeader) {
        need("payload bytes", entry.header + 0x08, 2, bytes);
        need("records", entry.header + 0x1C, 2, romlist.objects.size());
    }
    need("buffer bytes", entry.stub + 0x04, 4, bytes);
    if (hasHeader || changes.empty()) return changes;
    return Error{ErrorCode::InvalidArgument,
                 has + ", but this map has no header in MAPS.bin, so it must stay at " +
                     grouped(changes.front().from)};
}

void MapsBin::apply(const Change& change) {
    for (std::size_t i = 0; i < change.width; ++i) {
        bytes_[change.offset + i] = static_cast<char>(change.to >> (8 * (change.width - 1 - i)));
    }
}

bool looksLikeMapsBin(std::string_view file) {
    return file.find(stubMagic) != std::string_view::npos;
}

Result<std::map<std::size_t, Vec3>> readOrigins(std::string_view file) {
    constexpr std::size_t rowBytes = 12;
    constexpr float cellUnits = 640;
    const auto refusal = [](const std::string& fault) {
        return Error{ErrorCode::Corrupt, "this is no globalma.bin: " + fault};
    };
    std::map<std::size_t, Vec3> origins;
    for (; file.size() >= rowBytes; file.remove_prefix(rowBytes)) {
        const auto column = [&](std::size_t i) {
            return static_cast<std::int16_t>(numberAt(file, 2 * i, 2));
        };
        const int id = column(3);
        if (id < 0 && origins.empty()) return refusal("it places no map");
        if (id < 0) return origins;
        const std::string places = "it places map " + std::to_string(id);
        if (std::cmp_greater_equal(id, mapCount)) return refusal(places + ", and the last is 116");
        const Vec3 cell{static_cast<float>(column(0)), 0, static_cast<float>(column(1))};
        if (!origins.emplace(id, cell * cellUnits).second) return refusal(places + " twice");
    }
    return refusal("no row ends it");
}

}  // namespace arcwalk::formats
