// Skia's ContourMeasure. It skips a path of no length by design, so that stays at its start.
import { serve } from "../../../clients/javascript/arcwalk.mjs";
import { measure } from "./measure.mjs";
/** @import { Given } from "../../../clients/javascript/arcwalk.mjs" */

class Path {
    /** @param {Given} given */
    constructor({ segments, svg }) {
        this.contour = measure(svg);
        this.start = segments[0][0];
    }
    length() {
        return this.contour?.length() ?? 0;
    }
    /** @param {number} s */
    position(s) {
        return this.contour?.getPosTan(s).slice(0, 2) ?? this.start;
    }
    /** @param {number} s */
    facing(s) {
        return this.contour?.getPosTan(s).slice(2) ?? [1, 0];
    }
}

serve(Path);
