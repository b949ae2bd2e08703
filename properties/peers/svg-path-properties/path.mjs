// svg-path-properties, which stands in for the browser's getPointAtLength.
import { svgPathProperties } from "svg-path-properties";
import { serve } from "../../../clients/javascript/arcwalk.mjs";
/** @import { Given } from "../../../clients/javascript/arcwalk.mjs" */

class Path {
    /** @param {Given} given */
    constructor({ svg }) {
        this.path = new svgPathProperties(svg);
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

serve(Path);
