// One disc bounces off one thing. Each bounce returns its impulse, which is 0 if the two only grazed.

import { length } from '../bodies/forces.js';
import { Detail, Flag, Motion, motionAt, Side } from '../bodies/layout.js';
import { limitSpeed, setVelocity, spin } from '../bodies/path.js';
import type { Scene } from '../bodies/scene.js';
import { axisOf, inwardsOf } from '../bodies/walls.js';
import { Flight, Rounding } from '../tolerances.js';

/** Whether a bounce at so many radii a second must be elastic. */
export function collapsing(scene: Scene, disc: number, other: number, rate: number): boolean {
  const { bodies } = scene;
  const theirs = other < 0 ? -1 : bodies.detail(other, Detail.BouncedAt);
  const last = Math.max(bodies.detail(disc, Detail.BouncedAt), theirs);
  return last >= 0 && (scene.now - last) * rate < Flight.Collapse && scene.forces.gravity === 0;
}

export function bounceOffWall(scene: Scene, disc: number, side: number): number {
  const { bodies, walls, now } = scene;
  const { motion } = bodies;
  const a = motionAt(disc);
  const axis = axisOf(side);
  const inwards = inwardsOf(side);
  const radius = motion[a + Motion.Radius]!;
  const flew = now > motion[a + Motion.Since]!;
  scene.anchor(disc);
  const velocity = motion[a + Motion.Vx + axis]!;
  const closing = -inwards * velocity;
  let impulse = 0;
  if (closing > 0) {
    // A disc that flew here is exactly at the wall. One that was put into it stays where it is.
    const stop = walls.lines[side - Side.Left]! + inwards * radius;
    const noise = Rounding.Gap * radius + Rounding.Digits * closing * now;
    if (flew && Math.abs(motion[a + axis]! - stop) <= noise) motion[a + axis] = stop;
    // A wall does not set BouncedAt, so both walls of a corner take their share.
    const elastic = collapsing(scene, disc, side, closing / radius);
    const restitution = elastic ? 1 : scene.restitution(disc, side);
    motion[a + Motion.Vx + axis] = 0 - restitution * velocity;
    impulse = (1 + restitution) * closing * bodies.detail(disc, Detail.Mass);
    if (rub(scene, disc, side, impulse)) limitSpeed(motion, disc, scene.forces.maxSpeed);
  }
  scene.plan(disc);
  return impulse;
}

export function bounceOffBody(scene: Scene, disc: number, other: number): number {
  const { bodies, forces, now } = scene;
  const { motion } = bodies;
  const free = bodies.isFree(other);
  scene.anchor(disc);
  if (free) scene.anchor(other);
  const { dx, dy, vx, vy, reach } = scene.pair.measure(disc, other, now);
  const radiiASecond = -(dx * vx + dy * vy) / (reach * reach);
  let most = forces.maxSpeed;
  if (bodies.is(other, Flag.Driven)) {
    const fastest = Math.max(Flight.MostGain * speedOf(motion, other), speedOf(motion, disc));
    most = Math.min(most, fastest);
  }
  let impulse = 0;
  if (radiiASecond > 0) {
    impulse = reflect(scene, disc, other, collapsing(scene, disc, other, radiiASecond));
    rub(scene, disc, other, impulse);
    bodies.setDetail(disc, Detail.BouncedAt, now);
    if (free) bodies.setDetail(other, Detail.BouncedAt, now);
  }
  if (most < Infinity) {
    const { normalX, normalY } = scene.measureNow(disc, other);
    if (free) limitAhead(motion, other, disc, most, -normalX, -normalY);
    limitAhead(motion, disc, other, most, normalX, normalY);
  }
  scene.plan(disc);
  if (free) scene.plan(other);
  return impulse;
}

const speedOf = (motion: Float64Array, slot: number) =>
  length(motion[motionAt(slot) + Motion.Vx]!, motion[motionAt(slot) + Motion.Vy]!);

/**
 * Bounces the measured pair. With n along the line of centres and v the relative velocity, the disc's
 * velocity changes by −(1 + e) (v·n) n mB / (n² (mA + mB)), and the other's likewise. With one part
 * of n at 1, and equal masses at 1, a head-on bounce is free of rounding.
 */
