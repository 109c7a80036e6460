// Worlds that are turned by any angle, so that no term of a formula is zero.
import fc from 'fast-check';
import { worldOf } from './helpers.js';
import { number, oneOf, WALLS } from './values.js';

export const VECTORS = ['x y', 'vx vy', 'x1 y1', 'x2 y2', 'normalX normalY', 'rollX rollY'].map(
  (v) => v.split(' '),
);

export function turn(fields, angle) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const turned = { ...fields };
  for (const [xKey, yKey] of VECTORS.filter((keys) => keys.some((key) => key in fields))) {
    const { [xKey]: x = 0, [yKey]: y = 0 } = fields;
    Object.assign(turned, { [xKey]: x * cos - y * sin, [yKey]: y * cos + x * sin });
  }
  return turned;
}

/** A world with no walls, which is made and read as if it were upright. */
export function tilted(tilt, { gravity, ...options }, bodies) {
  const forces = gravity && { gravity: turn(gravity, tilt) };
  const world = worldOf(
    { width: 9, height: 9, open: WALLS, restitution: 0, ...options, ...forces },
    bodies.map((body) => turn(body, tilt)),
  );
  return { world, read: (id) => turn(world.disc(id), -tilt) };
}

export const anyTilt = fc.oneof(
  { withCrossShrink: true },
  oneOf(0),
  number(0, 6.28),
  number(0, 6.28),
);
export const DOWN = { gravity: { y: 10 } };
export const FLOOR = { x1: -1e4, y1: 0, x2: 1e4, y2: 0 };
export const ON_FLOOR = { x: 0, y: -1, radius: 1 };
