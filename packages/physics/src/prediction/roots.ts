// When a gap closes. "Closes" means that it is at most zero and shrinking, so a path that starts
// in contact, or in overlap, is let go for as long as it moves out.

/** When gap + speed·t + acceleration·t²/2 first closes, or Infinity. */
export function timeToLine(gap: number, speed: number, acceleration: number): number {
  if (speed < 0 && gap <= 0) return 0;
  if (speed >= 0 && acceleration >= 0) return Infinity;
  const discriminant = speed * speed - 2 * acceleration * gap;
  // Each root is written so that nothing cancels.
  if (speed < 0) return discriminant > 0 ? (2 * gap) / (Math.sqrt(discriminant) - speed) : Infinity;
  return (speed + (discriminant > 0 ? Math.sqrt(discriminant) : 0)) / -acceleration;
}

/**
 * When a point on a straight line first comes within reach of the origin, or Infinity.
 *
 * |d + vt|² = reach² has the discriminant (d·v)² − v²(d² − reach²) = v²reach² − (d×v)². The second
 * form keeps its precision far away, and the root is written so that nothing cancels close by.
 */
export function timeOnLine(x: number, y: number, vx: number, vy: number, reach: number): number {
  const closing = -(x * vx + y * vy);
  const miss = x * vy - y * vx;
  const discriminant = (vx * vx + vy * vy) * (reach * reach) - miss * miss;
  if (closing <= 0 || discriminant < 0) return Infinity;
  return Math.max(0, x * x + y * y - reach * reach) / (closing + Math.sqrt(discriminant));
}

/**
 * A point on a parabola, and a circle about the origin. The gap f(t) = |p(t)|² − reach² is a
 * quartic. Its second derivative is a quadratic, whose roots cut time into a convex, a concave and a
 * convex piece. On each, Newton's method nears the first root from one side, so it cannot skip it,
 * and it ends when rounding stops it.
 */
export class Parabola {
  x = NaN;
  y = NaN;
  vx = NaN;
  vy = NaN;
  ax = NaN;
  ay = NaN;
  reach = NaN;
  /** The gap and its slope, where `#look` last looked. */
  #gap = NaN;
  #slope = NaN;

  /** When the gap first closes before a time, or Infinity. */
  timeToCircle(to: number): number {
    const { x, y, vx, vy, ax, ay, reach } = this;
    const square = ax * ax + ay * ay;
    if (square === 0) return timeOnLine(x, y, vx, vy, reach);
    // f″/2 = 1.5·a²·t² + 3·(v·a)·t + v² + p·a.
    const middle = -(vx * ax + vy * ay) / square;
    const product = (vx * vx + vy * vy + x * ax + y * ay) / (1.5 * square);
    const half = Math.sqrt(Math.max(0, middle * middle - product));
    const start = Math.min(Math.max(middle - half, 0), to);
    const end = Math.min(Math.max(middle + half, 0), to);
    return this.#convex(0, start) ?? this.#concave(start, end) ?? this.#convex(end, to) ?? Infinity;
  }

  #look(time: number): void {
    const x = this.x + time * (this.vx + 0.5 * this.ax * time);
    const y = this.y + time * (this.vy + 0.5 * this.ay * time);
    this.#gap = x * x + y * y - this.reach * this.reach;
    this.#slope = 2 * (x * (this.vx + this.ax * time) + y * (this.vy + this.ay * time));
  }

  #convex(from: number, to: number): number | undefined {
    for (let time = from; time <= to;) {
      this.#look(time);
      if (this.#slope >= 0) break;
      const next = time - this.#gap / this.#slope;
      if (next <= time) return time;
      time = next;
    }
    return undefined;
  }

  #concave(from: number, to: number): number | undefined {
    this.#look(to);
    if (this.#gap > 0 || this.#slope >= 0) return undefined;
    for (let time = to; ;) {
      const next = time - this.#gap / this.#slope;
      if (!(next < time)) return time;
      this.#look(next);
      // The gap never opens, so it closes where it is widest.
      if (next < from || this.#slope >= 0) return this.#peak(from, time);
      time = next;
    }
  }

  /** Where a concave piece is highest, by bisection. */
  #peak(from: number, to: number): number {
    this.#look(from);
    if (this.#slope <= 0) return from;
    for (let middle = (from + to) / 2; from < middle && middle < to; middle = (from + to) / 2) {
      this.#look(middle);
      if (this.#slope > 0) from = middle;
      else to = middle;
    }
    return to;
  }
}
