// A path is a position, a velocity and a constant acceleration, from `M.Since` to `D.Until`. The
// rest of the engine knows only that much. Which path a disc takes is decided here alone.

import type { Bodies } from './bodies.js';
import { type Forces, hopTime, length } from './forces.js';
import { D, Is, M, motionAt } from './layout.js';

/** A disc that falls at `maxSpeed` flies in straight pieces, and turns by at most this between. */
const RADIANS_A_PIECE = 0.1;
/** Within this share of a speed, or this angle of straight down, a disc counts as there. */
const NEARLY = 1e-9;

/** A body's x (axis 0) or y (axis 1) at a time. */
export function coordinate(motion: Float64Array, slot: number, axis: number, time: number): number {
  const at = motionAt(slot);
  const elapsed = time - motion[at + M.Since]!;
  const meanVelocity = motion[at + M.Vx + axis]! + 0.5 * motion[at + M.Ax + axis]! * elapsed;
  return motion[at + axis]! + meanVelocity * elapsed;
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
  const elapsed = time - motion[at + M.Since]!;
  let vx = motion[at + M.Vx]!;
  let vy = motion[at + M.Vy]!;
  if (curved) {
    vx += 0.5 * motion[at + M.Ax]! * elapsed;
    vy += 0.5 * motion[at + M.Ay]! * elapsed;
  }
  into[index] = motion[at + M.X]! + vx * elapsed;
  into[index + 1] = motion[at + M.Y]! + vy * elapsed;
}

/** Its velocity along that axis. */
export function velocity(motion: Float64Array, slot: number, axis: number, time: number): number {
  const at = motionAt(slot);
  return motion[at + M.Vx + axis]! + motion[at + M.Ax + axis]! * (time - motion[at + M.Since]!);
}

export const speedAt = (motion: Float64Array, slot: number, time: number): number =>
  length(velocity(motion, slot, M.X, time), velocity(motion, slot, M.Y, time));

/** The time after which a body's path no longer holds. */
export const pathEnd = (bodies: Bodies, slot: number): number =>
  bodies.is(slot, Is.Asleep) ? Infinity : bodies.detail(slot, D.Until);

/** Sets the velocity that a body's path starts with. */
export function setVelocity(motion: Float64Array, slot: number, vx: number, vy: number): void {
  motion[motionAt(slot) + M.Vx] = vx;
  motion[motionAt(slot) + M.Vy] = vy;
}

/** Slows the start of a path to at most a speed. */
export function limitSpeed(motion: Float64Array, slot: number, most: number): void {
  const vx = motion[motionAt(slot) + M.Vx]!;
  const vy = motion[motionAt(slot) + M.Vy]!;
  const speed = length(vx, vy);
  if (speed > most) setVelocity(motion, slot, (vx / speed) * most, (vy / speed) * most);
}

/** Moves a body, with no time passing. */
export function place(bodies: Bodies, slot: number, x: number, y: number): void {
  const { motion } = bodies;
  const at = motionAt(slot);
  if (bodies.is(slot, Is.Segment)) {
    for (const end of [D.X1, D.X2]) {
      bodies.setDetail(slot, end, bodies.detail(slot, end) + (x - motion[at + M.X]!));
    }
    for (const end of [D.Y1, D.Y2]) {
      bodies.setDetail(slot, end, bodies.detail(slot, end) + (y - motion[at + M.Y]!));
    }
  }
  motion[at + M.X] = x;
  motion[at + M.Y] = y;
}

/** Starts a body's path again from where it is at a time. Call `plan` before it is next followed. */
export function restart(bodies: Bodies, forces: Forces, slot: number, time: number): void {
  const { motion } = bodies;
  const at = motionAt(slot);
  const elapsed = time - motion[at + M.Since]!;
  place(bodies, slot, coordinate(motion, slot, M.X, time), coordinate(motion, slot, M.Y, time));
  motion[at + M.Since] = time;
  if (!forces.curved || bodies.is(slot, Is.Fixed | Is.Asleep)) return;
  if (forces.gravity > 0) {
    bodies.mark(slot, Is.Coasting, false);
    // A straight piece gets here what gravity gave on the way.
    motion[at + M.Vx]! += forces.gravityX * elapsed;
    motion[at + M.Vy]! += forces.gravityY * elapsed;
    if (forces.maxSpeed < Infinity) limitSpeed(motion, slot, forces.maxSpeed);
  } else if (time < bodies.detail(slot, D.Until)) {
    motion[at + M.Vx]! += motion[at + M.Ax]! * elapsed;
    motion[at + M.Vy]! += motion[at + M.Ay]! * elapsed;
  } else {
    setVelocity(motion, slot, 0, 0);
  }
}

/** Gives a body the acceleration and the end that follow from the start of its path. */
export function plan(bodies: Bodies, forces: Forces, slot: number): void {
  if (!forces.curved) return;
  const { motion } = bodies;
  const at = motionAt(slot);
  motion[at + M.Ax] = 0;
  motion[at + M.Ay] = 0;
  if (bodies.is(slot, Is.Fixed | Is.Asleep)) return;
  const kind = bodies.is(slot, Is.Coasting) ? coast : forces.gravity > 0 ? fall : slide;
  const seconds = kind(motion, at, forces);
  const since = motion[at + M.Since]!;
  // A piece too short for the clock would never be left behind.
  const tick = since * Number.EPSILON;
  bodies.setDetail(slot, D.Until, since + (seconds > tick ? seconds : tick));
}

// Each kind of motion sets the acceleration, and returns how long it lasts.

function slide(motion: Float64Array, at: number, { deceleration }: Forces): number {
  const vx = motion[at + M.Vx]!;
  const vy = motion[at + M.Vy]!;
  const speed = length(vx, vy);
  // A slide too short for the clock to tell its start from its end is over.
  if (speed / deceleration <= 16 * Number.EPSILON * motion[at + M.Since]!) {
    motion[at + M.Vx] = 0;
    motion[at + M.Vy] = 0;
    return Infinity;
  }
  motion[at + M.Ax] = -deceleration * (vx / speed);
  motion[at + M.Ay] = -deceleration * (vy / speed);
  return speed / deceleration;
}

function coast(motion: Float64Array, at: number, { gravity }: Forces): number {
  return hopTime(gravity, motion[at + M.Radius]!);
}

function fall(motion: Float64Array, at: number, forces: Forces): number {
  const { gravity, gravityX, gravityY, maxSpeed } = forces;
  let seconds = Infinity;
  if (maxSpeed < Infinity) {
    const down = (motion[at + M.Vx]! * gravityX + motion[at + M.Vy]! * gravityY) / gravity;
    const across = (motion[at + M.Vx]! * gravityY - motion[at + M.Vy]! * gravityX) / gravity;
    if (down > -NEARLY * maxSpeed && length(down, across) > (1 - NEARLY) * maxSpeed) {
      const straightDown = Math.abs(across) < NEARLY * maxSpeed;
      return straightDown ? Infinity : (RADIANS_A_PIECE * maxSpeed) / gravity;
    }
    seconds = (Math.sqrt(Math.max(0, maxSpeed * maxSpeed - across * across)) - down) / gravity;
  }
  motion[at + M.Ax] = gravityX;
  motion[at + M.Ay] = gravityY;
  return seconds;
}
