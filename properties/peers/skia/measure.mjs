// Skia's ContourMeasure, through CanvasKit.
import { createRequire } from "node:module";

/** @type {() => Promise<import("canvaskit-wasm").CanvasKit>} */
const load = createRequire(import.meta.url)("canvaskit-wasm");
const skia = await load();

/**
 * The first contour of a path, at the default precision. A path of no length has none.
 * @param {string} svg
 */
export function measure(svg) {
    const path = skia.Path.MakeFromSVGString(svg);
    if (!path) throw new Error(`Skia cannot read ${svg}`);
    const contours = new skia.ContourMeasureIter(path, false, 1);
    const contour = contours.next();
    contours.delete();
    path.delete();
    return contour;
}
