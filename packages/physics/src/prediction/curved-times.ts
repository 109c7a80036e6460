import type { Pair } from '../bodies/pair.js';
import { length } from '../bodies/forces.js';
import { Detail, Flag } from '../bodies/layout.js';
import { Rounding } from '../tolerances.js';
import { Parabola, timeToLine } from './roots.js';

// Scratch space, which every call fills before it reads.
const parabola = /* @__PURE__ */ new Parabola();
/** The disc's path as a box sees it, from its centre. A segment is a turned box of no height. */
const seen = { x: NaN, y: NaN, vx: NaN, vy: NaN, ax: NaN, ay: NaN };

/**
 * How long after it was measured a pair first touches, or Infinity.
 *
 * @param horizon no answer beyond it is needed
 */
export function waitOnCurve(pair: Pair, other: number, horizon: number): number {
  const { bodies, px, py, vx, vy, ax, ay, reach } = pair;
  if (!bodies.is(other, Flag.Edged)) {
    aim(pair, px, py, reach);
    return parabola.timeToCircle(horizon);
  }
  let halfWidth = bodies.detail(other, Detail.HalfWidth);
  let halfHeight = bodies.detail(other, Detail.HalfHeight);
  let ux = 1;
  let uy = 0;
  let shift = 0;
  if (bodies.is(other, Flag.Segment)) {
    const ex = bodies.detail(other, Detail.X2) - bodies.detail(other, Detail.X1);
    const ey = bodies.detail(other, Detail.Y2) - bodies.detail(other, Detail.Y1);
    halfWidth = length(ex, ey) / 2;
    halfHeight = 0;
    ux = ex / (2 * halfWidth);
    uy = ey / (2 * halfWidth);
    shift = halfWidth;
  }
  seen.x = px * ux + py * uy - shift;
  seen.y = py * ux - px * uy;
  seen.vx = vx * ux + vy * uy;
  seen.vy = vy * ux - vx * uy;
  seen.ax = ax * ux + ay * uy;
  seen.ay = ay * ux - ax * uy;

  let wait = waitForFaces(pair, halfWidth, halfHeight);
  wait = Math.min(wait, waitForCorners(halfWidth, halfHeight, reach, horizon));
  if (halfHeight === 0) return wait;
  swapAxes();
  return Math.min(wait, waitForFaces(pair, halfHeight, halfWidth));
}

function aim(path: typeof seen | Pair, x: number, y: number, reach: number): void {
  parabola.x = x;
  parabola.y = y;
  parabola.vx = path.vx;
  parabola.vy = path.vy;
  parabola.ax = path.ax;
  parabola.ay = path.ay;
  parabola.reach = reach;
}

function swapAxes(): void {
  const { x, y, vx, vy, ax, ay } = seen;
  seen.x = y;
  seen.y = x;
  seen.vx = vy;
  seen.vy = vx;
  seen.ax = ay;
  seen.ay = ax;
}

const xAfter = (wait: number) => seen.x + wait * (seen.vx + 0.5 * seen.ax * wait);
const yAfter = (wait: number) => seen.y + wait * (seen.vy + 0.5 * seen.ay * wait);

/** The two faces that lie along x. */
function waitForFaces(pair: Pair, halfWidth: number, halfHeight: number) {
  const { reach, speeds } = pair;
  // Faces and corners overlap by rounding error, so that nothing slips between.
  const seam = Rounding.Digits * (halfWidth + reach);
  // A disc that moves along a face must not be found to press on it by rounding.
  const vy = seen.vy * seen.vy > Rounding.Approach * speeds ? seen.vy : 0;
  const ay = Math.abs(seen.ay) > Rounding.Share * Math.abs(seen.ax) ? seen.ay : 0;
  let first = Infinity;
  for (let side = -1; side <= 1; side += 2) {
    const gap = side * seen.y - halfHeight - reach;
    const wait = timeToLine(gap, side * vy, side * ay);
    if (wait >= first) continue;
    const widest = side * vy > 0 ? gap - (vy * vy) / (2 * side * ay) : gap;
    const outX = Math.abs(xAfter(wait)) - halfWidth;
    const height = side * yAfter(wait);
    // From within a box, only the nearest face counts.
    const nearest = widest >= 0 || (height >= 0 && height - halfHeight >= outX - seam);
    if (outX <= seam && nearest) first = wait;
  }
  return first;
}

function waitForCorners(
  halfWidth: number,
  halfHeight: number,
  reach: number,
  horizon: number,
): number {
  const seam = Rounding.Digits * (halfWidth + halfHeight + reach);
  let first = Infinity;
  for (let corner = 0; corner < (halfHeight > 0 ? 4 : 2); corner++) {
    const sideX = corner & 1 ? 1 : -1;
    const sideY = corner & 2 ? 1 : -1;
    aim(seen, seen.x - sideX * halfWidth, seen.y - sideY * halfHeight, reach);
    const wait = parabola.timeToCircle(horizon);
    if (wait >= first || sideX * xAfter(wait) < halfWidth - seam) continue;
    if (halfHeight === 0 || sideY * yAfter(wait) >= halfHeight - seam) first = wait;
  }
  return first;
}
