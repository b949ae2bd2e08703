// A GSAP motionPath tween on straight legs, so that only its timing is on trial.
import { serve } from "../../../clients/javascript/arcwalk.mjs";
import { gsap, MotionPathPlugin } from "./load.mjs";
/** @import { Given } from "../../../clients/javascript/arcwalk.mjs" */

class Follower {
    /** @param {Given} given */
    constructor({ segments, svg, speed, ends }) {
        const [x, y] = segments[0][0];
        this.target = { x, y };
        this.still = speed === 0; // It takes a duration, so it has no speed of 0.
        this.clock = 0;
        this.tween = gsap.to(this.target, {
            motionPath: svg,
            duration: MotionPathPlugin.getLength(svg) / (speed || 1),
            repeat: ends === "Stop" ? 0 : -1,
            yoyo: ends === "Bounce",
            ease: "none",
            paused: true,
        });
        gsap.globalTimeline.remove(this.tween); // Or it would be kept for ever.
    }
    /** @param {number} seconds */
    update(seconds) {
        if (!this.still) this.tween.totalTime((this.clock += seconds));
    }
    position() {
        return this.target;
    }
}

serve(Follower, { traits: { maxDegree: "Linear" } });
