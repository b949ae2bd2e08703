// flatten-js's Multiline.
import { Multiline, point, segment } from "@flatten-js/core";
import { serve } from "../../../clients/javascript/arcwalk.mjs";
/** @import { Given } from "../../../clients/javascript/arcwalk.mjs" */

class Path {
    /** @param {Given} given */
    constructor({ segments }) {
        this.line = new Multiline(
            segments.map(([a, b]) => segment(point(a[0], a[1]), point(b[0], b[1]))),
        );
    }
    length() {
        return this.line.length;
    }
    /** @param {number} s */
    position(s) {
        return this.line.pointAtLength(Math.min(Math.max(s, 0), this.length())) ?? [NaN, NaN];
    }
}

serve(Path, { traits: { maxDegree: "Linear", outside: "Unspecified" } });
