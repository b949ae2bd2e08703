import { Path } from "./headless.mjs";
/** @import { Coordinates } from "../../../clients/javascript/arcwalk.mjs" */

/**
 * @param {Coordinates[][]} segments
 * @param {boolean} moves Whether to begin with moveTo, or to give the start to the constructor.
 */
export function draw(segments, moves = false) {
    const [x, y] = segments[0][0];
    const path = moves ? new Path().moveTo(x, y) : new Path(x, y);
    for (const [, a, b, c] of segments) {
        if (c) path.cubicBezierTo(c[0], c[1], a[0], a[1], b[0], b[1]);
        else if (b) path.quadraticBezierTo(b[0], b[1], a[0], a[1]);
        else path.lineTo(a[0], a[1]);
    }
    return path;
}
