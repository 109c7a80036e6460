// A body is checked as it is written into the free slot, so a refused one leaves no trace.

import { atLeast, between, bits, demand, finite, flag, positive, storable } from '../check.js';
import { LIMITS } from '../limits.js';
import { Rounding } from '../tolerances.js';
import type { BodyChanges, BoxOptions, DiscOptions, SegmentOptions } from '../types.js';
import { checkDrag, length } from './forces.js';
import { Detail, detailsAt, Flag, Motion, motionAt } from './layout.js';
import { moveTo, setVelocity } from './path.js';
import type { Scene } from './scene.js';

const BODY_KEYS = [
  ...['x', 'y', 'vx', 'vy', 'restitution', 'friction', 'group', 'mask', 'sensor'],
  ...['reportsLeaving', 'data', 'kind'],
];

/** The keys that give each kind of body its shape. */
export const SHAPES = {
  disc: ['radius'],
  segment: ['x1', 'y1', 'x2', 'y2'],
  box: ['width', 'height'],
};

/** The options of each kind, which are also what `body` returns for it. */
export const KEYS = {
  disc: [
    ...[...SHAPES.disc, ...BODY_KEYS, 'mass', 'fixed', 'ignoreWalls', 'angle', 'spin', 'spins'],
    ...['rollX', 'rollY', 'deceleration', 'gravityScale'],
  ],
  segment: [...SHAPES.segment, ...BODY_KEYS],
  box: [...SHAPES.box, ...BODY_KEYS],
};

const ROLLS = [
  ['rollX', Detail.RollX],
  ['rollY', Detail.RollY],
] as const;

export type Kind = keyof typeof KEYS;

/**
 * Writes the options that are given over those of an anchored body, apart from its shape and data.
 *
 * @param limit is on what may grow past the usual one as a world runs
 */
export function writeOptions(scene: Scene, slot: number, options: BodyChanges, limit?: number) {
  const { bodies } = scene;
  const { motion } = bodies;
  const at = motionAt(slot);
  const { x, y, vx, vy, restitution, friction, group, mask, sensor, reportsLeaving } = options;
  const write = (field: Detail, value: number) => bodies.setDetail(slot, field, value);
  if (!bodies.is(slot, Flag.Edged)) writeDiscOptions(scene, slot, options, limit);
  if (x !== undefined) moveTo(bodies, slot, Motion.X, finite('x', x, limit));
  if (y !== undefined) moveTo(bodies, slot, Motion.Y, finite('y', y, limit));
  if (vx !== undefined) motion[at + Motion.Vx] = finite('vx', vx, limit);
  if (vy !== undefined) motion[at + Motion.Vy] = finite('vy', vy, limit);
  if (restitution !== undefined) {
    write(Detail.Restitution, between('restitution', restitution, 0, 1));
  }
  if (friction !== undefined) write(Detail.Friction, atLeast('friction', friction, 0));
  if (group !== undefined) write(Detail.Group, bits('group', group));
  if (mask !== undefined) write(Detail.Mask, bits('mask', mask));
  if (sensor !== undefined) bodies.mark(slot, Flag.Sensor, flag('sensor', sensor));
  if (reportsLeaving !== undefined) {
    bodies.mark(slot, Flag.ReportsLeaving, flag('reportsLeaving', reportsLeaving));
    const able = !reportsLeaving || bodies.is(slot, Flag.Sensor) || sensor === false;
    demand(able, 'reportsLeaving', 'false, but for a sensor', reportsLeaving);
  }
  const common = bodies.detail(slot, Detail.Group) === 1 && bodies.detail(slot, Detail.Mask) === -1;
  bodies.mark(slot, Flag.Filtered, !common);
  const moves = motion[at + Motion.Vx] !== 0 || motion[at + Motion.Vy] !== 0;
  bodies.mark(slot, Flag.Driven, moves && bodies.is(slot, Flag.Fixed));
  if (bodies.is(slot, Flag.Driven)) bodies.mark(slot, Flag.Steered, true);
}

