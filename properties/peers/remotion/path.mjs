// Remotion's paths, which are strings.
import { getLength, getPointAtLength, getTangentAtLength, reversePath } from "@remotion/paths";
import { serve } from "../../../clients/javascript/arcwalk.mjs";
/** @import { Given } from "../../../clients/javascript/arcwalk.mjs" */

class Path {
    /** @param {Pick<Given, "svg">} given */
    constructor({ svg }) {
        this.svg = svg;
        this.total = getLength(svg);
    }
    length() {
        return this.total;
    }
    /** @param {number} s */
    position(s) {
        return getPointAtLength(this.svg, this.within(s)) ?? [NaN, NaN];
    }
    /** @param {number} s */
    facing(s) {
        return getTangentAtLength(this.svg, this.within(s)) ?? [NaN, NaN];
    }
    reverse() {
        return new Path({ svg: reversePath(this.svg) });
    }
    /** @param {number} s Beyond the end, it gives null. */
    within(s) {
        return Math.min(Math.max(s, 0), this.total);
    }
}

serve(Path, { traits: { outside: "Unspecified", maxSegments: 8 } });
