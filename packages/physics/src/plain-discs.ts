import type { Bodies } from './bodies.js';
import { Is, M, motionAt, Rounding } from './layout.js';

/** Discs whose squared distance is within this many squared reaches may touch. */
export const NEARLY_TOUCHING = 1.00001;

/**
 * The fast path of a contact's `predict`, for solid discs in the default group, where nothing
 * accelerates. It does the same arithmetic in the same order, so it finds the same times to the last
 * bit.
 *
 * Tries the first `count` of `found` against a disc's entry in `hitTimes` and `partners`. Moves the
 * bodies that it cannot judge to the start of `found`, and returns how many those are.
 */
export function tryPlainDiscs(
  bodies: Bodies,
  disc: number,
  found: Int32Array,
  count: number,
  hitTimes: Float64Array,
  partners: Int32Array,
): number {
  const { motion, flags } = bodies;
  if (flags[disc]! & Is.Special) return count;
  const a = motionAt(disc);
  const x = motion[a + M.X]!;
  const y = motion[a + M.Y]!;
  const ax = motion[a + M.Vx]!;
  const ay = motion[a + M.Vy]!;
  const since = motion[a + M.Since]!;
  const radius = motion[a + M.Radius]!;
  let left = 0;
  let close = 0;
  for (let index = 0; index < count; index++) {
    const other = found[index]!;
    if (flags[other]! & Is.Special) {
      found[left++] = other;
      continue;
    }
    const b = motionAt(other);
    const bx = motion[b + M.Vx]!;
    const by = motion[b + M.Vy]!;
    const lead = motion[b + M.Since]! - since;
    const elapsed = lead * +(lead > 0);
    const dx = x + ax * elapsed - (motion[b + M.X]! + bx * (elapsed - lead));
    const dy = y + ay * elapsed - (motion[b + M.Y]! + by * (elapsed - lead));
    const vx = ax - bx;
    const vy = ay - by;
    const reach = radius + motion[b + M.Radius]!;
    close += +(dx * dx + dy * dy < NEARLY_TOUCHING * reach * reach);
    const closing = -(dx * vx + dy * vy);
    const miss = dx * vy - dy * vx;
    const discriminant = (vx * vx + vy * vy) * (reach * reach) - miss * miss;
    // One rare branch, because a processor could guess neither half.
    if (!(+(closing > 0) & +(discriminant >= 0))) continue;

    const speeds = ax * ax + ay * ay + (bx * bx + by * by);
    if (closing * closing <= Rounding.Squared * reach * reach * speeds) continue;
    const gap = dx * dx + dy * dy - reach * reach;
    const start = lead > 0 ? motion[b + M.Since]! : since;
    const time = gap > 0 ? start + gap / (closing + Math.sqrt(discriminant)) : start;
    if (time < hitTimes[disc]! || (time === hitTimes[disc] && other < partners[disc]!)) {
      hitTimes[disc] = time;
      partners[disc] = other;
    }
  }
  bodies.closePairs = (bodies.closePairs + close) | 0;
  return left;
}
