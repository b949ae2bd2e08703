// SVGPathCommander's static methods.
import Commander from "svg-path-commander";
import { serve } from "../../../clients/javascript/arcwalk.mjs";
/** @import { Given } from "../../../clients/javascript/arcwalk.mjs" */

class Path {
    /** @param {Given} given */
    constructor({ svg }) {
        this.path = Commander.parsePathString(svg);
    }
    length() {
        return Commander.getTotalLength(this.path);
    }
    /** @param {number} s */
    position(s) {
        return Commander.getPointAtLength(this.path, s);
    }
    /** @param {number} s */
    facing(s) {
        return Commander.getPropertiesAtLength(this.path, s).tangent;
    }
}

serve(Path, { traits: { outside: "Unspecified" } });
