import { length } from '../bodies/forces.js';
import type { Pair } from '../bodies/pair.js';
import { Rounding } from '../tolerances.js';

/**
 * How long after it was measured a disc leaves a sensor, or Infinity. It must get out by more than
 * rounding error, or one that lay on the edge would come and go for ever.
 *
 * A piece of a parabola lies in the triangle of its ends and the meeting of their tangents. Every
 * shape is convex, so if those three points are inside, so is the piece. If not, it is halved.
 *
 * @param reported if so, the time is that of the edge itself
 */
export function waitToLeave(pair: Pair, other: number, horizon: number, reported: boolean): number {
  const { px, py, vx, vy, ax, ay, reach } = pair;

  /** The room between the two where the tangents at two times meet. For one time, on the path. */
  function gapAt(from: number, to: number): number {
    pair.px = px + 0.5 * (vx * (from + to) + ax * from * to);
    pair.py = py + 0.5 * (vy * (from + to) + ay * from * to);
    pair.project(other);
    return length(pair.dx, pair.dy) - reach;
  }

  const edge = Rounding.Gap * reach;
  if (gapAt(0, 0) > edge) return 0;
  const width = 2 * (reach + pair.bodies.radius(other));
  const span = width / (length(vx, vy) + Math.sqrt(length(ax, ay) * width));

  function firstOutside(from: number, to: number): number {
    const outside = gapAt(to, to) > edge;
    if (to - from <= Rounding.Digits * span) return outside ? to : Infinity;
    if (!outside && gapAt(from, to) <= edge) return Infinity;
    const early = firstOutside(from, (from + to) / 2);
    return early < Infinity ? early : firstOutside((from + to) / 2, to);
  }

  // No path stays inside for more than a few spans.
  for (let from = 0; from < horizon && span < Infinity; from += span) {
    const out = firstOutside(from, Math.min(from + span, horizon));
    if (out === Infinity) continue;
    if (!reported) return out;
    // One step of Newton's method goes back to the edge.
    const gap = gapAt(out, out);
    const parting = (pair.dx * (vx + ax * out) + pair.dy * (vy + ay * out)) / (gap + reach);
    const wait = Math.max(0, out - gap / parting);
    return wait < out && gapAt(wait, wait) > -Rounding.Share * reach ? wait : out;
  }
  return Infinity;
}
