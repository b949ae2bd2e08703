import { ActionsSystem, Actor, MotionSystem, Scene } from "excalibur";
/** @import { Vector } from "excalibur" */

/**
 * An actor alone in a scene, whose clock is `step`. Of the scene's systems, only the two that move
 * it are run, in the engine's order, since the others need a browser.
 * @param {Vector} pos
 */
export function stage(pos) {
    const actor = new Actor({ pos });
    const { world } = new Scene();
    world.add(actor);
    const systems = [world.get(ActionsSystem), world.get(MotionSystem)];
    /** @param {number} milliseconds */
    const step = (milliseconds) => systems.forEach((system) => system?.onUpdate(milliseconds));
    return { actor, step };
}
