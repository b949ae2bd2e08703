// The paths of GSAP's MotionPathPlugin, at their default resolution.
import { serve } from "../../../clients/javascript/arcwalk.mjs";
import { share } from "../share.mjs";
import { MotionPathPlugin } from "./load.mjs";
/** @import { Given } from "../../../clients/javascript/arcwalk.mjs" */

class Path {
    /** @param {Given} given */
    constructor({ svg }) {
        this.raw = MotionPathPlugin.stringToRawPath(svg);
        this.total = MotionPathPlugin.getLength(svg);
    }
    length() {
        return this.total;
    }
    /** @param {number} s */
    position(s) {
        const at = MotionPathPlugin.getPositionOnPath(this.raw, share(s, this.total), true);
        return /** @type {{x: number, y: number, angle: number}} */ (at);
    }
    /** @param {number} s */
    facing(s) {
        const radians = (this.position(s).angle * Math.PI) / 180;
        return [Math.cos(radians), Math.sin(radians)];
    }
}

serve(Path, { traits: { outside: "Unspecified" } });
