import { D, Is, M, motionAt, Side } from './layout.js';
import type { Scene } from './scene.js';

/**
 * Inelastic discs can bounce infinitely often in a finite time. So a bounce is elastic if it follows
 * one off a body within a tiny interval: the time in which its own speed covers this many radii.
 */
const COLLAPSE_RADII = 1e-4;

/** Carries out collisions. Its results are fields, so that no number is allocated. */
export class Bouncer {
  /** The momentum that changed hands in the last collision. */
  impulse = NaN;
  /** How far the two had come, in radii, since either last changed course. */
  flight = NaN;
  #restitution = NaN;
  readonly #scene: Scene;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  offWall(disc: number, side: number): void {
    const scene = this.#scene;
    const { box, now } = scene;
    const { motion, details } = scene.bodies;
    const at = motionAt(disc);
    const axis = (side - Side.Left) >> 1;
    const velocity = motion[at + M.Vx + axis]!;
    const speed = velocity < 0 ? -velocity : velocity;
    const radiiASecond = speed / motion[at + M.Radius]!;
    this.flight = (now - motion[at + M.Since]!) * radiiASecond;
    scene.anchor(disc);
    // A disc that flew here is exactly at the wall. One that was put into it stays where it is.
    const inwards = velocity < 0 ? motion[at + M.Radius]! : -motion[at + M.Radius]!;
    if (this.flight > 0) motion[at + axis] = box.lines[side - Side.Left]! + inwards;

    // A wall does not set BouncedAt, so both walls of a corner take their share.
    const bouncedAt = details[disc * D.Size + D.BouncedAt]!;
    const own = motion[at + M.Restitution]!;
    const collapsing = bouncedAt >= 0 && (now - bouncedAt) * radiiASecond < COLLAPSE_RADII;
    const restitution = collapsing ? 1 : own < box.restitution ? own : box.restitution;
    motion[at + M.Vx + axis] = 0 - restitution * velocity;
    this.impulse = (1 + restitution) * speed * motion[at + M.Mass]!;
  }

  /** The impulse is 0 if the two only grazed. */
  offBody(disc: number, other: number): void {
    const scene = this.#scene;
    const { contact, now } = scene;
    const { motion, details, flags } = scene.bodies;
    const sinceA = motion[motionAt(disc) + M.Since]!;
    const sinceB = motion[motionAt(other) + M.Since]!;
    const movable = !(flags[other]! & Is.Fixed);
    scene.anchor(disc);
    if (movable) scene.anchor(other);
    contact.time = now;
    contact.measure(disc, other);
    const { dx, dy, vx, vy, reach } = contact;
    const radiiASecond = -(dx * vx + dy * vy) / (reach * reach);
    this.flight = (now - (sinceA > sinceB ? sinceA : sinceB)) * radiiASecond;
    this.impulse = 0;
    if (!(radiiASecond > 0)) return;

    const ownA = motion[motionAt(disc) + M.Restitution]!;
    const ownB = motion[motionAt(other) + M.Restitution]!;
    this.#restitution = ownA < ownB ? ownA : ownB;
    if (this.#restitution < 1) {
      const lastA = details[disc * D.Size + D.BouncedAt]!;
      const lastB = details[other * D.Size + D.BouncedAt]!;
      const last = lastA > lastB ? lastA : lastB;
      if (last >= 0 && (now - last) * radiiASecond < COLLAPSE_RADII) this.#restitution = 1;
    }
    details[disc * D.Size + D.BouncedAt] = now;
    if (movable) details[other * D.Size + D.BouncedAt] = now;
    this.#exchange(disc, other);
    if (this.#restitution === 1) return;

    // Rounding can leave two discs that should move as one still approaching.
    contact.measure(disc, other);
    this.#restitution = 1;
    if (contact.approaching(disc, other)) this.#exchange(disc, other);
  }

  /**
   * With n along the line of centres and v the relative velocity, the disc's velocity changes by
   * −(1 + e) (v·n) n mB / (n² (mA + mB)), and the other's likewise.
   */
  #exchange(disc: number, other: number): void {
    const { motion, flags } = this.#scene.bodies;
    const { dx, dy, vx, vy } = this.#scene.contact;
    const a = motionAt(disc);
    const b = motionAt(other);
    // With one part of n at 1, and equal masses at 1, a head-on bounce is free of rounding.
    const longer = dx * dx > dy * dy ? dx : dy;
    const nx = dx / longer;
    const ny = dy / longer;
    const squared = nx * nx + ny * ny;
    const mass = motion[a + M.Mass]!;
    let massA = mass;
    let massB = motion[b + M.Mass]!;
    if (massA === massB) massA = massB = 1;
    if (flags[other]! & Is.Fixed) {
      massA = 0;
      massB = 1;
    }
    // Multiplied out, the sum rounds differently each time, so its error does not pile up.
    const total = squared * massA + squared * massB;
    const kick = (1 + this.#restitution) * (vx * nx + vy * ny);
    const kickA = (kick * massB) / total;
    const kickB = (kick * massA) / total;
    motion[a + M.Vx]! -= kickA * nx;
    motion[a + M.Vy]! -= kickA * ny;
    motion[b + M.Vx]! += kickB * nx;
    motion[b + M.Vy]! += kickB * ny;
    this.impulse += mass * Math.sqrt(kickA * kickA * squared);
  }
}
