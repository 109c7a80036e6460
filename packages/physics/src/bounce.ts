// One disc bounces off one thing. Results go to the scene's `impulse`, `flight` and `gripped`, so that
// no number is allocated. The impulse is 0 if the two only grazed.

import { D, Is, M, motionAt, Side } from './layout.js';
import { finishBounce } from './rebound.js';
import type { Scene } from './scene.js';
import { axisOf, inwardsOf } from './walls.js';

/**
 * Inelastic discs can bounce infinitely often in a finite time. So a bounce is elastic if it follows
 * one off a body within a tiny interval: the time in which its own speed covers this many radii.
 * Under gravity, the least rebound does this job.
 */
const COLLAPSE_RADII = 1e-4;
/** A curved path that ends deeper in a wall than this many radii was never out of it. */
const IN_WALL = 1e-6;

/** Whether a bounce at so many radii a second must be elastic. */
export function collapsing(scene: Scene, disc: number, other: number, rate: number): boolean {
  const { bodies } = scene;
  const theirs = other < 0 ? -1 : bodies.detail(other, D.BouncedAt);
  const last = Math.max(bodies.detail(disc, D.BouncedAt), theirs);
  return last >= 0 && (scene.now - last) * rate < COLLAPSE_RADII && scene.forces.gravity === 0;
}

export function bounceOffWall(scene: Scene, disc: number, side: number): void {
  const { bodies, forces, walls, now } = scene;
  const { motion } = bodies;
  const a = motionAt(disc);
  const axis = axisOf(side);
  const inwards = inwardsOf(side);
  const radius = motion[a + M.Radius]!;
  const since = motion[a + M.Since]!;
  scene.anchor(disc);
  const velocity = motion[a + M.Vx + axis]!;
  const radiiASecond = (-inwards * velocity) / radius;
  scene.flight = (now - since) * radiiASecond;
  scene.impulse = 0;
  // A disc that flew here is exactly at the wall. One that was put into it stays where it is.
  const stop = walls.lines[side - Side.Left]! + inwards * radius;
  const sunk = forces.curved && Math.abs(motion[a + axis]! - stop) > IN_WALL * radius;
  if (scene.flight > 0 && !sunk) motion[a + axis] = stop;

  if (inwards * velocity < 0) {
    // A wall does not set BouncedAt, so both walls of a corner take their share.
    const elastic = collapsing(scene, disc, side, radiiASecond);
    const restitution = elastic ? 1 : scene.restitution(disc, side);
    motion[a + M.Vx + axis] = 0 - restitution * velocity;
    scene.impulse = (1 + restitution) * -inwards * velocity * bodies.detail(disc, D.Mass);
  }
  if (forces.curved || forces.friction > 0) finishBounce(scene, disc, side, Infinity);
}

/** A body that is fixed or asleep is not moved. */
export function bounceOffBody(scene: Scene, disc: number, other: number): void {
  const { bodies, contact, forces, now } = scene;
  const { motion } = bodies;
  const a = motionAt(disc);
  const b = motionAt(other);
  const since = Math.max(motion[a + M.Since]!, motion[b + M.Since]!);
  const fixed = bodies.is(other, Is.Fixed | Is.Asleep);
  scene.anchor(disc);
  if (!fixed) scene.anchor(other);
  contact.time = now;
  contact.measure(disc, other);
  const { dx, dy, vx, vy, reach } = contact;
  const radiiASecond = -(dx * vx + dy * vy) / (reach * reach);
  const squaredSpeed =
    motion[a + M.Vx]! * motion[a + M.Vx]! + motion[a + M.Vy]! * motion[a + M.Vy]!;
  scene.flight = (now - since) * radiiASecond;
  scene.impulse = 0;
  if (radiiASecond > 0) {
    reflect(scene, disc, other, fixed, collapsing(scene, disc, other, radiiASecond));
  }
  const plain = !forces.curved && forces.maxSpeed === Infinity && !bodies.is(other, Is.Driven);
  if (!plain || bodies.detail(disc, D.Friction) > 0) finishBounce(scene, disc, other, squaredSpeed);
  if (!(radiiASecond > 0 || scene.impulse > 0)) return;
  bodies.setDetail(disc, D.BouncedAt, now);
  if (!fixed) bodies.setDetail(other, D.BouncedAt, now);
}

/**
 * With n along the line of centres and v the relative velocity, the disc's velocity changes by
 * −(1 + e) (v·n) n mB / (n² (mA + mB)), and the other's likewise. With one part of n at 1, and equal
 * masses at 1, a head-on bounce is free of rounding.
 */
export function reflect(
  scene: Scene,
  disc: number,
  other: number,
  fixed: boolean,
  elastic: boolean,
) {
  const { bodies, contact } = scene;
  const { motion } = bodies;
  const { dx, dy } = contact;
  const a = motionAt(disc);
  const b = motionAt(other);
  const longer = dx * dx > dy * dy ? dx : dy;
  const nx = dx / longer;
  const ny = dy / longer;
  const squared = nx * nx + ny * ny;
  const mass = bodies.detail(disc, D.Mass);
  const equal = mass === bodies.detail(other, D.Mass);
  const massA = fixed ? 0 : equal ? 1 : mass;
  const massB = fixed || equal ? 1 : bodies.detail(other, D.Mass);
  // Multiplied out, the sum rounds differently each time, so its error does not pile up.
  const total = squared * massA + squared * massB;
  for (let restitution = elastic ? 1 : scene.restitution(disc, other); ; restitution = 1) {
    const kick = (1 + restitution) * (contact.vx * nx + contact.vy * ny);
    const kickA = (kick * massB) / total;
    const kickB = (kick * massA) / total;
    motion[a + M.Vx]! -= kickA * nx;
    motion[a + M.Vy]! -= kickA * ny;
    motion[b + M.Vx]! += kickB * nx;
    motion[b + M.Vy]! += kickB * ny;
    scene.impulse += mass * Math.sqrt(kickA * kickA * squared);
    if (restitution === 1) return;
    // Rounding can leave two discs that should move as one still approaching.
    contact.measure(disc, other);
    if (!contact.approaching()) return;
  }
}
