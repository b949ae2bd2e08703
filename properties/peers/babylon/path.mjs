// Babylon.js's Path3D, which runs straight from each waypoint to the next.
import { Path3D } from "@babylonjs/core/Maths/math.path.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { serve } from "../../../clients/javascript/arcwalk.mjs";
import { share } from "../share.mjs";
/** @import { Coordinates, Given } from "../../../clients/javascript/arcwalk.mjs" */

const interpolated = process.argv.includes("interpolated"); // An option of its tangents.

class Path {
    /** @param {Given} given */
    constructor({ waypoints }) {
        // The last argument aligns tangents with the legs. By default they blend two.
        this.path = new Path3D(
            waypoints.map((p) => new Vector3(...p)),
            null,
            false,
            true,
        );
    }
    length() {
        return this.path.length();
    }
    /** @param {number} s */
    position(s) {
        return this.path.getPointAt(share(s, this.length()));
    }
    /** @param {number} s */
    facing(s) {
        return this.path.getTangentAt(share(s, this.length()), interpolated);
    }
    /** @param {Coordinates} point */
    closest(point) {
        return this.path.getClosestPositionTo(new Vector3(...point)) * this.length();
    }
}

serve(Path, {
    input: "waypoints",
    dimensions: 3,
    traits: { shape: "Polyline", closedPaths: false, outside: "Unspecified" },
});
