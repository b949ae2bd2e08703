import { CurveInterpolator } from "curve-interpolator";

// The spline swings past the repeated point, and comes back to it from above.
const knots = [0, 100, 100].map((y) => [0, y]);
const facing = new CurveInterpolator(knots).getTangentAt(1);
console.log("repeated", facing[0], facing[1]);
