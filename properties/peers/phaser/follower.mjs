// Phaser's PathFollower on straight legs, so that only its timing is on trial.
import { serve } from "../../../clients/javascript/arcwalk.mjs";
import { draw } from "./draw.mjs";
import { follow } from "./headless.mjs";
/** @import { Given } from "../../../clients/javascript/arcwalk.mjs" */

class Follower {
    /** @param {Given} given */
    constructor({ segments, speed, ends }) {
        const path = draw(segments);
        this.still = speed === 0; // It takes a duration, so it has no speed of 0.
        this.scene = follow(path, {
            duration: (1000 * path.getLength()) / (speed || 1),
            repeat: ends === "Stop" ? 0 : -1,
            yoyo: ends === "Bounce",
        });
    }
    /** @param {number} seconds */
    update(seconds) {
        if (!this.still) this.scene.step(1000 * seconds);
    }
    position() {
        return this.scene.sprite;
    }
}

serve(Follower, { traits: { maxDegree: "Linear" } });
