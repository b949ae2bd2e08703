import { MotionPathPlugin } from "./load.mjs";

console.log("dropped", MotionPathPlugin.getLength("M0 0C0 0 0 3 0 0"));

const straight = MotionPathPlugin.stringToRawPath("M0 0C0 1 0 1 0 1");
const end = /** @type {{angle: number}} */ (MotionPathPlugin.getPositionOnPath(straight, 1, true));
console.log("angle", end.angle);

console.log("short", MotionPathPlugin.getLength("M0 0C43 111 -91 -7 -70 -1"));
