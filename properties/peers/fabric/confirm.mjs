import { util } from "fabric";

const start = util.getPointOnPath(util.makePathSimpler(util.parsePath("M0 0L0 100")), 0);
console.log("start", start?.angle);
