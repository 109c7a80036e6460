import type { Bodies } from './bodies.js';
import { D, Is, M, motionAt, Rounding } from './layout.js';

/**
 * The geometry of one disc and one other body. Numbers go in and out through fields, because a
 * fractional argument or result would be allocated on the heap.
 */
export function createContact(bodies: Bodies) {
  const contact = {
    /** The moment that `measure` looks at, and the answer of `predict`. */
    time: NaN,
    /** From the other body's centre, or a segment's nearest point, to the disc's centre. */
    dx: NaN,
    dy: NaN,
    /** The disc's velocity as the other body sees it. */
    vx: NaN,
    vy: NaN,
    /** The length of (dx, dy) at which they touch. */
    reach: NaN,
    measure,
    approaching,
    within,
    predict,
  };

  function measure(disc: number, other: number): void {
    const { motion, flags } = bodies;
    const a = motionAt(disc);
    const b = motionAt(other);
    const elapsedA = contact.time - motion[a + M.Since]!;
    const elapsedB = contact.time - motion[b + M.Since]!;
    contact.dx = motion[a + M.X]! + motion[a + M.Vx]! * elapsedA;
    contact.dy = motion[a + M.Y]! + motion[a + M.Vy]! * elapsedA;
    contact.vx = motion[a + M.Vx]! - motion[b + M.Vx]!;
    contact.vy = motion[a + M.Vy]! - motion[b + M.Vy]!;
    contact.reach = motion[a + M.Radius]!;
    if (flags[other]! & Is.Segment) {
      measureFromSegment(other);
    } else {
      contact.dx -= motion[b + M.X]! + motion[b + M.Vx]! * elapsedB;
      contact.dy -= motion[b + M.Y]! + motion[b + M.Vy]! * elapsedB;
      contact.reach += motion[b + M.Radius]!;
    }
  }

  /** Whether the measured pair draws closer, by more than rounding error. */
  function approaching(disc: number, other: number): boolean {
    const { motion } = bodies;
    const ax = motion[motionAt(disc) + M.Vx]!;
    const ay = motion[motionAt(disc) + M.Vy]!;
    const bx = motion[motionAt(other) + M.Vx]!;
    const by = motion[motionAt(other) + M.Vy]!;
    const closing = -(contact.dx * contact.vx + contact.dy * contact.vy);
    const speeds = ax * ax + ay * ay + (bx * bx + by * by);
    return (
      closing > 0 && closing * closing > Rounding.Squared * contact.reach * contact.reach * speeds
    );
  }

  /** Whether the measured pair is within so many times its reach. */
  function within(reaches: number): boolean {
    const reach = contact.reach * reaches;
    return contact.dx * contact.dx + contact.dy * contact.dy <= reach * reach;
  }

  /**
   * Sets `time` to when the two first touch, or to Infinity. It starts from their last change of
   * course and never from the present, so it does not matter when, or how often, it is asked.
   */
  function predict(disc: number, other: number): void {
    const { motion, flags } = bodies;
    const sinceA = motion[motionAt(disc) + M.Since]!;
    const sinceB = motion[motionAt(other) + M.Since]!;
    contact.time = sinceA > sinceB ? sinceA : sinceB;
    measure(disc, other);
    if ((flags[disc]! | flags[other]!) & Is.Sensor && within(1)) return;
    // Both shapes are convex, so a pair that is not drawing closer never will.
    if (!approaching(disc, other)) contact.time = Infinity;
    else if (flags[other]! & Is.Segment) waitForSegment(disc, other);
    else waitForCircle();
  }

  /**
   * |d + vt|² = reach² has the discriminant (d·v)² − v²(d² − reach²) = v²reach² − (d×v)². The second
   * form keeps its precision far away, and the root is written so that nothing cancels close by.
   */
  function waitForCircle(): void {
    const { dx, dy, vx, vy, reach } = contact;
    const closing = -(dx * vx + dy * vy);
    const miss = dx * vy - dy * vx;
    const discriminant = (vx * vx + vy * vy) * (reach * reach) - miss * miss;
    const gap = dx * dx + dy * dy - reach * reach;
    if (!(closing > 0 && discriminant >= 0)) contact.time = Infinity;
    else if (gap > 0) contact.time += gap / (closing + Math.sqrt(discriminant));
  }

  function measureFromSegment(segment: number): void {
    const { details } = bodies;
    const at = segment * D.Size;
    const ex = details[at + D.X2]! - details[at + D.X1]!;
    const ey = details[at + D.Y2]! - details[at + D.Y1]!;
    const px = contact.dx - details[at + D.X1]!;
    const py = contact.dy - details[at + D.Y1]!;
    const along = (px * ex + py * ey) / (ex * ex + ey * ey);
    // Built from the segment's own normal, so that a level segment gives a level bounce.
    const across = (ex * py - ey * px) / (ex * ex + ey * ey);
    contact.dx = along <= 0 ? px : along < 1 ? -ey * across : px - ex;
    contact.dy = along <= 0 ? py : along < 1 ? ex * across : py - ey;
  }

  function waitForSegment(disc: number, segment: number): void {
    if (within(1)) return;
    const { motion, details } = bodies;
    const { vx, vy, reach, time } = contact;
    const a = motionAt(disc);
    const elapsed = time - motion[a + M.Since]!;
    const at = segment * D.Size;
    const ex = details[at + D.X2]! - details[at + D.X1]!;
    const ey = details[at + D.Y2]! - details[at + D.Y1]!;
    const px = (contact.dx = motion[a + M.X]! + vx * elapsed - details[at + D.X1]!);
    const py = (contact.dy = motion[a + M.Y]! + vy * elapsed - details[at + D.Y1]!);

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
      if (along >= 1) {
        contact.dx -= ex;
        contact.dy -= ey;
      }
      waitForCircle();
    }
  }

  return contact;
}
