import { follow, Path } from "./headless.mjs";

try {
    const facing = new Path().moveTo(0, 0).lineTo(1, 0).getTangent(0);
    console.log("moveTo", facing.x, facing.y);
} catch (error) {
    console.log("moveTo", String(error));
}

const facing = new Path(0, 0).lineTo(0, 0).lineTo(0, 1).getTangent(0);
console.log("repeated", facing.x, facing.y);

const { sprite, step } = follow(new Path(0, 0).lineTo(0, 2), { duration: 2000 / 31, yoyo: true });
step(98);
console.log("turn", sprite.x, sprite.y);
