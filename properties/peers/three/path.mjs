// three.js's CatmullRomCurve3, as it comes: centripetal, and measured in 200 steps.
import { CatmullRomCurve3, Vector3 } from "three";
import { serve } from "../../../clients/javascript/arcwalk.mjs";
import { share } from "../share.mjs";
/** @import { Given } from "../../../clients/javascript/arcwalk.mjs" */

class Spline {
    /** @param {Given} given */
    constructor({ waypoints, closed }) {
        this.curve = new CatmullRomCurve3(
            waypoints.map((p) => new Vector3(...p)),
            closed,
        );
    }
    length() {
        return this.curve.getLength();
    }
    /** @param {number} s */
    position(s) {
        return this.curve.getPointAt(share(s, this.length()));
    }
    /** @param {number} s */
    facing(s) {
        return this.curve.getTangentAt(share(s, this.length()));
    }
}

serve(Spline, { input: "waypoints", dimensions: 3, traits: { outside: "Unspecified" } });
