// What is slow, and what is soon, for a disc of some size under some force.

import type { Scene } from '../bodies/scene.js';
import { Lasting, Tick } from '../tolerances.js';

/** The acceleration that sets a leaning disc's pace. */
export const paceOf = (scene: Scene, disc: number): number =>
  scene.pull(disc) || Tick.Pull * scene.bodies.radius(disc);

/** Whether a speed would carry a disc less than a slow hop against an acceleration. */
export const isSlow = (speed: number, acceleration: number, radius: number): boolean =>
  speed * speed < 2 * acceleration * Lasting.Hop * radius;

/** Just over a frame at 60 a second, so that no frame has two such ticks. Its multiples are exact. */
const COMMON_TICK = 9 / 512;

/** The longest tick of at most so many seconds. Ticks halve and double, so all islands keep in step. */
export function tickWithin(seconds: number): number {
  let tick = COMMON_TICK;
  while (tick < seconds) tick *= 2;
  while (tick > seconds) tick /= 2;
  return tick;
}
