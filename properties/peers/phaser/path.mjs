// Phaser's Curves.Path. With the argument "moveTo", each begins with that call.
import { serve } from "../../../clients/javascript/arcwalk.mjs";
import { share } from "../share.mjs";
import { draw } from "./draw.mjs";
/** @import { Given } from "../../../clients/javascript/arcwalk.mjs" */

class Path {
    /** @param {Given} given */
    constructor({ segments }) {
        this.path = draw(segments, process.argv.includes("moveTo"));
    }
    length() {
        return this.path.getLength();
    }
    /** @param {number} s */
    position(s) {
        return this.path.getPoint(share(s, this.length()));
    }
    /** @param {number} s */
    facing(s) {
        return this.path.getTangent(share(s, this.length()));
    }
}

serve(Path, { traits: { outside: "Unspecified" } });
