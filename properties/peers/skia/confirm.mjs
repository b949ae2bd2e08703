import { measure } from "./measure.mjs";

console.log("short", measure("M0 0Q0 1 1 0Q0 1 0 0Q0 1 1 0")?.length());
console.log("stop", ...(measure("M0 0C0 1 0 0 0 1")?.getPosTan(0.5).slice(2) ?? []));
