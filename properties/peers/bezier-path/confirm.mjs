import { create } from "@davepagurek/bezier-path";

const start = { x: 0, y: 0 };
const arch = create([
    { pt: start, right: { x: 0, y: 5 } },
    { left: { x: 5, y: 5 }, pt: { x: 5, y: 0 } },
]);
const late = arch.getTangentAtLength(9.9);
console.log("late", late.x, late.y);

const end = { x: 0, y: 1 };
const handles = create([{ pt: start, right: end }, { pt: end }]).getTangentAtLength(1);
console.log("handles", handles.x, handles.y);
