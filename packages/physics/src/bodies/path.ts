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
  const gained = motion[at + Motion.Ax + axis]! * elapsed;
  return motion[at + axis]! + (motion[at + Motion.Vx + axis]! + 0.5 * gained) * elapsed;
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

/** How much of the time from `since` to `until` has passed. */
const shareOf = (time: number, since: number, until: number) =>
  time >= until ? 1 : (time - since) / (until - since);

/** A value that changes evenly, and ends exactly. */
const between = (start: number, end: number, share: number) =>
  share === 1 ? end : start + share * (end - start);

/** A detail that changes evenly along a path. */
function along(bodies: Bodies, slot: number, start: number, end: number, time: number): number {
  const { details } = bodies;
  const more = detailsAt(slot);
  const share = shareOf(time, bodies.since(slot), details[more + Detail.Until]!);
  return between(details[more + start]!, details[more + end]!, share);
}

/** A body's own velocity along an axis. */
export const velocity = (bodies: Bodies, slot: number, axis: number, time: number): number =>
  bodies.is(slot, Flag.Leaning)
    ? along(bodies, slot, Detail.StartVx + axis, Detail.EndVx + axis, time)
    : pathVelocity(bodies.motion, slot, axis, time);

export const roll = (bodies: Bodies, slot: number, axis: number, time: number): number =>
  along(bodies, slot, Detail.RollX + axis, Detail.EndRollX + axis, time);

export function spin({ motion, details }: Bodies, slot: number, time: number): number {
  const more = detailsAt(slot);
  const since = motion[motionAt(slot) + Motion.Since]!;
  const share = shareOf(time, since, details[more + Detail.SpinUntil]!);
  return between(details[more + Detail.Spin]!, details[more + Detail.EndSpin]!, share);
}

/** @param last the spin at that time */
export function angle({ motion, details }: Bodies, slot: number, time: number, last: number) {
  const more = detailsAt(slot);
  const since = motion[motionAt(slot) + Motion.Since]!;
  const changing = Math.max(0, Math.min(time, details[more + Detail.SpinUntil]!) - since);
  const lost = details[more + Detail.Spin]! - last;
  return details[more + Detail.Angle]! + last * (time - since) + 0.5 * lost * changing;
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

/** Moves a body along an axis, with no time passing. */
export function moveTo(bodies: Bodies, slot: number, axis: number, place: number): void {
  const { motion, details } = bodies;
  const at = motionAt(slot) + axis;
  if (bodies.is(slot, Flag.Segment)) {
    details[detailsAt(slot) + Detail.X1 + axis]! += place - motion[at]!;
    details[detailsAt(slot) + Detail.X2 + axis]! += place - motion[at]!;
  }
  motion[at] = place;
}

/** Starts a body's path again from where it is at a time. Call `plan` before it is next followed. */
export function restart(bodies: Bodies, forces: Forces, slot: number, time: number): void {
  const { motion, details } = bodies;
  const at = motionAt(slot);
  const more = detailsAt(slot);
  const elapsed = time - motion[at + Motion.Since]!;
  const share = shareOf(time, motion[at + Motion.Since]!, details[more + Detail.Until]!);
  const last = spin(bodies, slot, time);
  details[more + Detail.Angle] = angle(bodies, slot, time, last);
  details[more + Detail.Spin] = last;
  const leaning = bodies.is(slot, Flag.Leaning);
  const scale = bodies.is(slot, Flag.Fixed | Flag.Supported)
    ? 0
    : details[more + Detail.GravityScale]!;
  const falling = forces.gravity * scale !== 0;
  for (let axis = 0; axis < 2; axis++) {
    const speed = motion[at + Motion.Vx + axis]!;
    const gained = motion[at + Motion.Ax + axis]! * elapsed;
    const end = details[more + Detail.EndVx + axis]!;
    moveTo(bodies, slot, axis, motion[at + axis]! + (speed + 0.5 * gained) * elapsed);
    if (falling) {
      // A straight piece of a fall gets here what gravity gave on the way.
      const gravity = axis === 0 ? forces.gravityX : forces.gravityY;
      motion[at + Motion.Vx + axis] = speed + gravity * scale * elapsed;
    } else if (leaning) {
      motion[at + Motion.Vx + axis] = between(details[more + Detail.StartVx + axis]!, end, share);
    } else {
      motion[at + Motion.Vx + axis] = share === 1 ? end : speed + gained;
    }
    const roll = more + Detail.RollX + axis;
    details[roll] = between(details[roll]!, details[more + Detail.EndRollX + axis]!, share);
  }
  if (falling) limitSpeed(motion, slot, forces.maxSpeed);
  motion[at + Motion.Since] = time;
}
