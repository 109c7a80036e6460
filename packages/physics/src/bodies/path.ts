// A path is a position, a velocity and a constant acceleration, from `Motion.Since` to `Detail.Until`.
// Predictions know only that much. This file follows paths, and plan.ts chooses them.
//
// A leaning disc's path is the straight line to where the tick puts it, so its own velocity is kept
// apart from its path's.

import type { Bodies } from './bodies.js';
import { type Forces, length } from './forces.js';
import { Detail, detailsAt, Flag, Motion, motionAt } from './layout.js';

/** A body's x (axis 0) or y (axis 1) at a time. */
export function coordinate(motion: Float64Array, slot: number, axis: number, time: number): number {
  const at = motionAt(slot);
  const elapsed = time - motion[at + Motion.Since]!;
  const gained = motion[at + Motion.Ax + axis]! * 0.5 * elapsed;
  return motion[at + axis]! + (motion[at + Motion.Vx + axis]! + gained) * elapsed;
}

/** Both at once, for a whole world each frame. Where nothing is `curved`, it does half the work. */
export function writePosition(
  motion: Float64Array,
  slot: number,
  time: number,
  curved: boolean,
  into: Float32Array | Float64Array,
  index: number,
): void {
  const at = motionAt(slot);
  const elapsed = time - motion[at + Motion.Since]!;
  let vx = motion[at + Motion.Vx]!;
  let vy = motion[at + Motion.Vy]!;
  if (curved) {
    vx += 0.5 * motion[at + Motion.Ax]! * elapsed;
    vy += 0.5 * motion[at + Motion.Ay]! * elapsed;
  }
  into[index] = motion[at + Motion.X]! + vx * elapsed;
  into[index + 1] = motion[at + Motion.Y]! + vy * elapsed;
}

/** The velocity of a body's path along an axis. */
export function pathVelocity(motion: Float64Array, slot: number, axis: number, time: number) {
  const at = motionAt(slot);
  const elapsed = time - motion[at + Motion.Since]!;
  return motion[at + Motion.Vx + axis]! + motion[at + Motion.Ax + axis]! * elapsed;
}

/** A detail that changes evenly from the start of the path until the time in another. */
function evenly(
  bodies: Bodies,
  slot: number,
  start: number,
  end: number,
  until: Detail,
  time: number,
): number {
  const { details } = bodies;
  const at = detailsAt(slot);
  if (time >= details[at + until]!) return details[at + end]!;
  const since = bodies.since(slot);
  const share = (time - since) / (details[at + until]! - since);
  return details[at + start]! + share * (details[at + end]! - details[at + start]!);
}

/** A body's own velocity along an axis. */
export const velocity = (bodies: Bodies, slot: number, axis: number, time: number): number =>
  bodies.is(slot, Flag.Leaning)
    ? evenly(bodies, slot, Detail.StartVx + axis, Detail.EndVx + axis, Detail.Until, time)
    : pathVelocity(bodies.motion, slot, axis, time);

export const roll = (bodies: Bodies, slot: number, axis: number, time: number): number =>
  evenly(bodies, slot, Detail.RollX + axis, Detail.EndRollX + axis, Detail.Until, time);

export const spin = (bodies: Bodies, slot: number, time: number): number =>
  evenly(bodies, slot, Detail.Spin, Detail.EndSpin, Detail.SpinUntil, time);

export function angle(bodies: Bodies, slot: number, time: number): number {
  const since = bodies.since(slot);
  const steady = Math.min(time, Math.max(since, bodies.detail(slot, Detail.SpinUntil)));
  const last = spin(bodies, slot, time);
  const mean = (bodies.detail(slot, Detail.Spin) + last) / 2;
  return bodies.detail(slot, Detail.Angle) + mean * (steady - since) + last * (time - steady);
}

/** Sets the velocity that a body's path starts with. */
export function setVelocity(motion: Float64Array, slot: number, vx: number, vy: number): void {
  motion[motionAt(slot) + Motion.Vx] = vx;
  motion[motionAt(slot) + Motion.Vy] = vy;
}

/** Slows the start of a path to at most a speed. */
export function limitSpeed(motion: Float64Array, slot: number, most: number): void {
  const vx = motion[motionAt(slot) + Motion.Vx]!;
  const vy = motion[motionAt(slot) + Motion.Vy]!;
  const speed = length(vx, vy);
  if (speed > most) setVelocity(motion, slot, (vx / speed) * most, (vy / speed) * most);
}

/** Moves a body, with no time passing. */
export function place(bodies: Bodies, slot: number, x: number, y: number): void {
  const { motion, details } = bodies;
  const at = motionAt(slot);
  if (bodies.is(slot, Flag.Segment)) {
    for (const end of [Detail.X1, Detail.X2]) {
      details[detailsAt(slot) + end]! += x - motion[at + Motion.X]!;
      details[detailsAt(slot) + end + 1]! += y - motion[at + Motion.Y]!;
    }
  }
  motion[at + Motion.X] = x;
  motion[at + Motion.Y] = y;
}

/** Starts a body's path again from where it is at a time. Call `plan` before it is next followed. */
export function restart(bodies: Bodies, forces: Forces, slot: number, time: number): void {
  const { motion, details } = bodies;
  const at = motionAt(slot);
  const more = detailsAt(slot);
  const x = coordinate(motion, slot, Motion.X, time);
  const y = coordinate(motion, slot, Motion.Y, time);
  if (details[more + Detail.Spin] !== 0 || details[more + Detail.EndSpin] !== 0) {
    details[more + Detail.Angle] = angle(bodies, slot, time);
    details[more + Detail.Spin] = spin(bodies, slot, time);
  }
  if (forces.sliding > 0) {
    details[more + Detail.RollX] = roll(bodies, slot, Motion.X, time);
    details[more + Detail.RollY] = roll(bodies, slot, Motion.Y, time);
  }
  const scale = details[more + Detail.GravityScale]!;
  if (forces.gravity * scale !== 0 && !bodies.is(slot, Flag.Fixed | Flag.Supported)) {
    // A straight piece of a fall gets here what gravity gave on the way.
    const elapsed = time - motion[at + Motion.Since]!;
    motion[at + Motion.Vx]! += forces.gravityX * scale * elapsed;
    motion[at + Motion.Vy]! += forces.gravityY * scale * elapsed;
    if (forces.maxSpeed < Infinity) limitSpeed(motion, slot, forces.maxSpeed);
  } else if (time >= details[more + Detail.Until]!) {
    setVelocity(motion, slot, details[more + Detail.EndVx]!, details[more + Detail.EndVy]!);
  } else {
    const vx = velocity(bodies, slot, Motion.X, time);
    setVelocity(motion, slot, vx, velocity(bodies, slot, Motion.Y, time));
  }
  place(bodies, slot, x, y);
  motion[at + Motion.Since] = time;
}
