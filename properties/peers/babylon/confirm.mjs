import { Path3D } from "@babylonjs/core/Maths/math.path.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";

/** @param {number[]} heights */
const upward = (...heights) => new Path3D(heights.map((y) => new Vector3(0, y, 0)));

console.log("interpolated", ...upward(0, 1).getTangentAt(1, true).asArray());
console.log("repeated", ...upward(0, 1, 1).getTangentAt(1).asArray());
