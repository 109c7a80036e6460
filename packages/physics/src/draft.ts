import { between, bits, demand, finite, flag, object, positive } from './check.js';
import { D, Is, M, motionAt } from './layout.js';
import { LIMITS } from './limits.js';
import type { Scene } from './scene.js';
import type { BodyOptions, DiscOptions, SegmentOptions } from './types.js';

// A body is checked as it is written into the free slot, so a refused one leaves no trace.

function draftBody(scene: Scene, options: BodyOptions, motion: number[], flags: number): void {
  const { bodies, box } = scene;
  const { restitution = box.restitution, group = 1, mask = -1 } = options;
  const slot = bodies.slots;
  bodies.motion.set(motion, motionAt(slot));
  bodies.motion[motionAt(slot) + M.Restitution] = between('restitution', restitution, 0, 1);
  bodies.details.set([-1, bits('group', group), bits('mask', mask)], slot * D.Size + D.BouncedAt);
  if (flag('sensor', options.sensor)) flags |= Is.Sensor;
  bodies.flags[slot] = group === 1 && mask === -1 ? flags : flags | Is.Filtered;
}

/** `limit` is on position and velocity, which may grow past the usual one as a world runs. */
export function draftDisc(scene: Scene, disc: DiscOptions, limit?: number): void {
  const { x, y, vx = 0, vy = 0, radius } = object('a disc', disc);
  const { mass = Math.PI * positive('radius', radius) * radius } = disc;
  const fixed = flag('fixed', disc.fixed);
  const motion = [
    finite('x', x, limit),
    finite('y', y, limit),
    finite('vx', vx, limit),
    finite('vy', vy, limit),
    scene.now,
    positive('radius', radius),
    positive('mass', mass, LIMITS.mass),
  ];
  demand(!fixed || (vx === 0 && vy === 0), 'velocity', '0 if fixed', vx || vy);
  const ignoresWalls = flag('ignoreWalls', disc.ignoreWalls);
  draftBody(scene, disc, motion, (fixed ? Is.Fixed : 0) | (ignoresWalls ? Is.IgnoringWalls : 0));
}

export function draftSegment(scene: Scene, segment: SegmentOptions): void {
  const { x1, y1, x2, y2 } = object('a segment', segment);
  const ends = [finite('x1', x1), finite('y1', y1), finite('x2', x2), finite('y2', y2)];
  const length = Math.sqrt((x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1));
  const radius = positive('length', length) / 2;
  const motion = [(x1 + x2) / 2, (y1 + y2) / 2, 0, 0, scene.now, radius, 1];
  draftBody(scene, segment, motion, Is.Fixed | Is.Segment);
  scene.bodies.details.set(ends, scene.bodies.slots * D.Size + D.X1);
}
