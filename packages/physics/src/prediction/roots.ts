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

/** Newton's method halves its error at a double root, and a double has 53 bits. */
const MOST_STEPS = 64;

/**
 * A point on a parabola, and a circle about the origin. The gap f(t) = |p(t)|² − reach² is a
 * quartic. Its second derivative is a quadratic, whose roots cut time into a convex, a concave and a
 * convex piece. On each, Newton's method nears the first root from one side, so it cannot skip it.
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
  /** The concave piece. */
  #bendStart = NaN;
  #bendEnd = NaN;

  /** When the gap first closes before a time, or Infinity. */
  timeToCircle(to: number): number {
    let from = 0;
    const { x, y, vx, vy, ax, ay, reach } = this;
    const pull = Math.sqrt(ax * ax + ay * ay);
    if (pull === 0) return this.#straight();

    // Across the acceleration the point moves evenly, so it is beside the circle only for a while.
    const bound = reach * 1.001;
    const across = (x * ay - y * ax) / pull;
    const drift = (vx * ay - vy * ax) / pull;
    if (drift !== 0) {
      const edge = drift > 0 ? bound : -bound;
      from = Math.max(from, (-edge - across) / drift);
      to = Math.min(to, (edge - across) / drift);
    } else if (Math.abs(across) > bound) {
      return Infinity;
    }
    // Along it, the point must have come as far as the circle, and not have passed it for good.
    const along = (x * ax + y * ay) / pull;
    const speed = (vx * ax + vy * ay) / pull;
    const passing = speed * speed + 2 * pull * (bound - along);
    if (passing < 0) return Infinity;
    const root = Math.sqrt(passing);
    to = Math.min(to, speed > 0 ? (2 * (bound - along)) / (root + speed) : (root - speed) / pull);
    if (from > to) return Infinity;
    const first = along + from * (speed + 0.5 * pull * from);
    const last = along + to * (speed + 0.5 * pull * to);
    if (first < -bound && last < -bound) return Infinity;

    this.#findBend();
    const bendStart = Math.min(Math.max(this.#bendStart, from), to);
    const bendEnd = Math.min(Math.max(this.#bendEnd, from), to);
    let time = from < bendStart ? this.#convex(from, bendStart) : Infinity;
    if (time === Infinity && bendStart < bendEnd) time = this.#concave(bendStart, bendEnd);
    if (time === Infinity && bendEnd < to) time = this.#convex(bendEnd, to);
    return time;
  }

  #look(time: number): void {
    const x = this.x + time * (this.vx + 0.5 * this.ax * time);
    const y = this.y + time * (this.vy + 0.5 * this.ay * time);
    this.#gap = x * x + y * y - this.reach * this.reach;
    this.#slope = 2 * (x * (this.vx + this.ax * time) + y * (this.vy + this.ay * time));
  }

  /** f″/2 = 1.5·a²·t² + 3·(v·a)·t + v² + p·a. */
  #findBend(): void {
    const { x, y, vx, vy, ax, ay } = this;
    const square = ax * ax + ay * ay;
    const middle = -(vx * ax + vy * ay) / square;
    const product = (vx * vx + vy * vy + x * ax + y * ay) / (1.5 * square);
    const spread = middle * middle - product;
    if (spread > 0) {
      const far = middle + (middle > 0 ? 1 : -1) * Math.sqrt(spread);
      this.#bendStart = Math.min(far, product / far);
      this.#bendEnd = Math.max(far, product / far);
    } else {
      this.#bendStart = -Infinity;
      this.#bendEnd = -Infinity;
    }
  }

  #convex(from: number, to: number): number {
    let time = from;
    for (let step = 0; step < MOST_STEPS; step++) {
      this.#look(time);
      if (this.#slope >= 0) return Infinity;
      const next = time - this.#gap / this.#slope;
      if (next <= time) break;
      if (next > to) return Infinity;
      time = next;
    }
    return time;
  }

  #concave(from: number, to: number): number {
    this.#look(to);
    if (this.#gap > 0 || this.#slope >= 0) return Infinity;
    let time = to;
    for (let step = 0; step < MOST_STEPS; step++) {
      const next = time - this.#gap / this.#slope;
      if (next >= time) break;
      this.#look(next);
      // The gap never opens, so it closes where it is widest.
      if (next < from || this.#slope >= 0) return this.#peak(from, time);
      time = next;
    }
    return time;
  }

  /** Where a concave piece is highest, by bisection. */
  #peak(from: number, to: number): number {
    this.#look(from);
    if (this.#slope <= 0) return from;
    for (let step = 0; step < MOST_STEPS; step++) {
      const middle = (from + to) / 2;
      this.#look(middle);
      if (this.#slope > 0) from = middle;
      else to = middle;
    }
    return to;
  }

  #straight(): number {
    const { x, y, vx, vy, reach } = this;
    const closing = -(x * vx + y * vy);
    const miss = x * vy - y * vx;
    const discriminant = (vx * vx + vy * vy) * reach * reach - miss * miss;
    if (!(closing > 0 && discriminant > 0)) return Infinity;
    return Math.max(0, (x * x + y * y - reach * reach) / (closing + Math.sqrt(discriminant)));
  }
}
