// Each prediction sets `contact.time` to when two things first touch, or to Infinity. It starts from
// their last change of course and never from the present, so it does not matter when it is asked.

import type { Contact } from './contact.js';
import { waitOnCurve } from './curved-times.js';
import { length } from './forces.js';
import { D, Is, M, motionAt, Rounding, Side } from './layout.js';
import { pathEnd } from './path.js';
import { timeToLine } from './roots.js';
import type { Scene } from './scene.js';
import { axisOf, inwardsOf } from './walls.js';

/** A contact too faint to bounce is looked at again after this share of a fall through its reach. */
const SECOND_LOOK = 1e-4;

export function predictBody(scene: Scene, disc: number, other: number): void {
  const { bodies, contact, forces } = scene;
  const { motion, flags } = bodies;
  const sinceA = motion[motionAt(disc) + M.Since]!;
  const sinceB = motion[motionAt(other) + M.Since]!;
  const since = sinceA > sinceB ? sinceA : sinceB;
  const sensed = ((flags[disc]! | flags[other]!) & Is.Sensor) !== 0;
  const touchedAt = sensed ? scene.touchedAt(disc, other) : undefined;
  const start = touchedAt === undefined ? since : Math.max(since, touchedAt);
  contact.time = start;
  contact.measure(disc, other);
  if (sensed && touchedAt === undefined && contact.within(1)) return;

  const end = forces.curved ? Math.min(pathEnd(bodies, disc), pathEnd(bodies, other)) : Infinity;
  const faintest = Rounding.Acceleration * (forces.gravity + forces.deceleration);
  if (contact.ax * contact.ax + contact.ay * contact.ay > faintest * faintest) {
    contact.time += waitOnCurve(contact, other, end - start, touchedAt !== undefined);
    if (contact.time === start && !sensed && !willBounce(contact, disc, other)) {
      const fallTime = Math.sqrt(contact.reach / length(contact.ax, contact.ay));
      contact.time += SECOND_LOOK * fallTime + start * Number.EPSILON;
    }
  } else if (touchedAt !== undefined || !contact.approaching()) {
    // Both shapes are convex, so on straight paths they touch only once, and only while nearing.
    contact.time = Infinity;
  } else if (flags[other]! & Is.Segment) {
    waitForSegment(contact, other);
  } else if (!(flags[other]! & Is.Box)) {
    waitForCircle(contact);
  } else if (!contact.within(1)) {
    contact.ax = 0;
    contact.ay = 0;
    contact.time += waitOnCurve(contact, other, Infinity, false);
  }
  if (contact.time > end) contact.time = Infinity;
}

/** Whether a pair in contact is nearing or pressed together. If not, a bounce would change nothing. */
function willBounce(contact: Contact, disc: number, other: number): boolean {
  contact.measureGap(disc, other);
  const pressing = -(contact.ax * contact.normalX + contact.ay * contact.normalY);
  return contact.approaching() || pressing > Rounding.Acceleration * length(contact.ax, contact.ay);
}

/** Returns the first wall in a disc's way. A disc that is in the wall already gets there at once. */
export function predictWall({ bodies, contact, forces, walls }: Scene, disc: number): number {
  const { motion } = bodies;
  const at = motionAt(disc);
  let first: number = Side.Left;
  contact.time = Infinity;
  for (let side: number = Side.Left; side < 0; side++) {
    const axis = axisOf(side);
    const inwards = inwardsOf(side);
    const stop = walls.lines[side - Side.Left]! + inwards * motion[at + M.Radius]!;
    const gap = inwards * (motion[at + axis]! - stop);
    const speed = inwards * motion[at + M.Vx + axis]!;
    // A disc that slows down never turns back, and so never meets a wall behind it.
    if (gap === Infinity || (speed >= 0 && forces.gravity === 0)) continue;
    const wait = forces.curved
      ? timeToLine(gap, speed, inwards * motion[at + M.Ax + axis]!)
      : Math.max(0, gap / -speed);
    const time = motion[at + M.Since]! + wait;
    if (time >= contact.time) continue;
    contact.time = time;
    first = side;
  }
  if (forces.curved && contact.time > pathEnd(bodies, disc)) contact.time = Infinity;
  return first;
}

/**
 * |d + vt|² = reach² has the discriminant (d·v)² − v²(d² − reach²) = v²reach² − (d×v)². The second
 * form keeps its precision far away, and the root is written so that nothing cancels close by.
 */
function waitForCircle(contact: Contact): void {
  const { dx, dy, vx, vy, reach } = contact;
  const closing = -(dx * vx + dy * vy);
  const miss = dx * vy - dy * vx;
  const discriminant = (vx * vx + vy * vy) * (reach * reach) - miss * miss;
  const gap = dx * dx + dy * dy - reach * reach;
  if (!(closing > 0 && discriminant >= 0)) contact.time = Infinity;
  else if (gap > 0) contact.time += gap / (closing + Math.sqrt(discriminant));
}

function waitForSegment(contact: Contact, segment: number): void {
  if (contact.within(1)) return;
  const { bodies, px, py, vx, vy, reach } = contact;
  const ex = bodies.detail(segment, D.X2) - bodies.detail(segment, D.X1);
  const ey = bodies.detail(segment, D.Y2) - bodies.detail(segment, D.Y1);

  // Distances across the segment's line are scaled by its length.
  const across = ex * py - ey * px;
  const drift = ex * vy - ey * vx;
  const gap = reach * Math.sqrt(ex * ex + ey * ey);
  const toLine = ((across > 0 ? gap : -gap) - across) / drift;
  // Where the disc meets the line, or is now if it is on it, tells which part it can hit first.
  const wait = across * across > gap * gap ? toLine : 0;
  const along = ((px + vx * wait) * ex + (py + vy * wait) * ey) / (ex * ex + ey * ey);
  if (!(wait >= 0 && wait < Infinity)) {
    contact.time = Infinity;
  } else if (along > 0 && along < 1) {
    contact.time += wait;
  } else {
    contact.dx = along >= 1 ? px - ex : px;
    contact.dy = along >= 1 ? py - ey : py;
    waitForCircle(contact);
  }
}
