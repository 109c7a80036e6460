// What is slow, and what is soon, for a disc of some size under some force.

import type { Scene } from '../bodies/scene.js';
import { Lasting, Tick } from '../tolerances.js';

/** The acceleration that sets a leaning disc's pace. */
export const paceOf = (scene: Scene, disc: number): number =>
  scene.pull(disc) || Tick.Pull * scene.bodies.radius(disc);

/** Whether a speed would carry a disc less than a slow hop against an acceleration. */
export const isSlow = (speed: number, acceleration: number, radius: number): boolean =>
  speed * speed < 2 * acceleration * Lasting.Hop * radius;

/** The greatest power of two that is at most so many seconds. Such ticks nest, and add up exactly. */
export function tickWithin(seconds: number): number {
  let tick = 1 / 64;
  while (tick < seconds) tick *= 2;
  while (tick > seconds) tick /= 2;
  return tick;
}
