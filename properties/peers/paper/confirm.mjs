import { paper } from "./load.mjs";

const repeated = new paper.Path("M0 0L0 1L0 1");
const atRepeat = repeated.getTangentAt(repeated.length);
console.log("repeated", atRepeat.x, atRepeat.y);

const atStart = new paper.Path("M0 0C0 0 0 0 0 1").getTangentAt(0);
console.log("handles", atStart.x, atStart.y);

const loop = new paper.Path("M0 0L2 0L0 0Z");
loop.reverse();
console.log("reversed", loop.getPointAt(0).x, loop.getPointAt(0).y);
