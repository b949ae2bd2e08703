// A Yuka Vehicle on the ground, steered by FollowPathBehavior.
import { FollowPathBehavior, Path, Vector3, Vehicle } from "yuka";
import { serve } from "../../../clients/javascript/arcwalk.mjs";
/** @import { Given } from "../../../clients/javascript/arcwalk.mjs" */

class Follower {
    /** @param {Given} given */
    constructor({ waypoints, closed, speed, ends }) {
        const path = new Path();
        path.loop = ends === "Wrap";
        const route = closed && !path.loop ? [...waypoints, waypoints[0]] : waypoints;
        for (const [x, z] of route) path.add(new Vector3(x, 0, z));
        this.vehicle = new Vehicle();
        this.vehicle.maxSpeed = speed;
        this.vehicle.position.copy(path.current());
        this.vehicle.steering.add(new FollowPathBehavior(path));
    }
    /** @param {number} seconds */
    update(seconds) {
        if (seconds > 0) this.vehicle.update(seconds); // A frame of no time would turn it.
    }
    position() {
        const { x, z } = this.vehicle.position;
        return [x, z];
    }
    facing() {
        const { x, z } = this.vehicle.getDirection(new Vector3());
        return [x, z];
    }
}

serve(Follower, {
    input: "waypoints",
    preset: "metres",
    traits: {
        shape: "Polyline",
        ends: ["Stop", "Wrap"],
        walksClosingLeg: true,
        pace: "AtMost", // It accelerates, and brakes for the end.
        cornerRadius: 1.3, // It turns 1 early, and needs 0.3 to turn back.
        minSpeed: 0.5,
        maxSpeed: 1, // Its default. A faster one swings wider at corners.
    },
});
