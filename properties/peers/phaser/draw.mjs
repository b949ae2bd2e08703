import { Path } from "./headless.mjs";
/** @import { Coordinates } from "../../../clients/javascript/arcwalk.mjs" */

/** @param {Coordinates[][]} segments */
export function draw(segments) {
    const path = new Path(.../** @type {[number, number]} */ (segments[0][0]));
    for (const [, a, b, c] of segments) {
        if (c) path.cubicBezierTo(c[0], c[1], a[0], a[1], b[0], b[1]);
        else if (b) path.quadraticBezierTo(b[0], b[1], a[0], a[1]);
        else path.lineTo(a[0], a[1]);
    }
    return path;
}
