#include <bit>
#include <cfloat>
#include <utility>
#include <vector>

#include "support/movers.h"

namespace arcwalk {
namespace {

using namespace test;
using namespace std::chrono_literals;

static_assert(std::is_trivially_copyable_v<MoverState> && sizeof(MoverState) == 48);

TEST(MoverState, HasTheLayoutOfVersionOne) {
    Mover mover = moverOn(line, Ends::Bounce, -2);
    mover.advance(6s);
    EXPECT_EQ(mover.save(), (MoverState{{
                                1,    2,    0,    1,    0,    0,    0x20, 0x41,  // 10 long.
                                0,    0,    0,    0xC0, 0,    0,    0x80, 0xBF,  // -2, and -x.
                                0,    0,    0,    0x80, 0,    0,    0,    0,     //
                                0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF,  // Lap -1.
                                0,    0,    0,    0,    0,    0,    0,    0,     //
                                0,    0,    0,    0,    0,    0xCA, 0x9A, 0x3B,  // 0.4 of a lap.
                            }}));
}

TEST(MoverState, RestoresAMoverBitForBit) {
    const ArcLengthTable3 table = Curve3::cubic({}, {0, 9, 1}, {9, 9, 5}, {9, 0, 2}).arcTable();
    for (const Ends ends : everyEnds) {
        Mover3 mover(table, ends);
        mover.setSpeed(3.3f);
        for (int step = 0; step < 20; ++step) {
            Result<Mover3> twin = Mover3::restore(table, mover.save());
            ASSERT_TRUE(twin);
            EXPECT_EQ(twin->position(), mover.position());
            EXPECT_EQ(twin->distance(), mover.distance());
            twin->advance(777ms);
            mover.advance(777ms);
            EXPECT_EQ(twin->save(), mover.save());
        }
    }
}

// Either side of 2^33 nanopixels, where the quantum doubles.
TEST(MoverState, RestoresOnALengthWithinTwoUlps) {
    const auto lineOf = [](int ulps) {
        return Curve::line({0, 0},
                           {std::bit_cast<float>(std::bit_cast<int>(8.589934592f) + ulps), 0});
    };
    for (const Ends ends : everyEnds) {
        for (const int ulps : {-1, 1}) {
            const ArcLengthTable other = lineOf(-ulps).arcTable();
            const Mover mover = moverOn(lineOf(ulps), ends, 1, 3);
            EXPECT_EQ(Mover::restore(other, mover.save())->distance(), 3);
            EXPECT_FALSE(Mover::restore(lineOf(-2 * ulps).arcTable(), mover.save()));
            const Mover ended = moverOn(lineOf(ulps), Ends::Stop, 1, 99);
            EXPECT_TRUE(Mover::restore(other, ended.save())->finished());
        }
    }
}

TEST(MoverState, IsRefusedIfDamagedOrFromAnotherPath) {
    const Mover mover = moverOn(line, Ends::Wrap, 1, 3);
    EXPECT_EQ(Mover::restore(ell.arcTable(), mover.save()).error().code,
              ErrorCode::InvalidArgument);
    const std::vector<std::pair<int, std::uint8_t>> damage{
        {0, 2}, {1, 3}, {2, 1}, {3, 2}, {11, 0x7F}, {15, 0x40}, {23, 0x20}, {47, 0xFF}};
    for (const auto& [offset, byte] : damage) {
        MoverState state = mover.save();
        state.bytes.at(offset) = byte;
        const Result<Mover> restored = Mover::restore(mover.table(), state);
        ASSERT_FALSE(restored) << offset;
        EXPECT_EQ(restored.error().code, ErrorCode::Corrupt);
    }
    MoverState onTheSeam = moverOn(line, Ends::Stop, 1, 10).save();
    onTheSeam.bytes[1] = 1;  // Wrap, where the same count of quanta is the whole lap.
    onTheSeam.bytes[47] = 0x95;
    onTheSeam.bytes[46] = 0x02;
    onTheSeam.bytes[45] = 0xF9;
    onTheSeam.bytes[44] = 0;
    EXPECT_FALSE(Mover::restore(mover.table(), onTheSeam));
}

TEST(MoverState, OfTheShortestPathIsRefusedOnNoPath) {
    const MoverState state = moverOn(Curve::line({}, {FLT_TRUE_MIN, 0}), Ends::Stop).save();
    EXPECT_EQ(Mover::restore({}, state).error().code, ErrorCode::InvalidArgument);
}

}  // namespace
}  // namespace arcwalk
