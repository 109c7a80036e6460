// What follows the reflection in a bounce: the least rebound, friction, and the limits on speed.

import { hopTime, LEAST_REBOUND, leastRebound, length, MOST_GAIN } from './forces.js';
import { D, Is, M, motionAt, Rounding } from './layout.js';
import { limitSpeed, setVelocity } from './path.js';
import type { Scene } from './scene.js';

/** A disc that is sunk in what it lies on climbs out by up to this many radii a hop. */
const MOST_CLIMB = 0.1;

/**
 * Ends a bounce of a disc that is anchored, and plans the new paths.
 *
 * @param squaredSpeed the square of the disc's speed before, which a driven body may leave it
 */
export function finishBounce(
  scene: Scene,
  disc: number,
  other: number,
  squaredSpeed: number,
): void {
  const { bodies, forces } = scene;
  const { motion } = bodies;
  const free = other >= 0 && !bodies.is(other, Is.Fixed | Is.Asleep);
  scene.plan(disc);
  if (free) scene.plan(other);
  const contact = scene.measureNow(disc, other);
  const { normalX, normalY } = contact;
  const mass = bodies.detail(disc, D.Mass);
  /** The disc's share of a change in the relative velocity. */
  const share = free ? 1 / (1 + mass / bodies.detail(other, D.Mass)) : 1;

  const least = forces.curved ? leastParting(scene, disc, other, free) : 0;
  const lift = least > 0 ? Math.max(0, least + contact.closingSpeed()) : 0;
  scene.impulse += lift * share * mass;
  // On cloth, contacts that are solved together would take this rebound back.
  if (lift > 0 && forces.deceleration > 0) scene.pairwiseAt = scene.now;

  const slip = contact.vy * normalX - contact.vx * normalY;
  const grip = (scene.friction(disc, other) * scene.impulse) / (share * mass);
  const drag = Math.min(Math.max(-slip, -grip), grip);
  scene.gripped = grip > Math.abs(slip);

  const changeX = lift * normalX - drag * normalY;
  const changeY = lift * normalY + drag * normalX;
  motion[motionAt(disc) + M.Vx]! += share * changeX;
  motion[motionAt(disc) + M.Vy]! += share * changeY;
  if (free) {
    motion[motionAt(other) + M.Vx]! -= (1 - share) * changeX;
    motion[motionAt(other) + M.Vy]! -= (1 - share) * changeY;
  }

  let most = forces.maxSpeed;
  if (other >= 0 && bodies.is(other, Is.Driven)) {
    const drive = length(motion[motionAt(other) + M.Vx]!, motion[motionAt(other) + M.Vy]!);
    most = Math.min(most, Math.max(MOST_GAIN * drive, Math.sqrt(squaredSpeed), drive + least));
  }
  if (most < Infinity) {
    if (free) limitAhead(scene, other, disc, most, -1);
    limitAhead(scene, disc, other, most, 1);
  }
  scene.plan(disc);
  if (free) scene.plan(other);
}

/**
 * The least speed at which the measured pair may part. Without one, a disc would bounce infinitely
 * often before it lay still.
 */
function leastParting(scene: Scene, disc: number, other: number, free: boolean): number {
  const { bodies, forces, contact, now } = scene;
  const radius = scene.contactRadius(disc, other);
  const pressing = -(contact.ax * contact.normalX + contact.ay * contact.normalY);
  if (pressing > Rounding.Acceleration * length(contact.ax, contact.ay)) {
    if (forces.gravity > 0) {
      const climb = Math.min(Math.max(0, -contact.gap), MOST_CLIMB * radius);
      return Math.sqrt(2 * pressing * (LEAST_REBOUND * radius + climb));
    }
    // Discs that are about to stop must not keep each other going.
    const least = leastRebound(pressing, radius);
    return free ? Math.min(least, Math.sqrt(contact.speeds) / 4) : least;
  }
  // In a pile, gravity presses two falling discs together by way of the others.
  if (!free || forces.gravity === 0 || scene.restitution(disc, other) === 1) return 0;
  const last = Math.max(bodies.detail(disc, D.BouncedAt), bodies.detail(other, D.BouncedAt));
  if (last < 0 || now - last > hopTime(forces.gravity, radius)) return 0;
  return leastRebound(forces.gravity, radius);
}

/**
 * Limits a disc's speed. If that would let the other body catch it up, it gives up its sideways
 * speed first. `sign` turns the measured normal towards the disc.
 */
function limitAhead(scene: Scene, disc: number, other: number, most: number, sign: number): void {
  const { motion } = scene.bodies;
  const a = motionAt(disc);
  if (length(motion[a + M.Vx]!, motion[a + M.Vy]!) <= most) return;
  const nx = sign * scene.contact.normalX;
  const ny = sign * scene.contact.normalY;
  const wanted = motion[a + M.Vx]! * nx + motion[a + M.Vy]! * ny;
  limitSpeed(motion, disc, most);
  if (other < 0) return;
  const chasing = motion[motionAt(other) + M.Vx]! * nx + motion[motionAt(other) + M.Vy]! * ny;
  if (motion[a + M.Vx]! * nx + motion[a + M.Vy]! * ny >= chasing) return;
  const away = Math.max(-most, Math.min(wanted, most));
  const side = motion[a + M.Vy]! * nx - motion[a + M.Vx]! * ny < 0 ? -1 : 1;
  const sideways = side * Math.sqrt(most * most - away * away);
  setVelocity(motion, disc, away * nx - sideways * ny, away * ny + sideways * nx);
}
