import { k, step } from "./headless.mjs";

const stuck = k.make([k.pos(0, 0), k.patrol({ waypoints: [k.vec2(100, 0)], speed: 100 })]);
for (let frame = 0; frame < 5; ++frame) step(stuck, 0.1);
console.log("stuck", stuck.pos.x, stuck.pos.y);

const corner = k.make([k.pos(0, 0), k.patrol({ speed: 300 })]);
corner.waypoints = [k.vec2(100, 0), k.vec2(100, 100)];
for (let frame = 0; frame < 5; ++frame) step(corner, 0.1);
console.log("corner", corner.pos.x, corner.pos.y);
