import { atLeast, between, demand, finite, flag, list, object, only, whole } from './check.js';
import { BODY_KEYS, BOX_KEYS, draftBox, draftDisc, draftSegment } from './draft.js';
import { D, Is, M, motionAt } from './layout.js';
import { LIMITS } from './limits.js';
import { readDisc, readEnds, readMotion, readSize } from './read.js';
import type { Scene } from './scene.js';
import { setTouching } from './touches.js';
import type { Motion, SavedBody, SavedBox } from './types.js';

type Saved = SavedBody | SavedBox;

const STATE_KEYS = ['id', 'since', 'bouncedAt', 'touching', 'touchedAt', 'calm', 'steered'];
const MOTION_KEYS = ['x', 'y', 'vx', 'vy', ...BODY_KEYS, ...STATE_KEYS];
const REST_KEYS = ['asleep', 'checkAt', 'coasting', 'burst', 'rattles'];
const DISC_KEYS = [...MOTION_KEYS, ...REST_KEYS, 'radius', 'mass', 'fixed', 'ignoreWalls'];
const SEGMENT_KEYS = [...MOTION_KEYS, 'x1', 'y1', 'x2', 'y2'];
const CALM_KEYS = ['x', 'y', 'since', 'bounces', 'freePushes'];

/** A body's options, as it was when its course last changed, and what it remembers. */
export function saveBody(scene: Scene, slot: number): Saved {
  const { bodies, forces, touches } = scene;
  const id = bodies.idAt(slot);
  const since = bodies.motion[motionAt(slot) + M.Since]!;
  const detail = (field: D) => bodies.detail(slot, field) + 0;
  const is = (flags: number) => bodies.is(slot, flags);
  const touched = [...(touches.get(id) ?? [])].filter(([other]) => other < id);
  touched.sort(([a], [b]) => a - b);

  const disc = () => ({
    ...readDisc(bodies, slot, since),
    fixed: is(Is.Fixed),
    ignoreWalls: is(Is.IgnoringWalls),
  });
  const box = () => ({ ...readMotion(bodies, slot, since), ...readSize(bodies, slot) });
  const segment = () => {
    const ends = readEnds(bodies, slot, since);
    const motion = readMotion(bodies, slot, since);
    const moved = motion.x !== (ends.x1 + ends.x2) / 2 || motion.y !== (ends.y1 + ends.y2) / 2;
    return moved || is(Is.Driven) ? { ...ends, ...motion, calm: calm() } : ends;
  };
  const calm = () => ({
    x: detail(D.CalmX),
    y: detail(D.CalmY),
    since: detail(D.CalmSince),
    bounces: detail(D.CalmBounces),
    freePushes: detail(D.FreePushes),
  });
  return {
    id,
    since,
    bouncedAt: detail(D.BouncedAt),
    restitution: detail(D.Restitution),
    group: detail(D.Group),
    mask: detail(D.Mask),
    sensor: is(Is.Sensor),
    ...(is(Is.Segment) ? segment() : is(Is.Box) ? box() : disc()),
    touching: touched.map(([other]) => other),
    ...(forces.curved && touched.length > 0 && { touchedAt: touched.map(([, time]) => time) }),
    ...(detail(D.Friction) !== forces.friction && { friction: detail(D.Friction) }),
    ...((is(Is.Driven) || (forces.gravity > 0 && !is(Is.Fixed))) && { calm: calm() }),
    ...(detail(D.BurstBounces) > 0 && {
      burst: { since: detail(D.BurstSince), bounces: detail(D.BurstBounces) },
    }),
    ...(detail(D.Rattles) > 0 && { rattles: detail(D.Rattles) }),
    ...(is(Is.Steered) && { steered: true }),
    ...(is(Is.Coasting) && { coasting: true }),
    ...(is(Is.Asleep) && { asleep: true }),
    ...(is(Is.Asleep) && detail(D.Until) < Infinity && { checkAt: detail(D.Until) }),
  };
}

/**
 * Fills an empty scene with saved bodies, checking each.
 *
 * @param strict whether they are of version 2, whose fields count and must all be known
 */
