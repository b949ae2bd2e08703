// KAPLAY, started in a browser of which every part does nothing. Its own loop never runs.
import kaplay from "kaplay";
/** @import { GameObj } from "kaplay" */

/** @type {Record<string | symbol, () => unknown>} */
const conversions = { [Symbol.toPrimitive]: () => 1, [Symbol.iterator]: () => [].values() };
/** @type {object} */
const nothing = new Proxy(function () {}, {
    get: (_, key) => (typeof key === "symbol" ? conversions[key] : nothing),
    set: () => true,
    apply: () => nothing,
    construct: () => nothing,
});
const browser =
    "window document navigator Image ImageData AudioContext ResizeObserver requestAnimationFrame";
for (const name of browser.split(" ")) Object.defineProperty(globalThis, name, { value: nothing });

export const k = kaplay({ global: false });

/**
 * One frame of one object.
 * @param {GameObj} object
 * @param {number} seconds
 */
export function step(object, seconds) {
    k._k.app.state.dt = seconds;
    object.update();
}
