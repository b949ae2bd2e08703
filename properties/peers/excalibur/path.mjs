// Excalibur's BezierCurve, which is one cubic, at its default quality.
import { BezierCurve, vec } from "excalibur";
import { serve } from "../../../clients/javascript/arcwalk.mjs";
import { cubic } from "../cubic.mjs";
import { share } from "../share.mjs";
/** @import { Given } from "../../../clients/javascript/arcwalk.mjs" */

class Path {
    /** @param {Given} given */
    constructor({ segments }) {
        const [a, b, c, d] = cubic(segments[0]).map(([x, y]) => vec(x, y));
        this.curve = new BezierCurve({ controlPoints: [a, b, c, d] });
    }
    length() {
        return this.curve.arcLength;
    }
    /** @param {number} s */
    position(s) {
        return this.curve.getUniformPoint(share(s, this.length()));
    }
    /** @param {number} s */
    facing(s) {
        return this.curve.getUniformTangent(share(s, this.length()));
    }
}

serve(Path, { traits: { maxSegments: 1, closedPaths: false, outside: "Unspecified" } });
