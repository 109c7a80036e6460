// Bodies as callers see them.

import type { Bodies } from './bodies.js';
import { D, Is, M, motionAt } from './layout.js';
import { coordinate, velocity, writePosition } from './path.js';
import type { Scene } from './scene.js';
import type { Body, Disc, Motion } from './types.js';

export function readMotion({ motion }: Bodies, slot: number, time: number): Motion {
  // Adding zero turns -0, which JSON cannot hold, into 0.
  return {
    x: coordinate(motion, slot, M.X, time) + 0,
    y: coordinate(motion, slot, M.Y, time) + 0,
    vx: velocity(motion, slot, M.X, time) + 0,
    vy: velocity(motion, slot, M.Y, time) + 0,
  };
}

export function readDisc(bodies: Bodies, slot: number, time: number): Disc {
  const { x, y, vx, vy } = readMotion(bodies, slot, time);
  return { x, y, vx, vy, radius: bodies.radius(slot), mass: bodies.detail(slot, D.Mass) };
}

export function readEnds(bodies: Bodies, slot: number, time: number) {
  const { vx, vy } = readMotion(bodies, slot, time);
  const elapsed = time - bodies.motion[motionAt(slot) + M.Since]!;
  return {
    x1: bodies.detail(slot, D.X1) + vx * elapsed,
    y1: bodies.detail(slot, D.Y1) + vy * elapsed,
    x2: bodies.detail(slot, D.X2) + vx * elapsed,
    y2: bodies.detail(slot, D.Y2) + vy * elapsed,
  };
}

export const readSize = (bodies: Bodies, slot: number) => ({
  width: 2 * bodies.detail(slot, D.HalfWidth),
  height: 2 * bodies.detail(slot, D.HalfHeight),
});

export function readBody({ bodies, now }: Scene, slot: number): Body {
  if (!bodies.is(slot, Is.Edged)) {
    return { kind: 'disc', ...readDisc(bodies, slot, now), fixed: bodies.is(slot, Is.Fixed) };
  }
  const motion = readMotion(bodies, slot, now);
  return bodies.is(slot, Is.Box)
    ? { kind: 'box', ...motion, ...readSize(bodies, slot) }
    : { kind: 'segment', ...motion, ...readEnds(bodies, slot, now) };
}

export function isResting({ bodies, forces }: Scene, slot: number): boolean {
  if (forces.gravity > 0 && !bodies.is(slot, Is.Fixed)) return bodies.is(slot, Is.Asleep);
  return bodies.motion[motionAt(slot) + M.Vx] === 0 && bodies.motion[motionAt(slot) + M.Vy] === 0;
}

export function allResting(scene: Scene): boolean {
  const { bodies } = scene;
  for (let slot = 0; slot < bodies.slots; slot++) {
    if (!bodies.is(slot, Is.Edged | Is.Removed) && !isResting(scene, slot)) return false;
  }
  return true;
}

export function readPositions(scene: Scene, into: Float32Array | Float64Array): void {
  const { bodies, now } = scene;
  const { curved } = scene.forces;
  const { motion, flags, slots } = bodies;
  for (let slot = 0, index = 0; slot < slots; slot++) {
    if (flags[slot]! & (Is.Edged | Is.Removed)) continue;
    writePosition(motion, slot, now, curved, into, index);
    index += 2;
  }
}
