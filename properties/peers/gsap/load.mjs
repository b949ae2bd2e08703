// GSAP with its MotionPathPlugin, from the builds that Node can load.
import { createRequire } from "node:module";

const load = createRequire(import.meta.url);
/** @type {typeof import("gsap")} */
export const { gsap } = load("gsap/dist/gsap");
/** @type {{MotionPathPlugin: gsap.plugins.MotionPathPlugin & {getLength(path: string): number}}} */
export const { MotionPathPlugin } = load("gsap/dist/MotionPathPlugin");
gsap.registerPlugin({ ...MotionPathPlugin, headless: true }); // Or it waits for a window.
