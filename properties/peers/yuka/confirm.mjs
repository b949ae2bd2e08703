import { FollowPathBehavior, Path, Vector3, Vehicle } from "yuka";

const vehicle = new Vehicle();
vehicle.steering.add(new FollowPathBehavior(new Path().add(new Vector3(0, 0, -8))));
vehicle.update(0.02).update(0);
const { x, z } = vehicle.getDirection(new Vector3());
console.log("frozen", x, z);
