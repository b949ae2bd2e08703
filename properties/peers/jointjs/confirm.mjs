import { g } from "@joint/core";

const facing = new g.Path("M 0 0 C 0 0 0 50 0 100").tangentAtLength(0)?.vector().normalize(1);
console.log("handle", facing?.x, facing?.y);

console.log("short", new g.Path("M 0 0 C 1 0 -25 13 -20 11").length());
