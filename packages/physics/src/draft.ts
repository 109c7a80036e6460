// A body is checked as it is written into the free slot, so a refused one leaves no trace.

import { atLeast, between, bits, finite, flag, object, positive } from './check.js';
import { length } from './forces.js';
import { D, detailsAt, Is, motionAt } from './layout.js';
import { LIMITS } from './limits.js';
import { unsettle } from './rest.js';
import type { Scene } from './scene.js';
import type { BodyOptions, BoxOptions, DiscOptions, Motion, SegmentOptions } from './types.js';

export const BODY_KEYS = ['restitution', 'friction', 'group', 'mask', 'sensor'];
export const BOX_KEYS = ['x', 'y', 'vx', 'vy', 'width', 'height', ...BODY_KEYS];

/** `limit` is on position and velocity, which may grow past the usual one as a world runs. */
export function checkMotion({ x, y, vx, vy }: Motion, limit?: number): Motion {
  return {
    x: finite('x', x, limit),
    y: finite('y', y, limit),
    vx: finite('vx', vx, limit),
    vy: finite('vy', vy, limit),
  };
}

function draftBody(scene: Scene, body: BodyOptions, start: Motion, radius: number, flags: number) {
  const { bodies, walls, forces } = scene;
  const { restitution = walls.restitution, friction = forces.friction } = body;
  const { group = 1, mask = -1 } = body;
  const { x, y, vx, vy } = start;
  const slot = bodies.slots;
  bodies.motion.set([x, y, vx, vy, scene.now, radius, 0, 0], motionAt(slot));
  bodies.details.fill(0, detailsAt(slot), detailsAt(slot + 1));
  bodies.setDetail(slot, D.BouncedAt, -1);
  bodies.setDetail(slot, D.Mass, 1);
  bodies.setDetail(slot, D.Restitution, between('restitution', restitution, 0, 1));
  bodies.setDetail(slot, D.Friction, atLeast('friction', friction, 0) + 0);
  bodies.setDetail(slot, D.Until, Infinity);
  bodies.setDetail(slot, D.Group, bits('group', group));
  bodies.setDetail(slot, D.Mask, bits('mask', mask));
  bodies.flags[slot] = flags;
  bodies.mark(slot, Is.Sensor, flag('sensor', body.sensor));
  bodies.mark(slot, Is.Filtered, group !== 1 || mask !== -1);
  bodies.mark(slot, Is.Driven, bodies.is(slot, Is.Fixed) && (vx !== 0 || vy !== 0));
  unsettle(scene, slot);
}

export function draftDisc(scene: Scene, disc: DiscOptions, limit?: number): void {
  const { x, y, vx = 0, vy = 0, radius } = object('a disc', disc);
  const { mass = Math.PI * positive('radius', radius) * radius } = disc;
  const fixed = flag('fixed', disc.fixed) ? Is.Fixed : 0;
  const ignoring = flag('ignoreWalls', disc.ignoreWalls) ? Is.IgnoringWalls : 0;
  const start = checkMotion({ x, y, vx, vy }, limit);
  draftBody(scene, disc, start, positive('radius', radius), fixed | ignoring);
  scene.bodies.setDetail(scene.bodies.slots, D.Mass, positive('mass', mass, LIMITS.mass));
}

/** `saved` is the motion of a segment that has been moved. */
export function draftSegment(scene: Scene, segment: SegmentOptions, saved?: Motion): void {
  const { x1, y1, x2, y2 } = object('a segment', segment);
  const ends = [finite('x1', x1), finite('y1', y1), finite('x2', x2), finite('y2', y2)];
  const radius = positive('length', length(x2 - x1, y2 - y1)) / 2;
  const start = checkMotion(saved ?? { x: (x1 + x2) / 2, y: (y1 + y2) / 2, vx: 0, vy: 0 });
  draftBody(scene, segment, start, radius, Is.Fixed | Is.Segment);
  scene.bodies.details.set(ends, detailsAt(scene.bodies.slots) + D.X1);
}

export function draftBox(scene: Scene, box: BoxOptions, limit?: number): void {
  const { bodies } = scene;
  const { x, y, vx = 0, vy = 0, width, height } = box;
  const radius = length(positive('width', width), positive('height', height)) / 2;
  draftBody(scene, box, checkMotion({ x, y, vx, vy }, limit), radius, Is.Fixed | Is.Box);
  bodies.setDetail(bodies.slots, D.HalfWidth, width / 2);
  bodies.setDetail(bodies.slots, D.HalfHeight, height / 2);
}
