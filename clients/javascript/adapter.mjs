// A starter that passes as it is. Replace the bodies with calls to your own code.
//     arcwalk verify -- node adapter.mjs
//     arcwalk verify -- node adapter.mjs follower
import { serve } from "./arcwalk.mjs";
/** @import { Given } from "./arcwalk.mjs" */

class Polyline {
    /** @param {Given} given */
    constructor({ waypoints, closed }) {
        this.points = closed ? [...waypoints, waypoints[0]] : waypoints;
        this.legs = this.points.slice(1).map(([x, y], i) => {
            return Math.hypot(x - this.points[i][0], y - this.points[i][1]);
        });
    }

    length() {
        return this.legs.reduce((sum, leg) => sum + leg, 0);
    }

    /** @param {number} distance */
    position(distance) {
        let left = Math.max(distance, 0);
        for (const [i, leg] of this.legs.entries()) {
            const [a, b] = [this.points[i], this.points[i + 1]];
            if (left < leg) return a.map((x, axis) => x + ((b[axis] - x) * left) / leg);
            left -= leg;
        }
        return this.points[this.legs.length];
    }
}

class Follower {
    /** @param {Given} given */
    constructor(given) {
        this.path = new Polyline(given);
        this.length = this.path.length();
        this.wraps = given.ends === "Wrap" && this.length > 0;
        this.speed = given.speed;
        this.distance = 0;
    }

    /** @param {number} seconds */
    update(seconds) {
        this.distance += this.speed * seconds;
        if (this.wraps) this.distance %= this.length;
    }

    position() {
        return this.path.position(this.distance);
    }

    /** @param {number} speed */
    setSpeed(speed) {
        this.speed = speed;
    }
}

serve(process.argv.includes("follower") ? Follower : Polyline, {
    input: "waypoints",
    traits: { shape: "Polyline", ends: ["Stop", "Wrap"] },
});
