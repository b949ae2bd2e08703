#include "formats/json_form.h"

#include <bit>
#include <string>

#include <gtest/gtest.h>

#include <arcwalk/rom/branch.h>

#include "formats/json.h"
#include "support/networks.h"
#include "support/retail.h"

namespace arcwalk::formats {
namespace {

using namespace std::string_literals;

/// The record is on line 3.
std::string document(const std::string& record) {
    return "{\"formatVersion\": 1,\n\"objects\": [\n" + record + "\n]}";
}

const std::string plain =
    document(R"({"id": "0x1A", "position": [1, 2.5, -3], "type": "0x24", "links": ["0x2B"]})");

std::string edited(std::string text, const std::string& from, const std::string& to) {
    EXPECT_NE(text.find(from), std::string::npos) << from;
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string widened(const std::u32string& text, int width, bool bigEndian) {
    std::string bytes;
    for (const char32_t unit : text) {
        for (int i = 0; i < width; ++i) {
            bytes += static_cast<char>(unit >> (8 * (bigEndian ? width - 1 - i : i)));
        }
    }
    return bytes;
}

rom::Bytes built(const std::string& json) {
    const Result<JsonMap> map = fromJson(json);
    if (map) return *rom::writePayload(map->romlist);
    ADD_FAILURE() << map.error().message;
    return {};
}

void expectRefusal(const std::string& json, const std::string& start) {
    const Result<JsonMap> map = fromJson(json);
    ASSERT_FALSE(map) << start;
    EXPECT_EQ(map.error().message.substr(0, start.size()), start);
}

TEST(JsonForm, IsWrittenForEditing) {
    const rom::Object other{-0x491,
                            {1, 2, 3, 4, 5},
                            {-0.0f, std::bit_cast<float>(0xFF800001), 0.1f},
                            7,
                            {0, 1, 2, 3, 0xA, 0xB, 0xC, 0xD}};
    const rom::CurvePoint point{0x4A50E,
                                {1, 2, 3},
                                0x24,
                                9,
                                {5, rom::noLink, 0xFFFF'FFFE, 6},
                                0x81,
                                -64,
                                3,
                                200,
                                0x123,
                                -1,
                                {9, 8, 7, 6, 5},
                                11,
                                12,
                                {1, 2, 3, 4}};
    EXPECT_EQ(toJson({{other, rom::toObject(point)}}), R"({
  "formatVersion": 1,
  "originalPayloadBytes": 88,
  "objects": [
    {"objectType": "-0x0491", "id": "0x7", "position": [-0.0, "bits:FF800001", 0.1], "loading": [1, 2, 3, 4, 5], "parameters": "00010203 0A0B0C0D"},
    {
      "id": "0x4A50E",
      "position": [1, 2, 3],
      "type": "0x24",
      "action": "0x09",
      "links": ["0x5", null, "0xFFFFFFFE", "0x6"],
      "flags": "0x81",
      "yaw": -64,
      "pitch": 3,
      "magnitude": 200,
      "enableBit": "0x0123",
      "disableBit": -1,
      "walkGroups": [9, 8, 7, 6, 5],
      "unknown": 11,
      "padding": 12,
      "tail": "01020304"
    }
  ]
}
)");
}

TEST(JsonForm, EveryByteOfRandomRecordsSurvives) {
    rom::Random random{1};
    rom::Bytes payload;
    for (int record = 0; record < 2000; ++record) {
        const std::size_t start = payload.size();
        const std::uint32_t words = record == 0 ? 255 : 6 + random.below(13);
        // Half the bytes are extremes, which make NaNs, zeros, subnormals and absent links.
        constexpr std::array<std::uint8_t, 4> extremes{0x00, 0x7F, 0x80, 0xFF};
        for (std::uint32_t i = 0; i < 4 * words; ++i) {
            const std::uint32_t draw = random.below(512);
            payload.push_back(draw < 256 ? static_cast<std::uint8_t>(draw) : extremes[draw % 4]);
        }
        payload[start + 2] = static_cast<std::uint8_t>(words);
        if (record % 2 == 0) {
            payload[start] = 0;
            payload[start + 1] = rom::curvePointType;
        }
    }
    const std::string json = toJson(*rom::readPayload(payload));
    EXPECT_TRUE(built(json) == payload);
    EXPECT_EQ(fromJson(json)->originalPayloadBytes, payload.size());
    EXPECT_TRUE(built(toJson({})).empty());
}

TEST(JsonForm, ANewPointNeedsFourFieldsAndGetsItsTypesLength) {
    rom::CurvePoint point = test::point(0x1A, {1, 2.5f, -3}, {0x2B});
    point.type = 0x24;
    EXPECT_EQ(fromJson(plain)->romlist, test::mapOf({point}));
    EXPECT_EQ(fromJson(plain)->originalPayloadBytes, std::nullopt);
    EXPECT_EQ(built(edited(plain, "0x24", "0x15")).size(), 14U * 4);
    EXPECT_EQ(built(edited(plain, "0x24", "0x1A")).size(), 15U * 4);
    EXPECT_EQ(built(edited(plain, "0x24", "0x26")).size(), 17U * 4);
}

TEST(JsonForm, ACoordinateIsRoundedOnce) {
    const auto x = [](const std::string& text) {
        const auto map = fromJson(edited(plain, "[1,", "[" + text + ","));
        return std::bit_cast<std::uint32_t>(map->romlist.objects.at(0).position.x);
    };
    EXPECT_EQ(x("1.00000005960464477539062501"), 0x3F80'0001U);  // A double makes it a tie.
    EXPECT_EQ(x("-0"), 0x8000'0000U);
    EXPECT_EQ(x("1e-60"), 0U);
}

TEST(JsonForm, ReadsAlikeHoweverItWasSavedOrTyped) {
    const rom::Bytes payload = built(plain);
    const std::vector<std::pair<std::string, std::string>> edits{
        {"{\"format", "\xEF\xBB\xBF{\"format"},
        {"\n", "\r\n"},
        {"\n", " // caf\xE9, \"quoted\r"},
        {": ", "/* \n , ] */:\t"},
        {"]}", ", ], }"},
        {"\"0x1A\"", "26"},
        {"\"0x1A\"", "2.6e1"},
        {"0x1A", "0X001a"},
        {"0x1A", "026"},
        {"2.5", "\"2.5\""},
        {"\"0x2B\"", "43, null, -1, \"0xffffffff\""},
    };
    for (const auto& [from, to] : edits) EXPECT_EQ(built(edited(plain, from, to)), payload) << to;
    EXPECT_EQ(
        built(R"({"objects": [{"links": [43], "type": 36, "position": [1, 2.5, -3], "id": 26}],
                        "formatVersion": 1})"),
        payload);

    const std::u32string text = std::u32string(plain.begin(), plain.end()) + U"// \u010A!";
    for (const int width : {2, 4}) {
        for (const bool bigEndian : {false, true}) {
            EXPECT_EQ(built(widened(text, width, bigEndian)), payload);
            EXPECT_EQ(built(widened(U"\uFEFF" + text, width, bigEndian)), payload);
        }
    }
}

TEST(JsonForm, AWrongValueOrKeyIsRefusedWithItsPlace) {
    const std::vector<std::array<std::string, 3>> cases{
        {"\"0x24\"", "256", ".type: expected a whole number from 0 to 255"},
        {"\"0x24\"", "1.5", ".type: expected a whole number"},
        {"\"0x24\"", "true", ".type: expected a whole number"},
        {"\"0x1A\"", "\"1A\"", ".id: expected a whole number"},
        {"\"0x1A\"", "-1", ".id: expected a whole number"},
        {"\"type", R"("yaw": "0x-1", "type)", ".yaw: expected a whole number from -128 to 127"},
        {"2.5", "1e39", ".position: expected a number that a 32-bit float can hold, not 1e39"},
        {"2.5", "\"nan\"", ".position: expected a number"},
        {"2.5", "\"bits:7FC\"", ".position: expected \"bits:\" and 8 hex digits"},
        {"2.5, ", "", ".position: expected a list of 3 numbers, not a list of 2"},
        {"\"0x2B\"", "1, 2, 3, 4, 5", ".links: expected a list of up to 4 ids"},
        {"0x2B", "0x100000000", ".links: expected an id"},
        {"\"type", R"("tail": "0102", "type)", ".tail: expected a string of whole words"},
        {"\"type", R"("tail": "0102030G", "type)", ".tail: expected a string of whole words"},
        {"\"type", R"("tail": ")" + std::string(1944, '0') + R"(", "type)",
         ": the record has 1,024"},
        {"position", "postion", ": unknown key \"postion\"; the keys are id, position, type"},
        {"\"type", R"("id": 1, "type)", ": \"id\" is given twice"},
        {R"("type": "0x24",)", "", ": \"type\" is missing"},
    };
    for (const auto& [from, to, cause] : cases) {
        expectRefusal(edited(plain, from, to), "line 3: objects[0]" + cause);
    }
    expectRefusal(edited(plain, "]}\n", "]},\n7\n"), "line 4: objects[1]: expected an object");
    expectRefusal("[]", "line 1: expected an object");
    expectRefusal(R"({"objects": []})", "line 1: \"formatVersion\" is missing");
    expectRefusal(R"({"formatVersion": 1, "objects": {}})", "line 1: objects: expected a list");
    expectRefusal(R"({"objects": [{"new": 1}], "formatVersion": 2})", "line 1: formatVersion is 2");
}

TEST(JsonForm, BrokenTextIsRefusedWithItsLineAndCause) {
    for (const char* lineEnd : {"\n", "\r\n", "\r"}) {
        expectRefusal(edited(edited(plain, "\"0x24\"", "0x24"), "\n", lineEnd),
                      "line 3: a hex number needs quotes");
    }
    expectRefusal(edited(plain, "1,\n", "1\n"),
                  "line 2: not JSON: unexpected string literal; expected '}' or a comma");
    for (const std::string word : {"NaN", "nul", "```json"}) {
        expectRefusal(
            edited(plain, "2.5", word),
            "line 3: not JSON: expected a number or something in double quotes, not " + word);
    }
    expectRefusal(edited(plain, "\"id\"", "“id”"), "line 3: a character that is not ASCII");
    expectRefusal(edited(plain, "2.5", "1e999"), "line 3: a number is too large");
    expectRefusal(plain + "\0{"s, "line 4: a zero byte");
    expectRefusal(plain + "/* open", "line 4: this /* has no */");
    expectRefusal(edited(plain, "\"formatVersion\"", "\"formatVersion"), "line 1: a closing quote");
    expectRefusal("", "line 1: the file is empty");
}

TEST(JsonForm, TheLimitsAreExact) {
    const auto nested = [](std::size_t depth) {
        return std::string(depth, '[') + std::string(depth, ']');
    };
    expectRefusal(nested(64), "line 1: expected an object");
    expectRefusal(nested(65), "line 1: the JSON is nested over the limit of 64 deep");
    expectRefusal('"' + std::string(70'000, 'a'), "line 1: a value is over the limit");
    expectRefusal("[" + edited(std::string(5000, '0'), "0", "0,"),
                  "line 1: there are far too many");

    std::string padded = plain;
    padded.resize(maxJsonBytes, ' ');
    EXPECT_EQ(built(padded), built(plain));
    expectRefusal(padded + " ", "the JSON is over the limit of 64 MiB");

    rom::Romlist full{std::vector(8192, rom::Object{.parameters = rom::Bytes(512 - 24)})};
    EXPECT_EQ(built(toJson(full)).size(), rom::maxPayloadBytes);
    full.objects.emplace_back();
    expectRefusal(toJson(full), "line 8197: here the payload passes the limit of 4 MiB");
}

using RetailJson = test::SharedData;

TEST_F(RetailJson, EveryMapComesBackByteForByte) {
    for (const test::Row& row : test::readTable("retail/maps.tsv")) {
        const rom::Bytes payload = *rom::unpack(test::retailFile(row.at("map")));
        EXPECT_TRUE(built(toJson(*rom::readPayload(payload))) == payload) << row.at("map");
    }
}

}  // namespace
}  // namespace arcwalk::formats
