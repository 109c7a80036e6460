import { draftDisc } from './bodies/draft.js';
import { Detail, Flag, Motion, motionAt, Side } from './bodies/layout.js';
import { coordinate, limitSpeed, restart } from './bodies/path.js';
import { plan } from './bodies/plan.js';
import { readBody } from './bodies/read.js';
import type { Scene } from './bodies/scene.js';
import { atLeast, finite, flag, storable } from './check.js';
import { predictBody, predictWall } from './prediction/predict.js';
import { Rounding } from './tolerances.js';
import type { DiscOptions, SweepHit, SweepOptions } from './types.js';

/** The options of the swept disc. If it stands in for the ignored one, it is made like that. */
function probeOf({ bodies, now }: Scene, options: SweepOptions, ignored: number): DiscOptions {
  const body = ignored < 0 ? undefined : readBody(bodies, ignored, now);
  const { x, y, radius } = options;
  const same = body?.kind === 'disc' && body.x === x && body.y === y && body.radius === radius;
  if (!same || body.fixed) return { ...options, radius: 1 };
  const { deceleration, gravityScale, group, mask, ignoreWalls } = body;
  return { deceleration, gravityScale, group, mask, ignoreWalls, ...options, radius: 1 };
}

/** Tries a drafted disc against everything, with the arithmetic that a real one would meet. */
export function sweep(scene: Scene, options: SweepOptions): SweepHit | null {
  const { bodies, forces, now } = scene;
  const { motion } = bodies;
  const probe = bodies.slots;
  const copy = probe + 1;
  const skipped = flag('sensors', options.sensors) ? 0 : Flag.Sensor;
  const ignored = options.ignore === undefined ? -1 : bodies.find(finite('ignore', options.ignore));
  const end = (slot: number) => bodies.detail(slot, Detail.Until);

  draftDisc(scene, probeOf(scene, options, ignored));
  motion[motionAt(probe) + Motion.Radius] = atLeast('radius', options.radius, 0);
  bodies.mark(probe, Flag.Fixed, false);
  limitSpeed(motion, probe, forces.maxSpeed);
  plan(bodies, forces, probe);
  const relaunch = bodies.remember(probe);

  function copyTarget(slot: number): void {
    bodies.copy(slot, copy);
    if (!bodies.is(slot, Flag.Leaning)) return;
    // Its next ticks are not known, so it is taken to go straight on.
    restart(bodies, forces, copy, now);
    bodies.setDetail(copy, Detail.Until, Infinity);
  }

  /** Follows the probe and a wall, or the copy of a body, from one piece of path to the next. */
  function follow(target: number, before: number): SweepHit | null {
    if (bodies.since(probe) !== now) relaunch();
    if (target >= 0) copyTarget(target);
    const other = target < 0 ? target : copy;
    for (;;) {
      const time = other < 0 ? predictWall(scene, probe, other) : predictBody(scene, probe, other);
      if (time < before) return hitAt(time, target, other);
      const ending = other >= 0 && end(copy) < end(probe) ? copy : probe;
      if (end(ending) >= before) return null;
      restart(bodies, forces, ending, end(ending));
      plan(bodies, forces, ending);
    }
  }

  function hitAt(time: number, target: number, other: number): SweepHit {
    // A ray ends on the surface, where no distance gives a normal. So it is taken a moment earlier.
    const speed = Math.sqrt(scene.pair.measureGap(probe, other, time).speeds);
    const size =
      options.radius === 0 && other >= 0 && bodies.is(other, Flag.Edged) ? bodies.radius(other) : 0;
    const early = speed > 0 ? (Rounding.Gap * size) / speed : 0;
    const { normalX, normalY } = scene.pair.measureGap(probe, other, time - early);
    return {
      time,
      target: scene.nameOf(target),
      x: coordinate(motion, probe, Motion.X, time),
      y: coordinate(motion, probe, Motion.Y, time),
      normalX: storable(normalX),
      normalY: storable(normalY),
    };
  }

  const walls = bodies.is(probe, Flag.IgnoringWalls) ? [] : SIDES;
  let first = null as SweepHit | null;
  for (const target of [...walls, ...bodies.slotsWithout(skipped)]) {
    if (target >= 0 && (target === ignored || !bodies.meet(probe, target))) continue;
    first = follow(target, first?.time ?? Infinity) ?? first;
  }
  return first;
}

const SIDES = [Side.Left, Side.Right, Side.Top, Side.Bottom];