export function loadBodies(
  scene: Scene,
  saved: readonly SavedBody[],
  boxes: readonly SavedBox[],
  strict: boolean,
): void {
  const { bodies } = scene;
  let leastId = 0;
  let nextBox = 0;
  function keep(body: Saved): void {
    leastId = whole('id', body.id, leastId, scene.nextId - 1) + 1;
    keepSaved(scene, body, strict);
    bodies.repack();
  }
  function loadBoxesBefore(id: number): void {
    for (; nextBox < boxes.length; nextBox++) {
      const box = only('a box', boxes[nextBox]!, [...BOX_KEYS, ...STATE_KEYS]);
      if (box.id > id) return;
      draftBox(scene, box, LIMITS.mass);
      keep(box);
    }
  }
  for (const body of saved) {
    loadBoxesBefore(object('a body', body).id);
    if (strict) only('a body', body, 'x1' in body ? SEGMENT_KEYS : DISC_KEYS);
    const known = strict ? body : { ...body, friction: undefined };
    if (!('x1' in known)) draftDisc(scene, known, LIMITS.mass);
    else
      draftSegment(scene, known, strict && 'x' in known ? (known as unknown as Motion) : undefined);
    keep(body);
  }
  loadBoxesBefore(Infinity);
}

function keepSaved(scene: Scene, body: Saved, strict: boolean): void {
  const { bodies, now } = scene;
  const { id, since, bouncedAt, touching } = body;
  const known: Partial<Saved> = strict ? body : {};
  const { touchedAt = [], calm, burst, rattles = 0, steered, asleep, checkAt, coasting } = known;
  list('touching', touching).forEach((other, index) => {
    demand(bodies.find(other) >= 0, 'touching', 'an earlier id', other);
    const time = between('touchedAt', list('touchedAt', touchedAt)[index] ?? 0, 0, now);
    setTouching(scene.touches, id, other, time);
  });
  const slot = bodies.keepDraft(id);
  bodies.motion[motionAt(slot) + M.Since] = between('since', since, 0, now);
  bodies.setDetail(slot, D.BouncedAt, between('bouncedAt', bouncedAt, -1, now));
  if (calm !== undefined) {
    only('calm', calm, CALM_KEYS);
    bodies.setDetail(slot, D.CalmX, finite('calm.x', calm.x, LIMITS.mass));
    bodies.setDetail(slot, D.CalmY, finite('calm.y', calm.y, LIMITS.mass));
    bodies.setDetail(slot, D.CalmSince, between('calm.since', calm.since, 0, now));
    bodies.setDetail(slot, D.CalmBounces, atLeast('calm.bounces', calm.bounces, 0));
    bodies.setDetail(slot, D.FreePushes, atLeast('calm.freePushes', calm.freePushes, 0));
  }
  if (burst !== undefined) {
    only('burst', burst, ['since', 'bounces']);
    bodies.setDetail(slot, D.BurstSince, between('burst.since', burst.since, 0, now));
    bodies.setDetail(slot, D.BurstBounces, atLeast('burst.bounces', burst.bounces, 0));
  }
  bodies.setDetail(slot, D.Rattles, atLeast('rattles', rattles, 0));
  bodies.mark(slot, Is.Steered, flag('steered', steered) && bodies.is(slot, Is.Fixed));
  if (flag('coasting', coasting)) {
    const able = scene.forces.gravity > 0 && !bodies.is(slot, Is.Fixed) && !asleep;
    demand(able, 'coasting', 'false, but for a free disc that is awake under gravity', coasting);
    bodies.mark(slot, Is.Coasting, true);
  }
  if (flag('asleep', asleep)) {
    const { vx, vy } = readMotion(bodies, slot, since);
    const able = scene.forces.gravity > 0 && !bodies.is(slot, Is.Fixed) && vx === 0 && vy === 0;
    demand(able, 'asleep', 'false, but for a free disc that lies still under gravity', asleep);
    bodies.mark(slot, Is.Asleep, true);
    if (checkAt !== undefined) bodies.setDetail(slot, D.Until, atLeast('checkAt', checkAt, now));
  }
  scene.plan(slot);
}
