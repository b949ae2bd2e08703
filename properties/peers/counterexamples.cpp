#include "counterexamples.h"

namespace arcwalk::peers {

Counterexamples qtCounterexamples() {
    return {
        {"clamping/ends_are_exact",
         "quadratic 0,1 0,0; quadratic 1,0 0,0; cubic 1,1 0,0 0,0; quadratic 0,1 0,0",
         "(0, 8.881784e-16)", "The end, (0, 0), is off by a rounding error"},
        {"facing/is_unit", "line 0,0", "nan", "A lone point has no finite angle"},
        {"facing/follows_tangent", "quadratic 0,0 -1,0", "(1, 0)",
         "Where a handle lies on its anchor the angle is 0, though this path starts along -x"},
        {"arc_length/holds_on_long_paths", "quadratic 0,1 1,0; repeats 24", "76.06202",
         "Each small curve is 0.8% too long, and 49 of them should make 75.47"},
        {"degenerate/path_stays_finite", "line 0,0", "nan", "A lone point has no finite angle"},
        {"reverse/retraces_the_path", "quadratic 0,0 0,1", "(-1, 0)",
         "The angle is 0 at a handle on its anchor, though this path runs along y"},
    };
}

Counterexamples aggCounterexamples() {
    return {
        {"clamping/ends_are_exact", "move 2,99; line 0,0", "(0, -1.4210855e-14)",
         "The end, (0, 0), is off by a rounding error"},
        {"facing/is_unit", "line 0,0", "nan", "A lone point has no finite normal"},
        {"facing/follows_tangent", "quadratic 6,5 3,-4", "(0.6, -0.8)",
         "Facing is a chord's, here 0.12 radians from any tangent nearby"},
        {"arc_length/length_is_true", "cubic 1,0 0,0 -2,0; line -2,-2; cubic -2,-2 0,0 -2,-2",
         "7.8284273", "Flattening overshoots a fold: the length is 7.30"},
        {"arc_length/point_is_true", "quadratic 0,1 1,0; quadratic -2,1 2,0",
         "(1.824073, 0.0422225)", "Flattening cuts a fold short: the point is (1.26, 0.18)"},
        {"arc_length/survives_reversal", "quadratic -9,8 7,-6; fraction 0.5",
         "(0.24307217, -0.109344974)", "The same place, reached forward, is (1.21, -0.95)"},
        {"arc_length/scales", "cubic 0,0 1,0 -2,1", "41.007526",
         "That is the length at 16 times the size, and 16 times the length is 51.08"},
        {"arc_length/holds_on_long_paths", "quadratic 1,0 0,1; repeats 3", "10.194759",
         "Each small curve is 5% too short, and 7 of them should make 10.78"},
        {"degenerate/path_stays_finite", "line 0,0", "nan", "A lone point has no finite position"},
        {"degenerate/point_has_no_length", "line 0,0", "nan",
         "A lone point has no finite position"},
        {"bounded/returns_at_any_scale", "move 0,1; line 0,1", "nan",
         "A lone point has no finite position"},
    };
}

Counterexamples lib2geomCounterexamples() {
    const std::string thrown = "Invariants violation";
    const std::string throws = "It throws on some cubics that fold back on themselves";
    return {
        {"clamping/ends_are_exact", "cubic 0,0 0,1 0,0", "(0, -3.8433703e-17)",
         "The end, (0, 0), is off by a rounding error"},
        {"facing/follows_tangent", "cubic 0,0 0,1 0,1", "(0, -1)",
         "It runs backward near the end of this straight path along +y"},
        {"arc_length/length_is_true", "cubic 5,0 0,0 4,-0.03", "4.000226",
         "It misses a narrow fold: the length is 4.248"},
        {"arc_length/point_is_true", "cubic 0,1 -2,0 2,1", "(-0.04819193, 0.59036094)",
         "The point is 0.035 from the true one"},
        {"arc_length/is_additive", "line 0,1.5; cubic -0.5625,2.4375 0.1875,1.1875 -0.75,2.75",
         thrown, throws},
        {"arc_length/survives_reversal", "cubic -3,0.75 1,-0.25 -4,1", thrown, throws},
        {"arc_length/scales", "cubic 1,2 0,2 0,2; fraction 0.5", "(0.40748364, 1.0789984)",
         "The point moves by 0.016 when the curve is drawn 16 times as large"},
        {"arc_length/holds_on_long_paths", "cubic 0,1 0,0 1,0; fraction 0.9",
         "(0.0100890305, 0.15082324)", "The point is 0.011 from the true one"},
        {"degenerate/point_has_no_length", "line 0,0", "0.01",
         "A lone point is as long as the tolerance"},
        {"bounded/returns_at_any_scale", "cubic -0.75,-1.875 0.25,0.625 -1,-2.5; line 9,0", thrown,
         "It throws on this curve at a sixteenth of the size"},
        {"closest/nothing_is_nearer",
         "cubic 2.1,3.4 3.22,4.4 2,4; quadratic 1.8,3.4 1.2,1; point 1.6,2.4",
         "(1.5588553, 2.4127245)",
         "Its distance leads to a point 0.012 further from the query than the nearest"},
        {"closest/finds_the_paths_own_points", "line 1,-1; cubic -3,-2 -1,1 -1,-4; line 0,0",
         "(-1.3882712, -1.1832802)", "Its distance leads to a point 0.028 from the query"},
        {"reverse/retraces_the_path", "quadratic 0,1 1,0", "(0.56944704, 0.36699536)",
         "The point is 0.011 from the true one"},
        {"slice/follows_the_path", "line 0,2; cubic 0,2 0,0 2,0; fraction 0.5",
         "(0.14133175, 1.4353778)", "The slice starts 0.053 from the true point"},
        {"slice/backward_crosses_the_seam", "line 0,1; fraction 0", "1",
         "By design, `portion` puts its two distances in order, so this slice is not empty"},
    };
}

}  // namespace arcwalk::peers
