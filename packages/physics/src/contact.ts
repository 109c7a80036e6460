import type { Bodies } from './bodies.js';
import { length } from './forces.js';
import { D, Is, M, motionAt, Rounding, Side } from './layout.js';
import { coordinate, velocity } from './path.js';
import { axisOf, inwardsOf, type Walls } from './walls.js';

/** Stands for the distance to a box from inside it, in radii: next to none, but with a direction. */
const INSIDE = 1e-9;

/**
 * The geometry of one disc and one other body at one moment. Numbers go in and out through fields,
 * because a fractional argument or result would be allocated on the heap.
 */
export class Contact {
  /** The moment that `measure` looks at, and the answer of a prediction. */
  time = NaN;
  /** From the other body's centre, or a segment's first end, to the disc's centre. */
  px = NaN;
  py = NaN;
  /** From the other disc's centre, or the nearest point of a segment or box, to the disc's centre. */
  dx = NaN;
  dy = NaN;
  /** The disc's velocity and acceleration as the other body sees them. */
  vx = NaN;
  vy = NaN;
  ax = NaN;
  ay = NaN;
  /** The sum of the squares of the two speeds. */
  speeds = NaN;
  /** The length of (dx, dy) at which they touch. */
  reach = NaN;
  /** Set by `measureGap`: the unit vector towards the disc, and the room between the two. */
  normalX = NaN;
  normalY = NaN;
  gap = NaN;
  readonly bodies: Bodies;
  readonly walls: Walls;

  constructor(bodies: Bodies, walls: Walls) {
    this.bodies = bodies;
    this.walls = walls;
  }

  measure(disc: number, other: number): void {
    const { time } = this;
    const { motion, flags } = this.bodies;
    const a = motionAt(disc);
    const b = motionAt(other);
    const vxA = velocity(motion, disc, M.X, time);
    const vyA = velocity(motion, disc, M.Y, time);
    const vxB = velocity(motion, other, M.X, time);
    const vyB = velocity(motion, other, M.Y, time);
    this.vx = vxA - vxB;
    this.vy = vyA - vyB;
    this.speeds = vxA * vxA + vyA * vyA + (vxB * vxB + vyB * vyB);
    this.ax = motion[a + M.Ax]! - motion[b + M.Ax]!;
    this.ay = motion[a + M.Ay]! - motion[b + M.Ay]!;
    this.px = coordinate(motion, disc, M.X, time);
    this.py = coordinate(motion, disc, M.Y, time);
    this.reach = motion[a + M.Radius]!;
    if (flags[other]! & Is.Segment) {
      this.#measureFromSegment(other);
      return;
    }
    this.px -= coordinate(motion, other, M.X, time);
    this.py -= coordinate(motion, other, M.Y, time);
    if (flags[other]! & Is.Box) {
      this.#measureFromBox(other);
    } else {
      this.dx = this.px;
      this.dy = this.py;
      this.reach += motion[b + M.Radius]!;
    }
  }

  /** Measures against a body or a wall, and sets the normal and the gap too. */
  measureGap(disc: number, other: number): void {
    if (other < 0) {
      this.#measureFromWall(disc, other);
      return;
    }
    this.measure(disc, other);
    const distance = length(this.dx, this.dy);
    this.normalX = distance > 0 ? this.dx / distance : 0;
    this.normalY = distance > 0 ? this.dy / distance : 0;
    this.gap = distance - this.reach;
  }

  /** After `measureGap`: how fast the gap shrinks. */
  closingSpeed(): number {
    return -(this.vx * this.normalX + this.vy * this.normalY);
  }

  /** Whether the measured pair draws closer, by more than rounding error. */
  approaching(): boolean {
    const closing = -(this.dx * this.vx + this.dy * this.vy);
    return (
      closing > 0 && closing * closing > Rounding.Squared * this.reach * this.reach * this.speeds
    );
  }

  /** Whether the measured pair is within so many times its reach. */
  within(reaches: number): boolean {
    const reach = this.reach * reaches;
    return this.dx * this.dx + this.dy * this.dy <= reach * reach;
  }

  #measureFromSegment(segment: number): void {
    const { bodies } = this;
    const at = motionAt(segment);
    const elapsed = this.time - bodies.motion[at + M.Since]!;
    const ex = bodies.detail(segment, D.X2) - bodies.detail(segment, D.X1);
    const ey = bodies.detail(segment, D.Y2) - bodies.detail(segment, D.Y1);
    this.px -= bodies.detail(segment, D.X1) + bodies.motion[at + M.Vx]! * elapsed;
    this.py -= bodies.detail(segment, D.Y1) + bodies.motion[at + M.Vy]! * elapsed;
    const { px, py } = this;
    const along = (px * ex + py * ey) / (ex * ex + ey * ey);
    // Built from the segment's own normal, so that a level segment gives a level bounce.
    const across = (ex * py - ey * px) / (ex * ex + ey * ey);
    this.dx = along <= 0 ? px : along < 1 ? -ey * across : px - ex;
    this.dy = along <= 0 ? py : along < 1 ? ex * across : py - ey;
  }

  #measureFromBox(box: number): void {
    let outX = Math.abs(this.px) - this.bodies.detail(box, D.HalfWidth);
    let outY = Math.abs(this.py) - this.bodies.detail(box, D.HalfHeight);
    if (outX <= 0 && outY <= 0) {
      // The way out is through the nearest face.
      if (outX > outY) outX = INSIDE * this.reach;
      else outY = INSIDE * this.reach;
    }
    this.dx = outX <= 0 ? 0 : this.px < 0 ? -outX : outX;
    this.dy = outY <= 0 ? 0 : this.py < 0 ? -outY : outY;
  }

  #measureFromWall(disc: number, side: number): void {
    const { motion } = this.bodies;
    const axis = axisOf(side);
    const inwards = inwardsOf(side);
    const line = this.walls.lines[side - Side.Left]!;
    this.vx = velocity(motion, disc, M.X, this.time);
    this.vy = velocity(motion, disc, M.Y, this.time);
    this.speeds = this.vx * this.vx + this.vy * this.vy;
    this.ax = motion[motionAt(disc) + M.Ax]!;
    this.ay = motion[motionAt(disc) + M.Ay]!;
    this.reach = this.bodies.radius(disc);
    this.normalX = axis === 0 ? inwards : 0;
    this.normalY = axis === 1 ? inwards : 0;
    this.gap = inwards * (coordinate(motion, disc, axis, this.time) - line) - this.reach;
  }
}
