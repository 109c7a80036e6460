import { atLeast, demand, finite, only, positive } from './check.js';
import type { WorldOptions } from './types.js';

/** What acts on every disc of a world. */
export class Forces {
  readonly gravityX: number;
  readonly gravityY: number;
  /** The size of gravity. */
  readonly gravity: number;
  readonly deceleration: number;
  readonly friction: number;
  readonly maxSpeed: number;
  /** Whether discs accelerate. */
  readonly curved: boolean;

  constructor({ gravity = {}, deceleration = 0, friction = 0, maxSpeed }: WorldOptions) {
    const { x = 0, y = 0 } = only('gravity', gravity, ['x', 'y']);
    this.gravityX = finite('gravity.x', x);
    this.gravityY = finite('gravity.y', y);
    this.gravity = length(x, y);
    this.deceleration = atLeast('deceleration', deceleration, 0) + 0;
    this.friction = atLeast('friction', friction, 0) + 0;
    this.maxSpeed = maxSpeed === undefined ? Infinity : positive('maxSpeed', maxSpeed);
    const alone = this.gravity === 0 || deceleration === 0;
    demand(alone, 'deceleration', '0 in a world with gravity (use friction there)', deceleration);
    if (x !== 0 || y !== 0) positive('the size of gravity', this.gravity);
    if (deceleration > 0) positive('deceleration', deceleration);
    this.curved = this.gravity > 0 || deceleration > 0;
  }
}

/** `Math.hypot` is not rounded alike by all JavaScript engines. */
export const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** A disc that is pressed against something leaves it fast enough to rise this many radii. */
export const LEAST_REBOUND = 0.002;

/** The speed of the least rebound against an acceleration. */
export const leastRebound = (acceleration: number, radius: number): number =>
  Math.sqrt(2 * acceleration * LEAST_REBOUND * radius);

/** How long that rebound lasts. */
export const hopTime = (acceleration: number, radius: number): number =>
  (2 * leastRebound(acceleration, radius)) / acceleration;

/** How far a disc may be from what it rests on, in radii. */
export const SUPPORT_GAP = 0.05;

/** A driven body stops when less room than this is left, in radii. */
export const CRUSH_GAP = 0.01;

/** A driven body speeds no disc up beyond this many times its own speed. */
export const MOST_GAIN = 10;
