import { between, demand, list, object, whole } from './check.js';
import { draftDisc, draftSegment } from './draft.js';
import { D, Is, M, motionAt } from './layout.js';
import { LIMITS } from './limits.js';
import type { Scene } from './scene.js';
import type { DiscOptions, SavedBody, Snapshot } from './types.js';

/** A body's options, as it was when its course last changed. */
export function saveBody({ bodies }: Scene, slot: number): SavedBody {
  const motion = (field: M) => bodies.motion[motionAt(slot) + field]!;
  const detail = (field: D) => bodies.details[slot * D.Size + field]!;
  const is = (flag: Is) => (bodies.flags[slot]! & flag) !== 0;
  const shape = is(Is.Segment)
    ? { x1: detail(D.X1), y1: detail(D.Y1), x2: detail(D.X2), y2: detail(D.Y2) }
    : ({
        x: motion(M.X),
        y: motion(M.Y),
        vx: motion(M.Vx),
        vy: motion(M.Vy),
        radius: motion(M.Radius),
        mass: motion(M.Mass),
        fixed: is(Is.Fixed),
        ignoreWalls: is(Is.IgnoringWalls),
      } satisfies DiscOptions);
  return Object.assign(shape, {
    id: detail(D.Id),
    since: motion(M.Since),
    bouncedAt: detail(D.BouncedAt),
    restitution: motion(M.Restitution),
    group: detail(D.Group),
    mask: detail(D.Mask),
    sensor: is(Is.Sensor),
  });
}

/** Fills an empty scene with a snapshot's bodies and touches, checking each. */
export function loadBodies(scene: Scene, snapshot: Snapshot): void {
  const { bodies, now } = scene;
  let leastId = 0;
  for (const body of list('bodies', snapshot.bodies)) {
    object('a body', body);
    if ('x1' in body) draftSegment(scene, body);
    else draftDisc(scene, body, LIMITS.mass);
    const id = whole('id', body.id, leastId, snapshot.nextId - 1);
    const slot = bodies.keepDraft(id);
    bodies.motion[motionAt(slot) + M.Since] = between('since', body.since, 0, now);
    bodies.details[slot * D.Size + D.BouncedAt] = between('bouncedAt', body.bouncedAt, -1, now);
    bodies.repack();
    leastId = id + 1;
  }
  for (const pair of list('touching', snapshot.touching)) {
    const [a, b] = list('a touch', pair) as [number, number];
    demand(a < b && bodies.find(a) >= 0 && bodies.find(b) >= 0, 'a touch', 'two ids', pair.join());
    scene.touches.add(a, b);
  }
}
