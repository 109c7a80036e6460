// The two signs that a disc is wedged. Each count returns 0, or at the end of a round of bounces, how
// many rounds there have been.

import { CRUSH_GAP, hopTime, length } from './forces.js';
import { D, Is, M, motionAt } from './layout.js';
import { speedAt } from './path.js';
import { isSlow } from './rest.js';
import type { Scene } from './scene.js';

const ROUND = 64;
/** A burst is the bounces of a disc within this share of a hop. */
const BURST_HOPS = 0.05;
/** Elastic bounces count less, because a heavy disc squeezing a light one rightly takes many. */
const ELASTIC_WEIGHT = 1 / 16;
/** Those of a disc that slides fast count more, because friction takes some of its speed at each. */
const SLIDING_WEIGHT = 8;
/** Less room than this beside a box, in radii, is none. */
const NO_ROOM = 1e-6;

function roundEnded(before: number, after: number): number {
  const rounds = Math.floor(after / ROUND);
  return rounds > Math.floor(before / ROUND) ? rounds : 0;
}

/** Counts a bounce in a world with forces, where a wedged disc bounces far more often than it hops. */
export function countBurst(scene: Scene, disc: number, other: number): number {
  const { bodies, forces, now } = scene;
  const span = BURST_HOPS * hopTime(forces.gravity + forces.deceleration, bodies.radius(disc));
  if (now - bodies.detail(disc, D.BurstSince) > span) {
    bodies.setDetail(disc, D.BurstSince, now);
    bodies.setDetail(disc, D.BurstBounces, 0);
  }
  const before = bodies.detail(disc, D.BurstBounces);
  const after = before + weightOf(scene, disc, other);
  bodies.setDetail(disc, D.BurstBounces, after);
  return roundEnded(before, after);
}

function weightOf(scene: Scene, disc: number, other: number): number {
  if (scene.restitution(disc, other) === 1) return ELASTIC_WEIGHT;
  const contact = scene.measureNow(disc, other);
  const sliding =
    isSlow(scene, disc, other, contact.closingSpeed()) &&
    !isSlow(scene, disc, other, length(contact.vx, contact.vy) / 5);
  return sliding ? SLIDING_WEIGHT : 1;
}

/**
 * Counts a bounce off a box or a body that has been driven. Each adds one, and the flight before it
 * takes away, so the count grows only while the disc has no room.
 */
export function countRattle(scene: Scene, disc: number, other: number): number {
  const { bodies, now } = scene;
  if (!bodies.is(other, Is.Box | Is.Steered)) return 0;
  const room = (bodies.is(other, Is.Steered) ? CRUSH_GAP : NO_ROOM) * bodies.radius(disc);
  const elapsed = now - bodies.motion[motionAt(disc) + M.Since]!;
  const speed = Math.max(speedAt(bodies.motion, disc, now), speedAt(bodies.motion, other, now));
  // A hop of the least rebound is short too, but takes its time.
  const hops = scene.forces.curved
    ? elapsed / hopTime(scene.forces.gravity + scene.forces.deceleration, bodies.radius(disc))
    : 0;
  const before = bodies.detail(disc, D.Rattles);
  const after = Math.max(0, before + 1 - (speed * elapsed) / room - hops / BURST_HOPS);
  bodies.setDetail(disc, D.Rattles, after);
  return roundEnded(before, after);
}
