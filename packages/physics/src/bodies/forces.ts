import { atLeast, demand, finite, flag, only, positive } from '../check.js';
import type { WorldOptions } from '../types.js';

/** What acts on the discs of a world, and what those that name nothing else are made of. */
export class Forces {
  readonly gravityX: number;
  readonly gravityY: number;
  /** The size of gravity. */
  readonly gravity: number;
  readonly deceleration: number;
  readonly sliding: number;
  readonly friction: number;
  readonly rollingResistance: number | undefined;
  readonly spins: boolean;
  readonly maxSpeed: number;
  /** A disc's mass × radius² over its inertia: 2 for a flat disc, and 5/2 for a ball. */
  readonly turning: number;

  constructor(options: WorldOptions) {
    const { gravity = {}, deceleration = 0, sliding = 0, friction = 0, spins = true } = options;
    const { rollingResistance, maxSpeed } = options;
    const { x = 0, y = 0 } = only('gravity', gravity, ['x', 'y']);
    this.gravityX = finite('gravity.x', x);
    this.gravityY = finite('gravity.y', y);
    this.gravity = length(x, y);
    if (x !== 0 || y !== 0) positive('the size of gravity', this.gravity);
    this.deceleration = checkDrag('deceleration', deceleration, this.gravity);
    this.sliding = checkDrag('sliding', sliding, this.gravity);
    this.friction = atLeast('friction', friction, 0);
    this.rollingResistance =
      rollingResistance === undefined
        ? undefined
        : atLeast('rollingResistance', rollingResistance, 0);
    this.spins = flag('spins', spins);
    this.maxSpeed = maxSpeed === undefined ? Infinity : positive('maxSpeed', maxSpeed);
    this.turning = sliding > 0 ? BALL : 2;
  }
}

/** `Forces.turning` for a ball. */
export const BALL = 2.5;

/** A path that both fell and slowed would have no closed form. */
export function checkDrag(name: string, value: number, gravity = 0): number {
  if (atLeast(name, value, 0) === 0) return 0;
  demand(gravity === 0, name, '0 where gravity acts (use friction there)', value);
  return positive(name, value);
}

/** `Math.hypot` is not rounded alike by all JavaScript engines. */
export const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);
