import { D, Is, M, motionAt, Side } from './layout.js';
import type { Scene } from './scene.js';

/**
 * Inelastic discs can bounce infinitely often in a finite time. So a bounce is elastic if it follows
 * one off a body within a tiny interval: the time in which its own speed covers this many radii.
 */
const COLLAPSE_RADII = 1e-4;

// Results go to `scene.impulse` and `scene.flight`, so that no number is allocated.

export function bounceOffWall(scene: Scene, disc: number, side: number): void {
  const { box, now } = scene;
  const { motion, details } = scene.bodies;
  const a = motionAt(disc);
  const axis = (side - Side.Left) >> 1;
  const velocity = motion[a + M.Vx + axis]!;
  const inwards = velocity < 0 ? 1 : -1;
  const radiiASecond = (-inwards * velocity) / motion[a + M.Radius]!;
  scene.flight = (now - motion[a + M.Since]!) * radiiASecond;
  scene.anchor(disc);
  // A disc that flew here is exactly at the wall. One that was put into it stays where it is.
  if (scene.flight > 0) {
    motion[a + axis] = box.lines[side - Side.Left]! + inwards * motion[a + M.Radius]!;
  }

  // A wall does not set BouncedAt, so both walls of a corner take their share.
  const last = details[disc * D.Size + D.BouncedAt]!;
  const own = motion[a + M.Restitution]!;
  const collapsing = last >= 0 && (now - last) * radiiASecond < COLLAPSE_RADII;
  const restitution = collapsing ? 1 : own < box.restitution ? own : box.restitution;
  motion[a + M.Vx + axis] = 0 - restitution * velocity;
  scene.impulse = (1 + restitution) * -inwards * velocity * motion[a + M.Mass]!;
}

/** The impulse is 0 if the two only grazed. */
export function bounceOffBody(scene: Scene, disc: number, other: number): void {
  const { contact, now } = scene;
  const { motion, details, flags } = scene.bodies;
  const a = motionAt(disc);
  const b = motionAt(other);
  const sinceA = motion[a + M.Since]!;
  const sinceB = motion[b + M.Since]!;
  const fixed = flags[other]! & Is.Fixed;
  scene.anchor(disc);
  if (!fixed) scene.anchor(other);
  contact.time = now;
  contact.measure(disc, other);
  const { dx, dy, vx, vy, reach } = contact;
  const radiiASecond = -(dx * vx + dy * vy) / (reach * reach);
  scene.flight = (now - (sinceA > sinceB ? sinceA : sinceB)) * radiiASecond;
  scene.impulse = 0;
  if (!(radiiASecond > 0)) return;

  const lastA = details[disc * D.Size + D.BouncedAt]!;
  const lastB = details[other * D.Size + D.BouncedAt]!;
  const last = lastA > lastB ? lastA : lastB;
  const ownA = motion[a + M.Restitution]!;
  const ownB = motion[b + M.Restitution]!;
  const collapsing = last >= 0 && (now - last) * radiiASecond < COLLAPSE_RADII;
  details[disc * D.Size + D.BouncedAt] = now;
  if (!fixed) details[other * D.Size + D.BouncedAt] = now;

  // With n along the line of centres and v the relative velocity, the disc's velocity changes by
  // −(1 + e) (v·n) n mB / (n² (mA + mB)), and the other's likewise. With one part of n at 1, and
  // equal masses at 1, a head-on bounce is free of rounding.
  const longer = dx * dx > dy * dy ? dx : dy;
  const nx = dx / longer;
  const ny = dy / longer;
  const squared = nx * nx + ny * ny;
  const mass = motion[a + M.Mass]!;
  const equal = mass === motion[b + M.Mass];
  const massA = fixed ? 0 : equal ? 1 : mass;
  const massB = fixed || equal ? 1 : motion[b + M.Mass]!;
  // Multiplied out, the sum rounds differently each time, so its error does not pile up.
  const total = squared * massA + squared * massB;
  for (let restitution = collapsing ? 1 : ownA < ownB ? ownA : ownB; ; restitution = 1) {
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
    if (!contact.approaching(disc, other)) return;
  }
}
