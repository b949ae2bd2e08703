// Fabric.js's path utilities, which set its text along a path.
import { util } from "fabric";
import { serve } from "../../../clients/javascript/arcwalk.mjs";
/** @import { Given } from "../../../clients/javascript/arcwalk.mjs" */

class Path {
    /** @param {Given} given */
    constructor({ svg }) {
        this.path = util.makePathSimpler(util.parsePath(svg));
        this.infos = util.getPathSegmentsInfo(this.path);
    }
    length() {
        return this.infos[this.infos.length - 1].length;
    }
    /** @param {number} s */
    position(s) {
        return util.getPointOnPath(this.path, s, this.infos) ?? { x: NaN, y: NaN, angle: NaN };
    }
    /** @param {number} s */
    facing(s) {
        const { angle } = this.position(s);
        return [Math.cos(angle), Math.sin(angle)];
    }
}

serve(Path, { traits: { outside: "Unspecified" } });
