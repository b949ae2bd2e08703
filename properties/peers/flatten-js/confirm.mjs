import { Multiline, point, segment } from "@flatten-js/core";

const corner = point(1, 0);
const line = new Multiline([segment(point(0, 0), corner), segment(corner, point(0, 3))]);
const end = line.pointAtLength(line.length);
console.log("end", end && `${end.x} ${end.y}`);
