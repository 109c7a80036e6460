// Bodies as callers see them.

import { storable } from '../check.js';
import type { Body, Disc } from '../types.js';
import type { Bodies } from './bodies.js';
import { decodeData } from './data.js';
import type { Kind } from './draft.js';
import { Detail, Flag, Motion, motionAt } from './layout.js';
import { angle, coordinate, roll, spin, velocity, writePosition } from './path.js';
import type { Scene } from './scene.js';

export const kindOf = (bodies: Bodies, slot: number): Kind =>
  bodies.is(slot, Flag.Box) ? 'box' : bodies.is(slot, Flag.Segment) ? 'segment' : 'disc';

export function readDisc(bodies: Bodies, slot: number, time: number): Disc {
  return {
    x: storable(coordinate(bodies.motion, slot, Motion.X, time)),
    y: storable(coordinate(bodies.motion, slot, Motion.Y, time)),
    vx: storable(velocity(bodies, slot, Motion.X, time)),
    vy: storable(velocity(bodies, slot, Motion.Y, time)),
    radius: bodies.radius(slot),
    mass: bodies.detail(slot, Detail.Mass),
    angle: storable(angle(bodies, slot, time, spin(bodies, slot, time))),
    spin: storable(spin(bodies, slot, time)),
    rollX: storable(roll(bodies, slot, Motion.X, time)),
    rollY: storable(roll(bodies, slot, Motion.Y, time)),
  };
}

export function readBody(bodies: Bodies, slot: number, time: number): Body {
  const detail = (field: Detail) => storable(bodies.detail(slot, field));
  const { x, y, vx, vy, radius, mass, angle, spin, rollX, rollY } = readDisc(bodies, slot, time);
  const kind = kindOf(bodies, slot);
  const body = {
    kind,
    x,
    y,
    vx,
    vy,
    restitution: detail(Detail.Restitution),
    friction: detail(Detail.Friction),
    group: detail(Detail.Group),
    mask: detail(Detail.Mask),
    sensor: bodies.is(slot, Flag.Sensor),
    reportsLeaving: bodies.is(slot, Flag.ReportsLeaving),
    data: decodeData(bodies.data.get(bodies.idAt(slot))),
  };
  if (kind === 'box') {
    const width = 2 * detail(Detail.HalfWidth);
    return Object.assign(body, { kind, width, height: 2 * detail(Detail.HalfHeight) });
  }
  if (kind === 'segment') {
    const elapsed = time - bodies.since(slot);
    return Object.assign(body, {
      kind,
      x1: detail(Detail.X1) + vx * elapsed,
      y1: detail(Detail.Y1) + vy * elapsed,
      x2: detail(Detail.X2) + vx * elapsed,
      y2: detail(Detail.Y2) + vy * elapsed,
    });
  }
  return Object.assign(body, {
    kind,
    radius,
    mass,
    angle,
    spin,
    rollX,
    rollY,
    fixed: bodies.is(slot, Flag.Fixed),
    ignoreWalls: bodies.is(slot, Flag.IgnoringWalls),
    spins: bodies.is(slot, Flag.Spins),
    deceleration: detail(Detail.Deceleration),
    gravityScale: detail(Detail.GravityScale),
  });
}

export function isResting({ bodies, now }: Scene, slot: number): boolean {
  const { motion } = bodies;
  const at = motionAt(slot);
  if (motion[at + Motion.Vx] !== 0 || motion[at + Motion.Vy] !== 0) return false;
  if (motion[at + Motion.Ax] !== 0 || motion[at + Motion.Ay] !== 0) return false;
  return !bodies.is(slot, Flag.Leaning) && spin(bodies, slot, now) === 0;
}

export function allResting(scene: Scene): boolean {
  const { bodies } = scene;
  for (let slot = 0; slot < bodies.slots; slot++) {
    if (!bodies.is(slot, Flag.Removed) && !isResting(scene, slot)) return false;
  }
  return true;
}

export function readPositions(scene: Scene, into: Float32Array | Float64Array): void {
  const { bodies, now, curved } = scene;
  const { motion, flags, slots } = bodies;
  for (let slot = 0, index = 0; slot < slots; slot++) {
    if (flags[slot]! & (Flag.Edged | Flag.Removed)) continue;
    writePosition(motion, slot, now, curved, into, index);
    index += 2;
  }
}
