import { getPointAtLength, getTangentAtLength } from "@remotion/paths";

const start = getPointAtLength("M0 0C0 0 0 0 0 0L0 1", 0);
console.log("start", start?.x, start?.y);

const repeated = getTangentAtLength("M0 0L0 0L0 1", 0);
console.log("repeated", repeated?.x, repeated?.y);

const handle = getTangentAtLength("M0 0Q0 1 0 1", 1);
console.log("handle", handle?.x, handle?.y);
