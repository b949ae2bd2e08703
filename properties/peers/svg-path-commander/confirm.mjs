import Commander from "svg-path-commander";

const start = Commander.getPropertiesAtLength("M0 0L0 100", 0).tangent;
console.log("start", start.x, start.y);

const end = Commander.getPropertiesAtLength("M0 0L0 100L0 100", 100).tangent;
console.log("repeated", end.x, end.y);
