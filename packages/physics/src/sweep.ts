import { atLeast, finite, flag, object } from './check.js';
import { draftDisc } from './draft.js';
import { D, Is, M, motionAt, Side } from './layout.js';
import { coordinate, limitSpeed, pathEnd, plan, restart } from './path.js';
import { predictBody, predictWall } from './predict.js';
import type { Scene } from './scene.js';
import type { SweepHit, SweepOptions } from './types.js';
import { wallName } from './walls.js';

/** Tries a drafted disc against everything, with the arithmetic that a real one would meet. */
export function sweep(scene: Scene, options: SweepOptions): SweepHit | null {
  const { bodies, contact, forces } = scene;
  const { motion } = bodies;
  const { x, y, vx, vy, radius, group, mask, ignore = -1 } = object('a disc', options);
  const probe = bodies.slots;
  const copy = probe + 1;
  const skipped = flag('sensors', options.sensors) ? 0 : Is.Sensor;
  const ignored = bodies.find(finite('ignore', ignore));

  function launch(): void {
    draftDisc(scene, { x, y, vx, vy, radius: 1, group, mask });
    motion[motionAt(probe) + M.Radius] = atLeast('radius', radius, 0);
    // No body has this id, so none has touched the probe.
    bodies.setDetail(probe, D.Id, -1);
    limitSpeed(motion, probe, forces.maxSpeed);
    plan(bodies, forces, probe);
  }

  /** Follows the probe and the copy of a body, or the walls, from one piece of path to the next. */
  function follow(slot: number, before: number): SweepHit | null {
    if (motion[motionAt(probe) + M.Since] !== scene.now) launch();
    if (slot >= 0) bodies.copy(slot, copy);
    for (;;) {
      const side = slot < 0 ? predictWall(scene, probe) : Side.None;
      if (slot >= 0) predictBody(scene, probe, copy);
      const { time } = contact;
      if (time < before) {
        return {
          time,
          target: slot < 0 ? wallName(side) : bodies.idAt(slot),
          x: coordinate(motion, probe, M.X, time),
          y: coordinate(motion, probe, M.Y, time),
        };
      }
      const ending = slot >= 0 && pathEnd(bodies, copy) < pathEnd(bodies, probe) ? copy : probe;
      const end = pathEnd(bodies, ending);
      if (end >= before) return null;
      restart(bodies, forces, ending, end);
      plan(bodies, forces, ending);
    }
  }

  launch();
  let first = follow(-1, Infinity);
  for (const slot of bodies.slotsWithout(skipped)) {
    if (slot === ignored || !bodies.meet(probe, slot)) continue;
    first = follow(slot, first?.time ?? Infinity) ?? first;
  }
  return first;
}