function writeDiscOptions(scene: Scene, slot: number, options: BodyChanges, limit?: number): void {
  const { bodies, forces } = scene;
  const { mass, fixed, ignoreWalls, angle, spin, spins, deceleration, gravityScale } = options;
  const write = (field: Detail, value: number) => bodies.setDetail(slot, field, value);
  if (fixed && bodies.isFree(slot)) {
    // Whoever fixes a disc means it to stay, and not to plough on.
    setVelocity(bodies.motion, slot, 0, 0);
    for (const field of [Detail.Spin, Detail.RollX, Detail.RollY]) write(field, 0);
  }
  if (fixed !== undefined) bodies.mark(slot, Flag.Fixed, flag('fixed', fixed));
  if (ignoreWalls !== undefined) {
    bodies.mark(slot, Flag.IgnoringWalls, flag('ignoreWalls', ignoreWalls));
  }
  if (mass !== undefined) write(Detail.Mass, positive('mass', mass, LIMITS.mass));
  if (angle !== undefined) write(Detail.Angle, finite('angle', angle, LIMITS.mass));
  if (spins !== undefined) bodies.mark(slot, Flag.Spins, flag('spins', spins));
  if (spins === false) write(Detail.Spin, 0);
  if (spin !== undefined) {
    write(Detail.Spin, finite('spin', spin, limit));
    demand(spin === 0 || bodies.is(slot, Flag.Spins), 'spin', '0 while spins is false', spin);
  }
  for (const [name, field] of ROLLS) {
    const roll = options[name];
    if (roll === undefined) continue;
    write(field, finite(name, roll, limit));
    demand(roll === 0 || forces.sliding > 0, name, '0 in a world with no sliding', roll);
  }
  if (gravityScale !== undefined) write(Detail.GravityScale, finite('gravityScale', gravityScale));
  const scale = bodies.isFree(slot) ? bodies.detail(slot, Detail.GravityScale) : 0;
  const slowing =
    deceleration === undefined ? bodies.detail(slot, Detail.Deceleration) : deceleration;
  write(Detail.Deceleration, checkDrag('deceleration', slowing, forces.gravity * scale));
}

/** Starts a draft with the world's defaults, and returns its slot. */
function blank(scene: Scene, x: number, y: number, radius: number, flags: number): number {
  const { bodies, walls, forces } = scene;
  const slot = bodies.slots;
  bodies.motion.set([x, y, 0, 0, scene.now, radius, 0, 0], motionAt(slot));
  bodies.details.fill(0, detailsAt(slot), detailsAt(slot + 1));
  // No body has this id, so the draft has visited no sensor.
  bodies.setDetail(slot, Detail.Id, -1);
  bodies.setDetail(slot, Detail.BouncedAt, -1);
  bodies.setDetail(slot, Detail.Restitution, walls.restitution);
  bodies.setDetail(slot, Detail.Friction, forces.friction);
  bodies.setDetail(slot, Detail.Deceleration, forces.deceleration);
  bodies.setDetail(slot, Detail.GravityScale, 1);
  bodies.setDetail(slot, Detail.Group, 1);
  bodies.setDetail(slot, Detail.Mask, -1);
  bodies.flags[slot] = flags;
  return slot;
}

export function draftDisc(scene: Scene, disc: DiscOptions, limit?: number): void {
  const { x, y, radius } = disc;
  const flags = scene.forces.spins ? Flag.Spins : 0;
  const size = positive('radius', radius);
  const slot = blank(scene, finite('x', x, limit), finite('y', y, limit), size, flags);
  scene.bodies.setDetail(slot, Detail.Mass, Math.PI * radius * radius);
  writeOptions(scene, slot, disc, limit);
}

export function draftSegment(scene: Scene, segment: SegmentOptions & BodyChanges, limit?: number) {
  const { x1, y1, x2, y2 } = segment;
  const ends = SHAPES.segment.map((name, index) => finite(name, [x1, y1, x2, y2][index]!, limit));
  const radius = positive('length', length(x2 - x1, y2 - y1)) / 2;
  // The centre of one that has moved is rounded apart from its ends.
  const { x = (x1 + x2) / 2, y = (y1 + y2) / 2 } = segment;
  const error = length(
    finite('x', x, limit) - (x1 + x2) / 2,
    finite('y', y, limit) - (y1 + y2) / 2,
  );
  const central = error <= Rounding.Gap * (radius + length(x, y));
  demand(central, "a segment's x and y", 'left out, or midway between its ends', `${x}, ${y}`);
  const slot = blank(scene, storable(x), storable(y), radius, Flag.Fixed | Flag.Segment);
  scene.bodies.details.set(ends, detailsAt(slot) + Detail.X1);
  writeOptions(scene, slot, segment, limit);
}

export function draftBox(scene: Scene, box: BoxOptions, limit?: number): void {
  const { x, y, width, height } = box;
  const radius = length(positive('width', width), positive('height', height)) / 2;
  const flags = Flag.Fixed | Flag.Box;
  const slot = blank(scene, finite('x', x, limit), finite('y', y, limit), radius, flags);
  scene.bodies.setDetail(slot, Detail.HalfWidth, width / 2);
  scene.bodies.setDetail(slot, Detail.HalfHeight, height / 2);
  writeOptions(scene, slot, box, limit);
}
