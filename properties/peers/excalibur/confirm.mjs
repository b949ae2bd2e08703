import { BezierCurve, vec } from "excalibur";
import { stage } from "./stage.mjs";

const past = stage(vec(0, 0));
past.actor.actions.moveTo(100, 0, 800);
for (let frame = 0; frame < 7; ++frame) past.step(20);
console.log("past", past.actor.pos.x, past.actor.pos.y);

const curve = new BezierCurve({ controlPoints: [vec(0, 0), vec(0, 0), vec(0, 50), vec(0, 100)] });
const facing = curve.getUniformTangent(0);
console.log("handle", facing.x, facing.y);

const corner = stage(vec(0, 0));
corner.actor.actions.moveTo(100, 0, 200).moveTo(100, 100, 200);
for (let frame = 0; frame < 7; ++frame) corner.step(100);
console.log("corner", corner.actor.pos.x, corner.actor.pos.y);
