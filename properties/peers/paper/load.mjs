// Paper.js's core, which needs no canvas.
import { createRequire } from "node:module";

const load = createRequire(import.meta.url);
/** @type {typeof import("paper")} */
export const paper = load("paper/dist/paper-core.js");
paper.setup([1, 1]);
paper.settings.insertItems = false;