export function reflect(scene: Scene, disc: number, other: number, elastic: boolean): number {
  const { bodies, pair } = scene;
  const { motion } = bodies;
  const { dx, dy } = pair;
  const a = motionAt(disc);
  const b = motionAt(other);
  const longer = dx * dx > dy * dy ? dx : dy;
  const nx = dx / longer;
  const ny = dy / longer;
  const squared = nx * nx + ny * ny;
  const fixed = bodies.is(other, Flag.Fixed);
  const mass = bodies.detail(disc, Detail.Mass);
  const equal = mass === bodies.detail(other, Detail.Mass);
  const massA = fixed ? 0 : equal ? 1 : mass;
  const massB = fixed || equal ? 1 : bodies.detail(other, Detail.Mass);
  // Multiplied out, the sum rounds differently each time, so its error does not pile up.
  const total = squared * massA + squared * massB;
  let impulse = 0;
  for (let restitution = elastic ? 1 : scene.restitution(disc, other); ; restitution = 1) {
    const kick = (1 + restitution) * (pair.vx * nx + pair.vy * ny);
    const kickA = (kick * massB) / total;
    const kickB = (kick * massA) / total;
    motion[a + Motion.Vx]! -= kickA * nx;
    motion[a + Motion.Vy]! -= kickA * ny;
    motion[b + Motion.Vx]! += kickB * nx;
    motion[b + Motion.Vy]! += kickB * ny;
    impulse += mass * Math.sqrt(kickA * kickA * squared);
    // Rounding can leave two discs that should move as one still approaching.
    if (restitution === 1 || !pair.measure(disc, other, scene.now).approaching()) return impulse;
  }
}

/**
 * Coulomb's friction: the impulse along the rims that stops their slip, up to a share of the impulse
 * across them. Says whether there is any friction.
 */
function rub(scene: Scene, disc: number, other: number, impulse: number): boolean {
  const { bodies, now } = scene;
  const grip = scene.friction(disc, other) * impulse;
  if (grip === 0) return false;
  const { vx, vy, normalX, normalY } = scene.measureNow(disc, other);
  const free = bodies.isFree(other);
  let slip = vy * normalX - vx * normalY;
  slip -= bodies.detail(disc, Detail.Spin) * bodies.radius(disc);
  let give = (1 + scene.turning(disc)) / bodies.detail(disc, Detail.Mass);
  if (free) {
    slip -= bodies.detail(other, Detail.Spin) * bodies.radius(other);
    give += (1 + scene.turning(other)) / bodies.detail(other, Detail.Mass);
  } else if (other >= 0) {
    slip -= spin(bodies, other, now) * bodies.radius(other);
  }
  const drag = Math.min(Math.max(-slip / give, -grip), grip);
  pushRim(scene, disc, drag, -normalY, normalX);
  if (free) pushRim(scene, other, drag, normalY, -normalX);
  return true;
}

/** Gives a disc an impulse along its rim, against the way that it spins. */
function pushRim(scene: Scene, disc: number, impulse: number, x: number, y: number): void {
  const { bodies } = scene;
  const change = impulse / bodies.detail(disc, Detail.Mass);
  bodies.motion[motionAt(disc) + Motion.Vx]! += change * x;
  bodies.motion[motionAt(disc) + Motion.Vy]! += change * y;
  const turn = (change * scene.turning(disc)) / bodies.radius(disc);
  bodies.setDetail(disc, Detail.Spin, bodies.detail(disc, Detail.Spin) - turn);
}

/**
 * Limits a disc's speed. If that would let the other body catch it up, it gives up its sideways
 * speed first. The normal points towards the disc.
 */
function limitAhead(
  motion: Float64Array,
  disc: number,
  other: number,
  most: number,
  nx: number,
  ny: number,
): void {
  if (speedOf(motion, disc) <= most) return;
  const along = (slot: number, x: number, y: number) =>
    motion[motionAt(slot) + Motion.Vx]! * x + motion[motionAt(slot) + Motion.Vy]! * y;
  const wanted = along(disc, nx, ny);
  limitSpeed(motion, disc, most);
  if (along(disc, nx, ny) >= along(other, nx, ny)) return;
  const away = Math.max(-most, Math.min(wanted, most));
  const sideways = (along(disc, -ny, nx) < 0 ? -1 : 1) * Math.sqrt(most * most - away * away);
  setVelocity(motion, disc, away * nx - sideways * ny, away * ny + sideways * nx);
}
