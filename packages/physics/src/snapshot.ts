import { between, demand, list, object, whole } from './check.js';
import { draftDisc, draftSegment } from './draft.js';
import { D, Is, M, motionAt } from './layout.js';
import { LIMITS } from './limits.js';
import type { Scene } from './scene.js';
import { setTouching } from './touches.js';
import type { SavedBody } from './types.js';

/** Each body's options, as it was when its course last changed. */
export function saveBodies({ bodies, touches }: Scene): SavedBody[] {
  return bodies.slotsWithout(0).map((slot) => {
    const [x, y, vx, vy, since, radius, mass, restitution] = bodies.motion.subarray(motionAt(slot));
    const [id, bouncedAt, group, mask, x1, y1, x2, y2] = bodies.details.subarray(slot * D.Size);
    const is = (flag: Is) => (bodies.flags[slot]! & flag) !== 0;
    const touching = [...(touches.get(id!) ?? [])].filter((other) => other < id!);
    return Object.assign(
      { id, since, bouncedAt, restitution, group, mask, sensor: is(Is.Sensor) },
      is(Is.Segment)
        ? { x1, y1, x2, y2 }
        : { x, y, vx, vy, radius, mass, fixed: is(Is.Fixed), ignoreWalls: is(Is.IgnoringWalls) },
      { touching: touching.sort((a, b) => a - b) },
    ) as SavedBody;
  });
}

/** Fills an empty scene with saved bodies, checking each. */
export function loadBodies(scene: Scene, saved: SavedBody[]): void {
  const { bodies, now } = scene;
  let leastId = 0;
  for (const body of list('bodies', saved)) {
    const { id, since, bouncedAt, touching } = object('a body', body);
    if ('x1' in body) draftSegment(scene, body);
    else draftDisc(scene, body, LIMITS.mass);
    leastId = whole('id', id, leastId, scene.nextId - 1) + 1;
    for (const other of list('touching', touching)) {
      demand(bodies.find(other) >= 0, 'touching', 'an earlier id', other);
      setTouching(scene.touches, id, other, true);
    }
    const slot = bodies.keepDraft(id);
    bodies.motion[motionAt(slot) + M.Since] = between('since', since, 0, now);
    bodies.details[slot * D.Size + D.BouncedAt] = between('bouncedAt', bouncedAt, -1, now);
    bodies.repack();
  }
}
