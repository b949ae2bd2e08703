#include <vector>

#include <gtest/gtest.h>
#include <zlib.h>

#include <arcwalk/rom/branch.h>
#include <arcwalk/rom/container.h>

#include "support/bytes.h"

namespace arcwalk::rom {
namespace {

using test::join;
using test::record;
using test::refusedAs;
using test::words;

constexpr std::uint32_t zlb = 0x5A4C4200;
constexpr std::uint32_t dir = 0x44495200;

Bytes samplePayload() {
    return join({record(0x006E, 13, 7), record(5, 6, 9), record(0x6E, 17, 7)});
}

Bytes deflated(const Bytes& payload, int level = Z_DEFAULT_COMPRESSION) {
    const auto given = static_cast<uLong>(payload.size());
    uLongf size = compressBound(given);
    Bytes stream(size);
    EXPECT_EQ(compress2(stream.data(), &size, payload.data(), given, level), Z_OK);
    stream.resize(size);
    return stream;
}

Bytes zlbFile(std::size_t payloadLength, std::size_t streamLength, const Bytes& stream) {
    return join({words({zlb, 1, payloadLength, streamLength}), stream});
}

/// Of a ZLB file whose stream is under 256 bytes.
Bytes unpadded(Bytes file) {
    file.resize(16 + file.at(15));
    return file;
}

Bytes noise(std::size_t size) {
    Random random{1};
    Bytes bytes(size);
    for (auto& byte : bytes) byte = static_cast<std::uint8_t>(random.below(256));
    return bytes;
}

TEST(Container, EveryFormReadsAlike) {
    for (const Bytes& payload : {samplePayload(), Bytes{}, Bytes(100'000, 6)}) {
        const Bytes stream = deflated(payload);
        const std::size_t size = payload.size();
        const std::vector<Bytes> forms{
            *packZlb(payload),
            zlbFile(size, stream.size(), stream),
            join({zlbFile(size, stream.size(), stream), Bytes(31, 0)}),
            join({zlbFile(size, stream.size(), stream), Bytes(31, 0xFF)}),
            zlbFile(size, stream.size() + 5, join({stream, Bytes(5, 0)})),
            join({words({zlb, 7, size, stream.size()}), stream}),
            join({words({dir, 1, size, size}), payload}),
            join({words({dir | 'n', 0, size, 0}), payload, Bytes(12, 0)}),
            stream,
            join({stream, Bytes(9, 0)}),
            deflated(payload, Z_NO_COMPRESSION),
            payload};
        for (std::size_t i = 0; i < forms.size(); ++i) {
            const Result<Bytes> read = unpack(forms[i]);
            ASSERT_TRUE(read) << "form " << i << ": " << read.error().message;
            EXPECT_EQ(*read, payload) << "form " << i;
        }
    }
}

TEST(Container, PacksWithTheDiscsHeaderAndSettings) {
    const Bytes file = *packZlb(samplePayload());
    const Bytes start = join({words({zlb, 1, 144, unpadded(file).size() - 16}), {0x58, 0xC3}});
    EXPECT_EQ(Bytes(file.begin(), file.begin() + 18), start);
}

TEST(Container, PadsWithTheFewestZerosThatMakeAMultipleOf32) {
    for (std::size_t size = 0; size < 70; ++size) {
        const Bytes file = *packZlb(noise(size));
        const Bytes bare = unpadded(file);
        EXPECT_EQ(*unpack(bare), noise(size));
        EXPECT_EQ(file, join({bare, Bytes((32 - bare.size() % 32) % 32)}));
    }
}

TEST(Container, SaysWhyTheGameCannotLoadAFile) {
    const Bytes file = *packZlb(samplePayload());
    EXPECT_EQ(whyNotLoadable(file), "");
    EXPECT_EQ(whyNotLoadable(join({file, Bytes(16)})),
              "it is not padded to a multiple of 32 bytes");
    const Bytes stored = deflated(Bytes(5), Z_NO_COMPRESSION);
    EXPECT_EQ(whyNotLoadable(zlbFile(5, stored.size(), stored)), "it has a stored DEFLATE block");
    for (const Bytes& other :
         {Bytes{}, samplePayload(), deflated(samplePayload()), record(0x5A4C, 'B', 0),
          join({words({dir, 1, 144, 144}), samplePayload()})}) {
        EXPECT_EQ(whyNotLoadable(other), "it is not a ZLB file");
    }
}

TEST(Container, APayloadMayBeginLikeAZlibStream) {
    for (const std::size_t type : {0x081D, 0x085B, 0x0899, 0x08D7, 0x58C3, 0x789C, 0x7820}) {
        for (int length = 6; length <= 255; ++length) {
            const Bytes payload = join({record(type, length, 0), samplePayload()});
            const Result<Bytes> read = unpack(payload);
            ASSERT_TRUE(read && *read == payload) << type << ", " << length << " words";
            ASSERT_FALSE(hasStoredBlock(payload));
        }
    }
}

TEST(Container, OnlyAValidZlibHeaderStartsAStream) {
    EXPECT_EQ(*unpack(Bytes{0x78, 0x9D}), (Bytes{0x78, 0x9D}));
    EXPECT_TRUE(refusedAs(unpack(Bytes{0x78, 0x9C}), ErrorCode::Truncated, 2));
    EXPECT_FALSE(hasStoredBlock(Bytes{0x78, 0x9C}));
}

TEST(Container, APayloadMayBeginLikeAHeader) {
    for (const Bytes& payload : {record(0x5A4C, 'B', 0), record(0x4449, 'R', 0)}) {
        EXPECT_EQ(*unpack(payload), payload);
    }
}

TEST(Container, ADamagedFileThatHappensToDivideIntoRecordsIsStillRefused) {
    Bytes file = zlbFile(24, 1000, {});
    file.resize(std::size_t{'B'} * 4);
    EXPECT_TRUE(refusedAs(unpack(file), ErrorCode::Truncated, 12));

    Bytes stream = deflated(join({samplePayload(), noise(600), Bytes(600, 0)}));
    const std::size_t oneRecord = std::size_t{stream[2]} * 4;
    ASSERT_TRUE(oneRecord >= 200 && oneRecord < stream.size()) << oneRecord;
    stream.resize(oneRecord);
    EXPECT_TRUE(refusedAs(unpack(stream), ErrorCode::Truncated, oneRecord));
}

TEST(Container, EveryTruncationIsRefused) {
    const Bytes payload = samplePayload();
    for (const Bytes& file : {unpadded(*packZlb(payload)),
                              join({words({dir, 1, 144, 144}), payload}), deflated(payload)}) {
        for (std::size_t size = 4; size < file.size(); ++size) {
            const Result<Bytes> read = unpack(ByteView(file).first(size));
            ASSERT_FALSE(read) << size;
            EXPECT_EQ(read.error().code, ErrorCode::Truncated);
            EXPECT_LE(read.error().offset.value(), size);
        }
    }
}

TEST(Container, AHeaderThatLiesIsRefusedAtItsField) {
    const Bytes stream = deflated(samplePayload());
    const std::size_t size = stream.size();
    EXPECT_TRUE(refusedAs(unpack(zlbFile(143, size, stream)), ErrorCode::Corrupt, 8));
    EXPECT_TRUE(refusedAs(unpack(zlbFile(0, size, stream)), ErrorCode::Corrupt, 8));
    EXPECT_TRUE(refusedAs(unpack(zlbFile(145, size, stream)), ErrorCode::Corrupt, 8));
    EXPECT_TRUE(refusedAs(unpack(zlbFile(0xFFFF'FFFF, size, stream)), ErrorCode::TooLarge, 8));
    EXPECT_TRUE(refusedAs(unpack(zlbFile(144, 0xFFFF'FFFF, stream)), ErrorCode::Truncated, 12));
    EXPECT_TRUE(refusedAs(unpack(zlbFile(144, size - 1, stream)), ErrorCode::Truncated, 15 + size));
    EXPECT_TRUE(
        refusedAs(unpack(zlbFile(144, size + 1, join({stream, {1}}))), ErrorCode::Corrupt, 12));
    EXPECT_EQ(unpack(zlbFile(145, size, stream)).error().message,
              "the header gives a payload of 145 bytes, but the stream inflates to 144");
    EXPECT_EQ(unpack(zlbFile(144, 9, Bytes(7))).error().message,
              "the header gives a zlib stream of 9 bytes, but only 7 follow");
}

TEST(Container, ADamagedStreamIsRefusedWithTheCause) {
    Bytes file = unpadded(*packZlb(samplePayload()));
    file.back() ^= 1U;
    EXPECT_TRUE(refusedAs(unpack(file), ErrorCode::Corrupt, file.size()));
    EXPECT_EQ(unpack(file).error().message, "the zlib stream is damaged: incorrect data check");
    EXPECT_EQ(unpack(Bytes{0x78, 0x20, 0, 0, 0, 1}).error().message,
              "the zlib stream is damaged: it asks for a preset dictionary");
}

TEST(Container, TheLimitIsExact) {
    Bytes payload(maxPayloadBytes, 6);
    EXPECT_TRUE(*unpack(payload) == payload);
    EXPECT_TRUE(*unpack(*packZlb(payload)) == payload);
    EXPECT_TRUE(*unpack(deflated(payload)) == payload);
    payload.push_back(6);
    EXPECT_TRUE(refusedAs(unpack(payload), ErrorCode::TooLarge, maxPayloadBytes));
    EXPECT_EQ(unpack(deflated(payload)).error().code, ErrorCode::TooLarge);
    EXPECT_EQ(packZlb(payload).error().code, ErrorCode::TooLarge);
}

TEST(Container, ABombIsDroppedWithMostOfItUnread) {
    const Bytes bomb = deflated(Bytes(maxPayloadBytes * 4, 0));
    const Error error = unpack(bomb).error();
    EXPECT_EQ(error.code, ErrorCode::TooLarge);
    EXPECT_LT(error.offset.value(), bomb.size() / 3);
    EXPECT_TRUE(refusedAs(unpack(zlbFile(24, bomb.size(), bomb)), ErrorCode::Corrupt, 8));
}

TEST(Container, PacksEvenNoiseSoThatTheGameCanLoadIt) {
    Bytes costly = noise(3001);  // DEFLATE's fixed code takes nine bits for each of these.
    for (auto& byte : costly) byte = static_cast<std::uint8_t>(144 + byte % 112);
    for (const Bytes& payload :
         {noise(2000), join({Bytes(30'000, 1), noise(40'003)}), join({noise(30'000), costly}),
          Bytes(costly.data(), &costly[40])}) {
        ASSERT_TRUE(hasStoredBlock(deflated(payload)));
        const Bytes file = *packZlb(payload);
        EXPECT_EQ(whyNotLoadable(file), "");
        EXPECT_TRUE(*unpack(file) == payload);
    }
}

TEST(Container, FindsAStoredBlockWhereverItIs) {
    const Bytes plain = samplePayload();
    EXPECT_FALSE(hasStoredBlock(plain));
    EXPECT_FALSE(hasStoredBlock(*packZlb(plain)));
    EXPECT_FALSE(hasStoredBlock(*packZlb({})));
    EXPECT_TRUE(hasStoredBlock(deflated(plain, Z_NO_COMPRESSION)));
    // Runs of different lengths put the later blocks' headers at different bits of a byte.
    for (std::size_t run = 9000; run < 9016; ++run) {
        EXPECT_TRUE(hasStoredBlock(deflated(join({Bytes(run * 3, 1), noise(40'000)})))) << run;
        Bytes skewed = noise(60'000 + run);
        for (auto& byte : skewed) byte = static_cast<std::uint8_t>(byte % (run - 8950));
        EXPECT_FALSE(hasStoredBlock(deflated(skewed))) << run;
    }
}

}  // namespace
}  // namespace arcwalk::rom
