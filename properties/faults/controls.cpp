// Sound code as people write it, with none of our geometry. It must pass under everyday().
#include <gtest/gtest.h>

#include <arcwalk/properties.h>

#include "plain_follower.h"
#include "plain_spline.h"

using namespace arcwalk::faults;
using arcwalk::properties::Shape;

using InDouble = PlainFollower<double>;
using InFloat = PlainFollower<float>;
using DeclaredSpline = PlainSpline<Shape::CatmullRom>;
using UndeclaredSpline = PlainSpline<Shape::Unspecified>;

struct UndeclaredFollower : InFloat {
    using InFloat::InFloat;
    static arcwalk::properties::Traits traits() { return arcwalk::properties::everyday(); }
};

ARCWALK_VERIFY_FOLLOWER(InDouble);
ARCWALK_VERIFY_FOLLOWER(InFloat);
ARCWALK_VERIFY_FOLLOWER(UndeclaredFollower);
ARCWALK_VERIFY_PATH(DeclaredSpline);
ARCWALK_VERIFY_PATH(UndeclaredSpline);

TEST(Controls, ASplineMayPauseOnAStraightLine) {
    EXPECT_EQ(arcwalk::properties::replay("UndeclaredSpline", "facing/follows_tangent", R"(
        arcwalk-case 2
        waypoint 0,0
        waypoint 0,2.5
        waypoint 0,3
        waypoint 0,5.5
        fraction 0.5
    )"),
              "");
}
