import { coordinate } from './bodies.js';
import { wallName } from './box.js';
import { atLeast, finite, object } from './check.js';
import { draftDisc } from './draft.js';
import { Is, M, motionAt } from './layout.js';
import type { Scene } from './scene.js';
import type { SweepHit, SweepOptions } from './types.js';

/** Tries a drafted disc against everything, with the arithmetic that a real one would meet. */
export function sweep(scene: Scene, options: SweepOptions): SweepHit | null {
  const { bodies, contact } = scene;
  const { motion } = bodies;
  const { x, y, vx, vy, radius, group, mask, ignore = -1 } = object('a disc', options);
  const probe = bodies.slots;
  draftDisc(scene, { x, y, vx, vy, radius: 1, group, mask });
  motion[motionAt(probe) + M.Radius] = atLeast('radius', radius, 0);
  const ignored = bodies.find(finite('ignore', ignore));

  let target: SweepHit['target'] = wallName(scene.predictWall(probe));
  let { time } = contact;
  for (const slot of bodies.slotsWithout(Is.Sensor)) {
    if (slot === ignored || !bodies.meet(probe, slot)) continue;
    contact.predict(probe, slot);
    if (contact.time < time) {
      time = contact.time;
      target = bodies.idAt(slot);
    }
  }
  if (time === Infinity) return null;
  return {
    time,
    target,
    x: coordinate(motion, probe, M.X, time),
    y: coordinate(motion, probe, M.Y, time),
  };
}
