import { Rounding } from '../tolerances.js';
import type { Bodies } from './bodies.js';
import { length } from './forces.js';
import { Detail, Flag, Motion, motionAt, Side } from './layout.js';
import { coordinate, pathVelocity } from './path.js';
import { axisOf, inwardsOf, type Walls } from './walls.js';

/**
 * The geometry of one disc and one other body at one moment. A scene has one, which each measurement
 * fills and returns, so read it before the next.
 */
export class Pair {
  /** From the other body's centre, or a segment's first end, to the disc's centre. */
  px = NaN;
  py = NaN;
  /** From the other disc's centre, or the nearest point of a segment or box, to the disc's centre. */
  dx = NaN;
  dy = NaN;
  /** The velocity and acceleration of the disc's path, as the other body sees them. */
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

  measure(disc: number, other: number, time: number): this {
    const { bodies } = this;
    const { motion } = bodies;
    const a = motionAt(disc);
    const b = motionAt(other);
    const vxA = pathVelocity(motion, disc, Motion.X, time);
    const vyA = pathVelocity(motion, disc, Motion.Y, time);
    const vxB = pathVelocity(motion, other, Motion.X, time);
    const vyB = pathVelocity(motion, other, Motion.Y, time);
    this.vx = vxA - vxB;
    this.vy = vyA - vyB;
    this.speeds = vxA * vxA + vyA * vyA + (vxB * vxB + vyB * vyB);
    this.ax = motion[a + Motion.Ax]! - motion[b + Motion.Ax]!;
    this.ay = motion[a + Motion.Ay]! - motion[b + Motion.Ay]!;
    this.px = coordinate(motion, disc, Motion.X, time);
    this.py = coordinate(motion, disc, Motion.Y, time);
    this.reach = motion[a + Motion.Radius]!;
    if (bodies.is(other, Flag.Segment)) {
      const elapsed = time - motion[b + Motion.Since]!;
      this.px -= bodies.detail(other, Detail.X1) + vxB * elapsed;
      this.py -= bodies.detail(other, Detail.Y1) + vyB * elapsed;
    } else {
      this.px -= coordinate(motion, other, Motion.X, time);
      this.py -= coordinate(motion, other, Motion.Y, time);
    }
    if (!bodies.is(other, Flag.Edged)) this.reach += motion[b + Motion.Radius]!;
    return this.project(other);
  }

  /** Works out (dx, dy) from (px, py). */
  project(other: number): this {
    if (this.bodies.is(other, Flag.Segment)) {
      this.#projectOnSegment(other);
    } else if (this.bodies.is(other, Flag.Box)) {
      this.#projectOnBox(other);
    } else {
      this.dx = this.px;
      this.dy = this.py;
    }
    return this;
  }

  /** Measures against a body or a wall, and sets the normal and the gap too. */
  measureGap(disc: number, other: number, time: number): this {
    if (other < 0) return this.#measureFromWall(disc, other, time);
    this.measure(disc, other, time);
    const distance = length(this.dx, this.dy);
    this.gap = distance - this.reach;
    if (distance === 0) return this.#pickNormal(other);
    this.normalX = this.dx / distance;
    this.normalY = this.dy / distance;
    return this;
  }

  /** After `measureGap`: how fast the gap shrinks. */
  closingSpeed(): number {
    return -(this.vx * this.normalX + this.vy * this.normalY);
  }

  /** Whether the measured pair draws closer, by more than rounding error. */
  approaching(): boolean {
    const closing = -(this.dx * this.vx + this.dy * this.vy);
    const noise = Rounding.Approach * this.reach * this.reach * this.speeds;
    return closing > 0 && closing * closing > noise;
  }

  /** Whether the measured pair is within so many times its reach. */
  within(reaches: number): boolean {
    const reach = this.reach * reaches;
    return this.dx * this.dx + this.dy * this.dy <= reach * reach;
  }

  /** For a centre that lies on the other's: the way that it moves, or any that leads out. */
  #pickNormal(other: number): this {
    const { bodies } = this;
    let x = this.vx;
    let y = this.vy;
    if (bodies.is(other, Flag.Segment)) {
      const acrossX = bodies.detail(other, Detail.Y2) - bodies.detail(other, Detail.Y1);
      const acrossY = bodies.detail(other, Detail.X1) - bodies.detail(other, Detail.X2);
      const side = x * acrossX + y * acrossY < 0 ? -1 : 1;
      x = side * acrossX;
      y = side * acrossY;
    }
    const size = length(x, y);
    this.normalX = size > 0 ? x / size : 1;
    this.normalY = size > 0 ? y / size : 0;
    return this;
  }

  #projectOnSegment(segment: number): void {
    const { bodies, px, py } = this;
    const ex = bodies.detail(segment, Detail.X2) - bodies.detail(segment, Detail.X1);
    const ey = bodies.detail(segment, Detail.Y2) - bodies.detail(segment, Detail.Y1);
    const along = (px * ex + py * ey) / (ex * ex + ey * ey);
    // Built from the segment's own normal, so that a level segment gives a level bounce.
    const across = (ex * py - ey * px) / (ex * ex + ey * ey);
    this.dx = along <= 0 ? px : along < 1 ? -ey * across : px - ex;
    this.dy = along <= 0 ? py : along < 1 ? ex * across : py - ey;
  }

  #projectOnBox(box: number): void {
    let outX = Math.abs(this.px) - this.bodies.detail(box, Detail.HalfWidth);
    let outY = Math.abs(this.py) - this.bodies.detail(box, Detail.HalfHeight);
    if (outX <= 0 && outY <= 0) {
      // From within, the distance is next to none, but points out through the nearest face.
      if (outX > outY) outX = Rounding.Share * this.reach;
      else outY = Rounding.Share * this.reach;
    }
    this.dx = outX <= 0 ? 0 : this.px < 0 ? -outX : outX;
    this.dy = outY <= 0 ? 0 : this.py < 0 ? -outY : outY;
  }

  #measureFromWall(disc: number, side: number, time: number): this {
    const { motion } = this.bodies;
    const axis = axisOf(side);
    const inwards = inwardsOf(side);
    const line = this.walls.lines[side - Side.Left]!;
    this.vx = pathVelocity(motion, disc, Motion.X, time);
    this.vy = pathVelocity(motion, disc, Motion.Y, time);
    this.speeds = this.vx * this.vx + this.vy * this.vy;
    this.ax = motion[motionAt(disc) + Motion.Ax]!;
    this.ay = motion[motionAt(disc) + Motion.Ay]!;
    this.reach = this.bodies.radius(disc);
    this.normalX = axis === 0 ? inwards : 0;
    this.normalY = axis === 1 ? inwards : 0;
    // A wall has no inside, so only the direction to it counts.
    this.dx = this.normalX * this.reach;
    this.dy = this.normalY * this.reach;
    this.gap = inwards * (coordinate(motion, disc, axis, time) - line) - this.reach;
    return this;
  }
}
