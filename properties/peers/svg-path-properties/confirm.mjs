import { svgPathProperties } from "svg-path-properties";

const cubic = new svgPathProperties("M0 0C0 0 0 0 0 0L0 1").getPointAtLength(0);
console.log("cubic", cubic.x, cubic.y);

const facing = new svgPathProperties("M0 0L0 0L0 1").getTangentAtLength(0);
console.log("facing", facing.x, facing.y);

const end = new svgPathProperties("M0 0Q0 1 0 1").getTangentAtLength(1);
console.log("end", end.x, end.y);
