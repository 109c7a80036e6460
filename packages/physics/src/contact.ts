import type { Bodies } from './bodies.js';
import { D, Is, M, motionAt, Rounding } from './layout.js';

/**
 * The geometry of one disc and one other body. Numbers go in and out through fields, because a
 * fractional argument or result would be allocated on the heap.
 */
export class Contact {
  /** The moment that `measure` looks at, and the answer of `predict`. */
  time = NaN;
  /** From the other body's centre, or a segment's nearest point, to the disc's centre. */
  dx = NaN;
  dy = NaN;
  /** The disc's velocity as the other body sees it. */
  vx = NaN;
  vy = NaN;
  /** The length of (dx, dy) at which they touch. */
  reach = NaN;
  readonly #bodies: Bodies;

  constructor(bodies: Bodies) {
    this.#bodies = bodies;
  }

  measure(disc: number, other: number): void {
    const { motion, flags } = this.#bodies;
    const a = motionAt(disc);
    const b = motionAt(other);
    const elapsedA = this.time - motion[a + M.Since]!;
    const elapsedB = this.time - motion[b + M.Since]!;
    this.dx = motion[a + M.X]! + motion[a + M.Vx]! * elapsedA;
    this.dy = motion[a + M.Y]! + motion[a + M.Vy]! * elapsedA;
    this.vx = motion[a + M.Vx]! - motion[b + M.Vx]!;
    this.vy = motion[a + M.Vy]! - motion[b + M.Vy]!;
    this.reach = motion[a + M.Radius]!;
    if (flags[other]! & Is.Segment) {
      this.#measureFromSegment(other);
    } else {
      this.dx -= motion[b + M.X]! + motion[b + M.Vx]! * elapsedB;
      this.dy -= motion[b + M.Y]! + motion[b + M.Vy]! * elapsedB;
      this.reach += motion[b + M.Radius]!;
    }
  }

  /** Whether the measured pair draws closer, by more than rounding error. */
  approaching(disc: number, other: number): boolean {
    const { motion } = this.#bodies;
    const ax = motion[motionAt(disc) + M.Vx]!;
    const ay = motion[motionAt(disc) + M.Vy]!;
    const bx = motion[motionAt(other) + M.Vx]!;
    const by = motion[motionAt(other) + M.Vy]!;
    const closing = -(this.dx * this.vx + this.dy * this.vy);
    const speeds = ax * ax + ay * ay + (bx * bx + by * by);
    return closing > 0 && closing * closing > Rounding.Squared * this.reach * this.reach * speeds;
  }

  /** Whether the measured pair is within so many times its reach. */
  within(reaches: number): boolean {
    const reach = this.reach * reaches;
    return this.dx * this.dx + this.dy * this.dy <= reach * reach;
  }

  /**
   * Sets `time` to when the two first touch, or to Infinity. It starts from their last change of
   * course and never from the present, so it does not matter when, or how often, it is asked.
   */
  predict(disc: number, other: number): void {
    const { motion, flags } = this.#bodies;
    const sinceA = motion[motionAt(disc) + M.Since]!;
    const sinceB = motion[motionAt(other) + M.Since]!;
    this.time = sinceA > sinceB ? sinceA : sinceB;
    this.measure(disc, other);
    if ((flags[disc]! | flags[other]!) & Is.Sensor && this.within(1)) return;
    // Both shapes are convex, so a pair that is not drawing closer never will.
    if (!this.approaching(disc, other)) this.time = Infinity;
    else if (flags[other]! & Is.Segment) this.#waitForSegment(disc, other);
    else this.#waitForCircle();
  }

  /**
   * |d + vt|² = reach² has the discriminant (d·v)² − v²(d² − reach²) = v²reach² − (d×v)². The second
   * form keeps its precision far away, and the root is written so that nothing cancels close by.
   */
  #waitForCircle(): void {
    const { dx, dy, vx, vy, reach } = this;
    const closing = -(dx * vx + dy * vy);
    const miss = dx * vy - dy * vx;
    const discriminant = (vx * vx + vy * vy) * (reach * reach) - miss * miss;
    const gap = dx * dx + dy * dy - reach * reach;
    if (!(closing > 0 && discriminant >= 0)) this.time = Infinity;
    else if (gap > 0) this.time += gap / (closing + Math.sqrt(discriminant));
  }

  #measureFromSegment(segment: number): void {
    const { details } = this.#bodies;
    const at = segment * D.Size;
    const ex = details[at + D.X2]! - details[at + D.X1]!;
    const ey = details[at + D.Y2]! - details[at + D.Y1]!;
    const px = this.dx - details[at + D.X1]!;
    const py = this.dy - details[at + D.Y1]!;
    const along = (px * ex + py * ey) / (ex * ex + ey * ey);
    if (along > 0 && along < 1) {
      // Built from the segment's own normal, so that a level segment gives a level bounce.
      const across = (ex * py - ey * px) / (ex * ex + ey * ey);
      this.dx = -ey * across;
      this.dy = ex * across;
    } else {
      this.dx -= details[at + (along > 0 ? D.X2 : D.X1)]!;
      this.dy -= details[at + (along > 0 ? D.Y2 : D.Y1)]!;
    }
  }

  #waitForSegment(disc: number, segment: number): void {
    if (this.within(1)) return;
    const { motion, details } = this.#bodies;
    const { vx, vy, reach } = this;
    const at = segment * D.Size;
    const ex = details[at + D.X2]! - details[at + D.X1]!;
    const ey = details[at + D.Y2]! - details[at + D.Y1]!;
    const start = this.time;
    const elapsed = start - motion[motionAt(disc) + M.Since]!;
    const x = motion[motionAt(disc) + M.X]! + vx * elapsed;
    const y = motion[motionAt(disc) + M.Y]! + vy * elapsed;
    const px = x - details[at + D.X1]!;
    const py = y - details[at + D.Y1]!;

    // Distances across the segment's line are scaled by its length.
    const across = ex * py - ey * px;
    const drift = ex * vy - ey * vx;
    const squaredLength = ex * ex + ey * ey;
    const clearance = reach * Math.sqrt(squaredLength);
    const toLine = ((across > 0 ? clearance : -clearance) - across) / drift;
    const toFace = toLine > 0 ? toLine : 0;
    const along = (px + vx * toFace) * ex + (py + vy * toFace) * ey;
    if (across * drift < 0 && along >= 0 && along <= squaredLength) {
      this.time += toFace;
      return;
    }
    this.dx = px;
    this.dy = py;
    this.#waitForCircle();
    const atFirstEnd = this.time;
    this.time = start;
    this.dx = x - details[at + D.X2]!;
    this.dy = y - details[at + D.Y2]!;
    this.#waitForCircle();
    if (atFirstEnd < this.time) this.time = atFirstEnd;
  }
}
