// JointJS's g.Path, along which it places a link's labels, at its default precision.
import { g } from "@joint/core";
import { serve } from "../../../clients/javascript/arcwalk.mjs";
import { cubic } from "../cubic.mjs";
/** @import { Coordinates, Given } from "../../../clients/javascript/arcwalk.mjs" */

class Path {
    /** @param {Given} given */
    constructor({ segments }) {
        const pieces = segments.map((points) => {
            const [a, b, c, d] = (points.length > 2 ? cubic(points) : points).map(([x, y]) => ({
                x,
                y,
            }));
            return c ? new g.Curve(a, b, c, d) : new g.Line(a, b);
        });
        this.path = new g.Path(pieces);
        this.options = { segmentSubdivisions: this.path.getSegmentSubdivisions() };
    }
    length() {
        return this.path.length(this.options);
    }
    /** @param {number} s */
    position(s) {
        return this.path.pointAtLength(s, this.options) ?? [NaN, NaN];
    }
    /** @param {number} s */
    facing(s) {
        const tangent = this.path.tangentAtLength(s, this.options);
        return tangent?.vector().normalize(1) ?? [0, 0];
    }
    /** @param {Coordinates} point */
    closest([x, y]) {
        return this.path.closestPointLength({ x, y }, this.options);
    }
}

serve(Path, { traits: { outside: "Unspecified", maxSegments: 8 } });
