// Paper.js's Path.
import { serve } from "../../../clients/javascript/arcwalk.mjs";
import { paper } from "./load.mjs";
/** @import { Coordinates, Given } from "../../../clients/javascript/arcwalk.mjs" */

class Path {
    /** @param {Given | InstanceType<typeof paper.Path>} given */
    constructor(given) {
        this.path = "svg" in given ? new paper.Path(given.svg) : given;
    }
    length() {
        return this.path.length;
    }
    /** @param {number} s */
    position(s) {
        return this.path.getPointAt(this.within(s));
    }
    /** @param {number} s */
    facing(s) {
        return this.path.getTangentAt(this.within(s));
    }
    /** @param {Coordinates} point */
    closest([x, y]) {
        return this.path.getNearestLocation([x, y]).offset;
    }
    reverse() {
        const path = this.path.clone();
        path.reverse();
        return new Path(path);
    }
    /** @param {number} s Its docs ask for an offset from 0 to the length. */
    within(s) {
        return Math.min(Math.max(s, 0), this.path.length);
    }
}

serve(Path, { traits: { outside: "Unspecified" } });
