// Phaser's own paths and followers, loaded file by file, since its bundle needs a browser.
import { createRequire } from "node:module";
/** @import Phaser from "phaser" */

const load = createRequire(import.meta.resolve("phaser/package.json"));
const EventEmitter = load("eventemitter3");
const PathFollower = load("./src/gameobjects/components/PathFollower.js");
/** @type {typeof Phaser.Tweens.TweenManager} */
const TweenManager = load("./src/tweens/TweenManager.js");
/** @type {typeof Phaser.Curves.Path} */
export const Path = load("./src/curves/path/Path.js");

/**
 * A sprite that follows a path, in a scene whose clock is `step`.
 * @param {Phaser.Curves.Path} path
 * @param {Phaser.Types.GameObjects.PathFollower.PathConfig & {repeat?: number, yoyo?: boolean}} config
 */
export function follow(path, config) {
    const scene = /** @type {Phaser.Scene} */ ({ sys: { events: new EventEmitter() } });
    const tweens = new TweenManager(scene);
    Object.assign(scene.sys, { tweens });
    /** @type {Phaser.GameObjects.PathFollower} */
    const sprite = { ...PathFollower, scene, path, x: 0, y: 0 };
    sprite.setPosition = (x, y) => Object.assign(sprite, { x, y });
    sprite.startFollow({ ...config, positionOnPath: true });
    /** @param {number} milliseconds */
    function step(milliseconds) {
        tweens.getDelta = () => milliseconds;
        tweens.step();
        sprite.pathUpdate();
    }
    step(Number.MIN_VALUE); // A tween spends its first frame starting.
    return { sprite, step };
}
