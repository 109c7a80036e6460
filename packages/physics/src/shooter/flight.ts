import { noMore, only } from '../check.js';
import { createWorld } from '../world.js';
import { FIELD } from './rules.js';
import type { Ball } from './types.js';

const KEYS = ['id', 'kind', 'x', 'y', 'vx', 'vy', 'radius'];

/**
 * The flight of one ball alone in the field, for the thread that draws it. The function returned
 * gives its centre so many seconds on, and must be asked in order of time. It holds until the ball
 * is hit or a `bounced` event names it.
 */
export function createFlight(ball: Ball): (seconds: number) => { x: number; y: number };
export function createFlight(ball: Ball, ...surplus: unknown[]) {
  noMore(surplus);
  const { x, y, vx, vy, radius, kind } = only('a ball', ball, KEYS);
  const world = createWorld(FIELD);
  const id = world.add({ x, y, vx, vy, radius, ignoreWalls: kind === 'bullet' });
  return (seconds: number) => {
    world.advanceTo(seconds);
    const disc = world.disc(id);
    return { x: disc.x, y: disc.y };
  };
}
