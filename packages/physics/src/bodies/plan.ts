// Which path a body takes. Each kind sets the acceleration, and returns how long it lasts.

import { Flight, Rounding } from '../tolerances.js';
import type { Bodies } from './bodies.js';
import { BALL, type Forces, length } from './forces.js';
import { Detail, detailsAt, Flag, Motion, motionAt } from './layout.js';
import { setVelocity } from './path.js';

/** Gives a body the acceleration and the end that follow from the start of its path. */
export function plan(bodies: Bodies, forces: Forces, slot: number): void {
  const { motion, details } = bodies;
  const at = motionAt(slot);
  const more = detailsAt(slot);
  const since = motion[at + Motion.Since]!;
  motion[at + Motion.Ax] = 0;
  motion[at + Motion.Ay] = 0;
  details[more + Detail.Until] = Infinity;
  details[more + Detail.SpinUntil] = 0;
  details[more + Detail.EndSpin] = details[more + Detail.Spin]!;
  details[more + Detail.EndRollX] = details[more + Detail.RollX]!;
  details[more + Detail.EndRollY] = details[more + Detail.RollY]!;
  if (bodies.is(slot, Flag.Fixed | Flag.Asleep)) return;
  if (bodies.is(slot, Flag.Leaning)) {
    // Its path ends at once, and a tick will give it the next.
    details[more + Detail.Until] = since;
    details[more + Detail.EndVx] = motion[at + Motion.Vx]!;
    details[more + Detail.EndVy] = motion[at + Motion.Vy]!;
    return;
  }
  const falls = forces.gravity * details[more + Detail.GravityScale]! !== 0;
  const seconds = falls ? fall(bodies, forces, slot) : glide(bodies, forces, slot);
  // A piece too short for the clock would never be left behind.
  details[more + Detail.Until] = since + Math.max(seconds, since * Number.EPSILON);
}

function fall(bodies: Bodies, forces: Forces, slot: number): number {
  const { motion } = bodies;
  const { maxSpeed } = forces;
  const at = motionAt(slot);
  const scale = bodies.detail(slot, Detail.GravityScale);
  const ax = forces.gravityX * scale;
  const ay = forces.gravityY * scale;
  let seconds = Infinity;
  if (maxSpeed < Infinity) {
    const gravity = forces.gravity * Math.abs(scale);
    const down = (motion[at + Motion.Vx]! * ax + motion[at + Motion.Vy]! * ay) / gravity;
    const across = (motion[at + Motion.Vx]! * ay - motion[at + Motion.Vy]! * ax) / gravity;
    const noise = Rounding.Share * maxSpeed;
    if (down > -noise && length(down, across) > maxSpeed - noise) {
      return Math.abs(across) < noise ? Infinity : (Flight.RadiansAPiece * maxSpeed) / gravity;
    }
    seconds = (Math.sqrt(Math.max(0, maxSpeed * maxSpeed - across * across)) - down) / gravity;
  }
  motion[at + Motion.Ax] = ax;
  motion[at + Motion.Ay] = ay;
  return seconds;
}

/** On a table, as in Leckie and Greenspan's model: a ball slides until it rolls, then rolls to a stop. */
function glide(bodies: Bodies, forces: Forces, slot: number): number {
  const { motion, details } = bodies;
  const at = motionAt(slot);
  const more = detailsAt(slot);
  const deceleration = details[more + Detail.Deceleration]!;
  const since = motion[at + Motion.Since]!;
  if (deceleration > 0) {
    const rimSpeed = Math.abs(details[more + Detail.Spin]!) * motion[at + Motion.Radius]!;
    details[more + Detail.SpinUntil] = since + rimSpeed / (BALL * deceleration);
    details[more + Detail.EndSpin] = 0;
  }
  /** The clock could not tell the start of a shorter piece from its end. */
  const instant = 16 * Number.EPSILON * since;
  const sliding = forces.sliding > 0 ? slide(bodies, forces.sliding, slot, instant) : 0;
  if (sliding > 0) return sliding;
  if (deceleration === 0) return Infinity;

  const vx = motion[at + Motion.Vx]!;
  const vy = motion[at + Motion.Vy]!;
  const speed = length(vx, vy);
  endAt(details, more, 0, 0);
  if (speed / deceleration <= instant) {
    setVelocity(motion, slot, 0, 0);
    details[more + Detail.RollX] = 0;
    details[more + Detail.RollY] = 0;
    return Infinity;
  }
  motion[at + Motion.Ax] = -deceleration * (vx / speed);
  motion[at + Motion.Ay] = -deceleration * (vy / speed);
  return speed / deceleration;
}

/** The slip keeps its direction, and shrinks at 7/2 of `sliding`. Returns 0 if the ball rolls. */
function slide({ motion, details }: Bodies, sliding: number, slot: number, instant: number) {
  const at = motionAt(slot);
  const more = detailsAt(slot);
  const vx = motion[at + Motion.Vx]!;
  const vy = motion[at + Motion.Vy]!;
  const slipX = vx - details[more + Detail.RollX]!;
  const slipY = vy - details[more + Detail.RollY]!;
  const slip = length(slipX, slipY);
  const seconds = slip / ((1 + BALL) * sliding);
  if (seconds <= instant || slip <= Rounding.Digits * length(vx, vy)) {
    details[more + Detail.RollX] = vx;
    details[more + Detail.RollY] = vy;
    endAt(details, more, vx, vy);
    return 0;
  }
  motion[at + Motion.Ax] = -sliding * (slipX / slip);
  motion[at + Motion.Ay] = -sliding * (slipY / slip);
  endAt(details, more, vx - slipX / (1 + BALL), vy - slipY / (1 + BALL));
  return seconds;
}

/** The path ends rolling at a velocity. Storing it leaves no rounding error to slide on. */
function endAt(details: Float64Array, more: number, vx: number, vy: number): void {
  details[more + Detail.EndVx] = vx;
  details[more + Detail.EndVy] = vy;
  details[more + Detail.EndRollX] = vx;
  details[more + Detail.EndRollY] = vy;
}
