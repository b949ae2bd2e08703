// curve-interpolator's spline, at its default tension.
import { CurveInterpolator } from "curve-interpolator";
import { serve } from "../../../clients/javascript/arcwalk.mjs";
import { share } from "../share.mjs";
/** @import { Coordinates, Given } from "../../../clients/javascript/arcwalk.mjs" */

class Path {
    /** @param {Given} given */
    constructor({ waypoints, closed }) {
        this.curve = new CurveInterpolator(waypoints, { closed });
    }
    length() {
        return this.curve.length;
    }
    /** @param {number} s */
    position(s) {
        return /** @type {number[]} */ (this.curve.getPointAt(share(s, this.length())));
    }
    /** @param {number} s */
    facing(s) {
        return /** @type {number[]} */ (this.curve.getTangentAt(share(s, this.length())));
    }
    /** @param {Coordinates} point */
    closest(point) {
        return this.curve.getNearestPosition(point).u * this.length();
    }
}

serve(Path, { input: "waypoints", traits: { outside: "Unspecified" } });
