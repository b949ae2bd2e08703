import { CatmullRomCurve3, Vector3 } from "three";

/** @param {number[]} heights */
const upward = (...heights) => new CatmullRomCurve3(heights.map((y) => new Vector3(0, y)));

console.log("still", ...upward(0, 0, 0, 1).getTangentAt(0));
