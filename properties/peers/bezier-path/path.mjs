// @davepagurek/bezier-path, on which p5.js depends.
import { create } from "@davepagurek/bezier-path";
import { serve } from "../../../clients/javascript/arcwalk.mjs";
import { cubic } from "../cubic.mjs";
/** @import { BezierControlPoint } from "@davepagurek/bezier-path" */
/** @import { Coordinates, Given } from "../../../clients/javascript/arcwalk.mjs" */

/** @param {Coordinates} coordinates */
const point = ([x, y]) => ({ x, y });

class Path {
    /** @param {Given} given */
    constructor({ segments }) {
        /** @type {BezierControlPoint[]} */
        const knots = [{ pt: point(segments[0][0]) }];
        for (const segment of segments) {
            const [, right, left, pt] = cubic(segment).map(point);
            knots[knots.length - 1].right = right;
            knots.push({ left, pt });
        }
        this.path = create(knots);
    }
    length() {
        return this.path.getTotalLength();
    }
    /** @param {number} s */
    position(s) {
        return this.path.getPointAtLength(s);
    }
    /** @param {number} s */
    facing(s) {
        return this.path.getTangentAtLength(s);
    }
}

serve(Path, { traits: { outside: "Unspecified" } });
