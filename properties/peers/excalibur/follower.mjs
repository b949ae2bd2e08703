// An Excalibur actor with a moveTo action for each leg, inside repeatForever if it loops.
import { vec } from "excalibur";
import { serve } from "../../../clients/javascript/arcwalk.mjs";
import { stage } from "./stage.mjs";
/** @import { ActionContext } from "excalibur" */
/** @import { Given } from "../../../clients/javascript/arcwalk.mjs" */

class Follower {
    /** @param {Given} given */
    constructor({ waypoints, closed, speed, ends }) {
        const [start, ...stops] = waypoints.map(([x, y]) => vec(x, y));
        if (closed || ends === "Wrap") stops.push(start);
        this.scene = stage(start.clone());
        const { actions } = this.scene.actor;
        /** @param {Pick<ActionContext, "moveTo">} queue */
        const lap = (queue) => stops.forEach((stop) => queue.moveTo(stop, speed));
        if (ends === "Wrap") actions.repeatForever(lap);
        else lap(actions);
    }
    /** @param {number} seconds */
    update(seconds) {
        this.scene.step(1000 * seconds);
    }
    position() {
        return this.scene.actor.pos;
    }
}

serve(Follower, {
    input: "waypoints",
    traits: { shape: "Polyline", ends: ["Stop", "Wrap"], walksClosingLeg: true, maxTime: 60 },
});
