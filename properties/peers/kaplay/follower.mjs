// KAPLAY's patrol component. With the argument "option", it gets its waypoints as in its docs'
// example, and otherwise through its property.
import { serve } from "../../../clients/javascript/arcwalk.mjs";
import { k, step } from "./headless.mjs";
/** @import { Given } from "../../../clients/javascript/arcwalk.mjs" */

const endBehaviors = /** @type {const} */ ({ Stop: "stop", Wrap: "loop", Bounce: "ping-pong" });

class Follower {
    /** @param {Given} given */
    constructor({ waypoints: points, closed, speed, ends }) {
        const waypoints = points.map(([x, y]) => k.vec2(x, y));
        if (closed && ends !== "Wrap") waypoints.push(waypoints[0]);
        const patrol = k.patrol({ waypoints, endBehavior: endBehaviors[ends] });
        this.guard = k.make([k.pos(waypoints[0]), patrol]);
        if (!process.argv.includes("option")) this.guard.waypoints = waypoints;
        this.setSpeed(speed);
        step(this.guard, 0); // It spends a frame on the waypoint where it stands.
    }
    /** @param {number} seconds */
    update(seconds) {
        step(this.guard, seconds);
    }
    position() {
        return this.guard.pos;
    }
    /** @param {number} speed */
    setSpeed(speed) {
        this.guard.patrolSpeed = speed;
    }
}

// It turns, or stops, within 3 pixels of a waypoint.
serve(Follower, {
    input: "waypoints",
    traits: { shape: "Polyline", walksClosingLeg: true, maxTime: 60, cornerRadius: 3 },
});
