// Konva's Path.
import { Path as Shape } from "konva/lib/shapes/Path";
import { serve } from "../../../clients/javascript/arcwalk.mjs";
/** @import { Given } from "../../../clients/javascript/arcwalk.mjs" */

class Path {
    /** @param {Given} given */
    constructor({ svg }) {
        this.shape = new Shape({ data: svg });
    }
    length() {
        return this.shape.getLength();
    }
    /** @param {number} s */
    position(s) {
        return this.shape.getPointAtLength(s) ?? [NaN, NaN];
    }
}

serve(Path, { traits: { outside: "Unspecified" } });
