import type { Bodies } from './bodies.js';
import { M, motionAt } from './layout.js';
import { coordinate, velocity } from './path.js';

/** Room for rounding, as a share of the reach. */
const SLACK = 1.001;

/**
 * The fast path of a prediction on curved paths. Of the first `count` of `found`, keeps those that may
 * meet a disc between two times, and returns how many. It never gives a time, so it changes no bit.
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
  if (!(half < Infinity)) return count;
  const middle = from + half;
  const a = motionAt(disc);
  const x = coordinate(motion, disc, M.X, middle);
  const y = coordinate(motion, disc, M.Y, middle);
  const vx = velocity(motion, disc, M.X, middle);
  const vy = velocity(motion, disc, M.Y, middle);
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const other = found[index]!;
    if (other === disc) continue;
    const b = motionAt(other);
    const elapsed = middle - motion[b + M.Since]!;
    const gainX = motion[b + M.Ax]! * elapsed;
    const gainY = motion[b + M.Ay]! * elapsed;
    const dx = x - motion[b + M.X]! - (motion[b + M.Vx]! + 0.5 * gainX) * elapsed;
    const dy = y - motion[b + M.Y]! - (motion[b + M.Vy]! + 0.5 * gainY) * elapsed;
    const ux = vx - motion[b + M.Vx]! - gainX;
    const uy = vy - motion[b + M.Vy]! - gainY;
    // The path strays from its tangent at the middle by at most this.
    const pull =
      Math.abs(motion[a + M.Ax]! - motion[b + M.Ax]!) +
      Math.abs(motion[a + M.Ay]! - motion[b + M.Ay]!);
    const reach =
      (motion[a + M.Radius]! + motion[b + M.Radius]! + 0.5 * pull * half * half) * SLACK;
    let nearest = -(dx * ux + dy * uy) / (ux * ux + uy * uy);
    if (!(nearest > -half)) nearest = -half;
    if (nearest > half) nearest = half;
    const missX = dx + ux * nearest;
    const missY = dy + uy * nearest;
    if (missX * missX + missY * missY <= reach * reach) found[kept++] = other;
  }
  return kept;
}
