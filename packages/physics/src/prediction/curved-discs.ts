import type { Bodies } from '../bodies/bodies.js';
import { Motion, motionAt } from '../bodies/layout.js';
import { coordinate, pathVelocity } from '../bodies/path.js';

/** Room for rounding, as a share of the reach. */
const SLACK = 1.001;
const LONGEST_SPAN = 1e3;

/**
 * The fast path of a prediction on curved paths. Of the first `count` of `found`, keeps those that may
 * meet or leave a disc between two times, and returns how many. It never gives a time, so it changes no bit.
 *
 * @param span the two times
 */
export function keepReachable(
  bodies: Bodies,
  disc: number,
  found: Int32Array,
  count: number,
  span: Float64Array,
): number {
  const { motion } = bodies;
  const from = span[0]!;
  const half = (span[1]! - from) / 2;
  // Positions in the middle of a very long span would have no digits left.
  if (!(half < LONGEST_SPAN)) return count;
  const middle = from + half;
  const a = motionAt(disc);
  const x = coordinate(motion, disc, Motion.X, middle);
  const y = coordinate(motion, disc, Motion.Y, middle);
  const vx = pathVelocity(motion, disc, Motion.X, middle);
  const vy = pathVelocity(motion, disc, Motion.Y, middle);
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const other = found[index]!;
    if (other === disc) continue;
    const b = motionAt(other);
    const elapsed = middle - motion[b + Motion.Since]!;
    const gainX = motion[b + Motion.Ax]! * elapsed;
    const gainY = motion[b + Motion.Ay]! * elapsed;
    const dx = x - motion[b + Motion.X]! - (motion[b + Motion.Vx]! + 0.5 * gainX) * elapsed;
    const dy = y - motion[b + Motion.Y]! - (motion[b + Motion.Vy]! + 0.5 * gainY) * elapsed;
    const ux = vx - motion[b + Motion.Vx]! - gainX;
    const uy = vy - motion[b + Motion.Vy]! - gainY;
    // The path strays from its tangent at the middle by at most this.
    const pull =
      Math.abs(motion[a + Motion.Ax]! - motion[b + Motion.Ax]!) +
      Math.abs(motion[a + Motion.Ay]! - motion[b + Motion.Ay]!);
    const reach =
      (motion[a + Motion.Radius]! + motion[b + Motion.Radius]! + 0.5 * pull * half * half) * SLACK;
    let nearest = -(dx * ux + dy * uy) / (ux * ux + uy * uy);
    if (!(nearest > -half)) nearest = -half;
    if (nearest > half) nearest = half;
    const missX = dx + ux * nearest;
    const missY = dy + uy * nearest;
    if (missX * missX + missY * missY <= reach * reach) found[kept++] = other;
  }
  return kept;
}
