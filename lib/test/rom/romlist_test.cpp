#include <vector>

#include <gtest/gtest.h>

#include <arcwalk/rom/curve_point.h>
#include <arcwalk/rom/romlist.h>

#include "support/bytes.h"

namespace arcwalk::rom {
namespace {

using test::join;
using test::record;
using test::refusedAs;
using test::words;

// A 14-word curve point with a different value in every field.
Bytes curveRecord() {
    return words({0x006E0E01, 0x02030405, 0x3F800000, 0xC0200000, 0x47071600, 0x0004A50E,
                  0x0724A1F2, 0x00000011, 0xFFFFFFFF, 0x80000000, 0x00012345, 0xC040F099,
                  0x0123FFFE, 0xDEADBEEF});
}

TEST(Romlist, ReadsEveryFieldOfARecord) {
    const Bytes payload =
        words({0xFB6F0701, 0x02030405, 0x3F800000, 0xC0200000, 0x47071600, 0x8004A50E, 0x0A0B0C0D});
    const Romlist expected{{{.type = -0x0491,
                             .loading = {1, 2, 3, 4, 5},
                             .position = {1.0f, -2.5f, 34582.0f},
                             .id = 0x8004A50E,
                             .parameters = {10, 11, 12, 13}}}};
    EXPECT_EQ(*readPayload(payload), expected);
    EXPECT_EQ(*readRomlist(*packZlb(payload)), expected);
    EXPECT_EQ(*writePayload(expected), payload);
}

TEST(Romlist, AnEmptyPayloadHasNoObjects) {
    EXPECT_TRUE(readRomlist({})->objects.empty());
    EXPECT_TRUE(writePayload({})->empty());
}

TEST(Romlist, RecordsOfEveryLengthRoundTrip) {
    Bytes payload;
    for (std::size_t length = 6; length <= 255; ++length) {
        payload = join({payload, record(0x6E, length, static_cast<std::uint8_t>(length))});
    }
    const Romlist romlist = *readPayload(payload);
    EXPECT_EQ(romlist.objects.size(), 250U);
    EXPECT_EQ(curvePoints(romlist).size(), 243U);
    EXPECT_EQ(*writePayload(romlist), payload);
}

TEST(Romlist, SignallingNansAndNegativeZeroKeepTheirBits) {
    const Bytes payload =
        join({words({0x006E0D00, 0, 0x7F800001, 0xFFA5A5A5, 0x80000000, 1}), Bytes(28, 0)});
    const Romlist romlist = *readPayload(payload);
    EXPECT_EQ(*writePayload(romlist), payload);
    EXPECT_EQ(*writePayload({{toObject(curvePoints(romlist).at(0))}}), payload);
}

TEST(Romlist, ALengthUnderSixWordsIsRefusedAtItsByte) {
    for (std::uint8_t length = 0; length < 6; ++length) {
        Bytes payload = join({record(1, 7, 0), record(1, 6, 0)});
        payload[30] = length;
        EXPECT_TRUE(refusedAs(readPayload(payload), ErrorCode::Corrupt, 30));
    }
}

TEST(Romlist, ATruncationIsRefusedAtTheRecordItCuts) {
    const Bytes payload = join({record(1, 7, 0), curveRecord()});
    for (std::size_t size = 29; size < payload.size(); ++size) {
        const ByteView cut = ByteView(payload).first(size);
        EXPECT_TRUE(refusedAs(readPayload(cut), ErrorCode::Truncated, 28)) << size;
    }
    EXPECT_EQ(readRomlist(ByteView(payload).first(60)).error().message,
              "record 1 claims 56 bytes, but the payload ends after 32");
    EXPECT_TRUE(readRomlist(*packZlb(ByteView(payload).first(60)))
                    .error()
                    .message.starts_with("in the unpacked payload, record 1"));
    EXPECT_TRUE(refusedAs(readRomlist(words({0x5A4C4200})), ErrorCode::Truncated, 4));
}

TEST(Romlist, ParametersThatNoRecordCanHoldAreRefused) {
    for (const std::size_t size : {1, 995, 1000}) {
        const Result<Bytes> payload = writePayload({{{}, {.parameters = Bytes(size)}}});
        ASSERT_FALSE(payload) << size;
        EXPECT_EQ(payload.error().code, ErrorCode::InvalidArgument);
        EXPECT_TRUE(payload.error().message.starts_with("record 1 "));
    }
}

TEST(Romlist, TheLimitIsExact) {
    Romlist romlist{std::vector<Object>(maxPayloadBytes / 512, {.parameters = Bytes(512 - 24)})};
    const Bytes payload = *writePayload(romlist);
    EXPECT_EQ(readPayload(payload)->objects.size(), romlist.objects.size());
    EXPECT_TRUE(refusedAs(readPayload(join({payload, record(1, 6, 0)})), ErrorCode::TooLarge,
                          maxPayloadBytes));
    romlist.objects.emplace_back();
    EXPECT_EQ(writePayload(romlist).error().code, ErrorCode::TooLarge);
}

TEST(CurvePoint, ReadsAndWritesEveryField) {
    const CurvePoint expected{.id = 0x4A50E,
                              .position = {1.0f, -2.5f, 34582.0f},
                              .type = 0x24,
                              .action = 7,
                              .links = {0x11, noLink, 0x80000000, 0x12345},
                              .flags = 0xF2,
                              .yaw = -64,
                              .pitch = 64,
                              .magnitude = 240,
                              .enableBit = 0x123,
                              .disableBit = -2,
                              .walkGroups = {1, 2, 3, 4, 5},
                              .unknown = 0xA1,
                              .padding = 0x99,
                              .tail = {0xDE, 0xAD, 0xBE, 0xEF}};
    EXPECT_EQ(curvePoints(*readPayload(curveRecord())), std::vector{expected});
    EXPECT_EQ(*writePayload({{toObject(expected)}}), curveRecord());
}

TEST(CurvePoint, OnlyWholeRecordsOfType6ECount) {
    const Romlist romlist =
        *readPayload(join({record(0x6E, 13, 1), record(0x491, 13, 2), record(0x6E, 12, 3),
                           record(5, 13, 4), record(0x6E, 13, 5)}));
    const std::vector<CurvePoint> points = curvePoints(romlist);
    ASSERT_EQ(points.size(), 2U);
    EXPECT_EQ(points[0].id, 0x01010101U);
    EXPECT_EQ(points[1].id, 0x05050505U);
}

TEST(Romlist, KnowsTheLengthOfItsPayload) {
    EXPECT_EQ(payloadBytes({}), 0U);
    EXPECT_EQ(payloadBytes(*readPayload(join({curveRecord(), curveRecord()}))), 112U);
}

TEST(CurvePoint, HasTheUsualTailOfItsType) {
    for (const std::uint8_t type : Bytes{0x09, 0x15, 0x17, 0x1B})
        EXPECT_EQ(usualTailBytes(type), 4U);
    for (const std::uint8_t type : Bytes{0x08, 0x1A}) EXPECT_EQ(usualTailBytes(type), 8U);
    EXPECT_EQ(usualTailBytes(0x26), 16U);
    EXPECT_EQ(usualTailBytes(0x24), 0U);
}

TEST(CurvePoint, HasNoBackwardLinkPastItsFourSlots) {
    EXPECT_TRUE(isBackward({.flags = 0xFF}, 3));
    EXPECT_FALSE(isBackward({.flags = 0xFF}, 4));
}

}  // namespace
}  // namespace arcwalk::rom
