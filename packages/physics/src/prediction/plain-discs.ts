import type { Bodies } from '../bodies/bodies.js';
import { Flag, Motion, motionAt } from '../bodies/layout.js';
import { Rounding } from '../tolerances.js';

/** Discs whose squared distance is within this many squared reaches may touch. */
export const NEARLY_TOUCHING = 1.00001;

/**
 * The fast path of `predictBody`, for solid discs in the default group, where nothing
 * accelerates. It does the same arithmetic in the same order, so it finds the same times to the last
 * bit. It does not look for overlaps that would stay, but counts the discs that are close.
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
  if (flags[disc]! & Flag.Special) return count;
  const a = motionAt(disc);
  const x = motion[a + Motion.X]!;
  const y = motion[a + Motion.Y]!;
  const ax = motion[a + Motion.Vx]!;
  const ay = motion[a + Motion.Vy]!;
  const since = motion[a + Motion.Since]!;
  const radius = motion[a + Motion.Radius]!;
  let left = 0;
  let close = 0;
  for (let index = 0; index < count; index++) {
    const other = found[index]!;
    if (flags[other]! & Flag.Special) {
      found[left++] = other;
      continue;
    }
    const b = motionAt(other);
    const bx = motion[b + Motion.Vx]!;
    const by = motion[b + Motion.Vy]!;
    const lead = motion[b + Motion.Since]! - since;
    const elapsed = lead * +(lead > 0);
    const dx = x + ax * elapsed - (motion[b + Motion.X]! + bx * (elapsed - lead));
    const dy = y + ay * elapsed - (motion[b + Motion.Y]! + by * (elapsed - lead));
    const vx = ax - bx;
    const vy = ay - by;
    const reach = radius + motion[b + Motion.Radius]!;
    close += +(dx * dx + dy * dy < NEARLY_TOUCHING * reach * reach);
    const closing = -(dx * vx + dy * vy);
    const miss = dx * vy - dy * vx;
    const discriminant = (vx * vx + vy * vy) * (reach * reach) - miss * miss;
    // One rare branch, because a processor could guess neither half.
    if (!(+(closing > 0) & +(discriminant >= 0))) continue;

    const speeds = ax * ax + ay * ay + (bx * bx + by * by);
    if (closing * closing <= Rounding.Approach * reach * reach * speeds) continue;
    const gap = dx * dx + dy * dy - reach * reach;
    const start = lead > 0 ? motion[b + Motion.Since]! : since;
    const time = start + Math.max(0, gap) / (closing + Math.sqrt(discriminant));
    if (time < hitTimes[disc]! || (time === hitTimes[disc] && other < partners[disc]!)) {
      hitTimes[disc] = time;
      partners[disc] = other;
    }
  }
  bodies.closePairs = (bodies.closePairs + close) | 0;
  return left;
}
