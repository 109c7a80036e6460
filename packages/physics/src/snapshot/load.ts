// The one reader of snapshots. It checks everything, as a world must never hang or jump.

import { Contact } from '../bodies/contact-graph.js';
import { createScene, WORLD_KEYS } from '../bodies/create-scene.js';
import { encodeData } from '../bodies/data.js';
import { draftBox, draftDisc, draftSegment, KEYS } from '../bodies/draft.js';
import { Detail, Flag, Motion, motionAt } from '../bodies/layout.js';
import { setVelocity } from '../bodies/path.js';
import type { Scene } from '../bodies/scene.js';
import { setVisit } from '../bodies/visits.js';
import { admitRadius, sideOf, wallName } from '../bodies/walls.js';
import { atLeast, between, demand, finite, flag, knownVersion } from '../check.js';
import { list, object, only, whole } from '../check.js';
import { LIMITS } from '../limits.js';
import type { Collision, Snapshot } from '../types.js';
import { LEANING, type SavedBody, type SavedContact, type SavedVisit } from './format.js';
import { type SavedWorld, VERSION } from './format.js';
import { findSupports, migrate } from './migrate.js';

const MOST_COUNT = 9e15;
const WORLD = [
  ...[...WORLD_KEYS, 'version', 'time', 'carry', 'nextId', 'collisions', 'bodies', 'contacts'],
  ...['visits', 'pending', 'pairwise'],
];
const STATE = [
  ...['id', 'since', 'bouncedAt', 'rattles', 'rattledAt', 'steered', 'asleep', 'crowded'],
  'leaning',
];
const BODY = new Map(Object.entries(KEYS).map(([kind, keys]) => [kind, [...keys, ...STATE]]));
const CONTACT = [
  'a',
  'b',
  'load',
  'friction',
  'rolling',
  'peak',
  'keptUntil',
  'reportedAt',
  'owed',
];
const COLLISION = ['time', 'a', 'b', 'impulse', 'normalX', 'normalY', 'blocked', 'leaving'];

/** What a running world works out may grow past the usual limit. */
const grown = (name: string, value: number) => finite(name, value, LIMITS.mass);

export function loadScene(snapshot: Snapshot): Scene {
  knownVersion('version', object('a snapshot', snapshot).version, VERSION);
  const old = snapshot.version < VERSION;
  const saved = only('a snapshot', old ? migrate(snapshot) : (snapshot as SavedWorld), WORLD);
  const scene = createScene(saved);
  scene.now = atLeast('time', saved.time, 0);
  const noise = 2 * Number.EPSILON * scene.now;
  scene.carry = between('carry', saved.carry, -noise, noise);
  scene.nextId = whole('nextId', saved.nextId, 0, MOST_COUNT);
  scene.collisions = whole('collisions', saved.collisions, 0, MOST_COUNT);
  if (flag('pairwise', saved.pairwise)) scene.pairwiseAt = scene.now;
  for (const body of list('bodies', saved.bodies)) loadBody(scene, body);
  for (const contact of list('contacts', saved.contacts)) loadContact(scene, contact);
  for (const visit of list('visits', saved.visits)) loadVisit(scene, visit);
  scene.pending = list('pending', saved.pending).map((each) => loadCollision(scene, each));
  if (old) findSupports(scene);
  return scene;
}

function loadBody(scene: Scene, body: SavedBody): void {
  const { bodies, now } = scene;
  const keys = BODY.get(object('a body', body).kind);
  demand(keys !== undefined, 'kind', 'disc, segment or box', body.kind);
  const { id, since, bouncedAt, rattles = 0, rattledAt = 0 } = only('a body', body, keys!);
  if (body.kind === 'disc') draftDisc(scene, body, LIMITS.mass);
  else if (body.kind === 'box') draftBox(scene, body, LIMITS.mass);
  else draftSegment(scene, body, LIMITS.mass);
  whole('id', id, bodies.slots > 0 ? bodies.idAt(bodies.slots - 1) + 1 : 0, scene.nextId - 1);
  const slot = bodies.keepDraft(id, encodeData(body.data));
  // Its centre may be past a wall, as closing one can leave it.
  if (!bodies.is(slot, Flag.Fixed | Flag.IgnoringWalls))
    admitRadius(scene.walls, bodies.radius(slot));
  bodies.motion[motionAt(slot) + Motion.Since] = between('since', since, 0, now);
  bodies.setDetail(slot, Detail.BouncedAt, between('bouncedAt', bouncedAt, -1, now));
  bodies.setDetail(slot, Detail.Rattles, atLeast('rattles', rattles, 0));
  bodies.setDetail(slot, Detail.RattledAt, between('rattledAt', rattledAt, 0, now));
  if (flag('steered', body.steered)) bodies.mark(slot, Flag.Steered, true);
  if (flag('asleep', body.asleep)) {
    const still = body.vx === 0 && body.vy === 0 && bodies.detail(slot, Detail.Spin) === 0;
    demand(
      still && bodies.isFree(slot),
      'asleep',
      'false, but for a free disc that is still',
      true,
    );
    bodies.setState(slot, Flag.Asleep);
  }
  if (body.leaning === undefined) scene.plan(slot);
  else loadLeaning(scene, slot, body, body.leaning);
  bodies.mark(slot, Flag.Crowded, flag('crowded', body.crowded) && bodies.is(slot, Flag.Supported));
  demand(
    bodies.detail(slot, Detail.Until) >= now,
    'since',
    'the start of a path that lasts',
    since,
  );
  bodies.repack();
}

function loadLeaning(
  scene: Scene,
  slot: number,
  { vx, vy }: SavedBody,
  leaning: NonNullable<SavedBody['leaning']>,
): void {
  const { bodies, now, nextTick } = scene;
  only('leaning', leaning, ['until', 'calmSince', 'pathVx', 'pathVy', ...Object.keys(LEANING)]);
  demand(bodies.isFree(slot), 'leaning', 'left out for a fixed body', leaning);
  const until = atLeast('until', leaning.until, now);
  scene.lean(slot);
  scene.plan(slot);
  scene.nextTick = Math.min(nextTick, until);
  setVelocity(
    bodies.motion,
    slot,
    grown('pathVx', leaning.pathVx),
    grown('pathVy', leaning.pathVy),
  );
  bodies.setDetail(slot, Detail.Until, until);
  bodies.setDetail(slot, Detail.SpinUntil, until);
  bodies.setDetail(slot, Detail.CalmSince, atLeast('calmSince', leaning.calmSince, 0));
  bodies.setDetail(slot, Detail.StartVx, grown('vx', vx));
  bodies.setDetail(slot, Detail.StartVy, grown('vy', vy));
  for (const [name, field] of Object.entries(LEANING)) {
    bodies.setDetail(slot, field, grown(name, leaning[name as keyof typeof LEANING]));
  }
}

function slotOf({ bodies }: Scene, name: string, id: number): number {
  const slot = bodies.find(id);
  demand(slot >= 0, name, 'the id of a body', id);
  return slot;
}

function loadContact(scene: Scene, saved: SavedContact): void {
  const { bodies } = scene;
  only('a contact', saved, CONTACT);
  const a = slotOf(scene, 'a', saved.a);
  const b = typeof saved.b === 'string' ? sideOf(saved.b) : slotOf(scene, 'b', saved.b);
  const supported = (slot: number) => bodies.is(slot, Flag.Supported);
  const possible =
    supported(a) && scene.blocks(a, b) && (!bodies.isFree(b) || (supported(b) && a < b));
  demand(
    possible && !bodies.contacts.between(a, b),
    'b',
    `a new support of disc ${saved.a}`,
    saved.b,
  );
  const contact = bodies.contacts.add(new Contact(a, b));
  contact.load = between('load', saved.load, 0, LIMITS.mass);
  contact.friction = grown('friction', saved.friction);
  contact.rolling = grown('rolling', saved.rolling);
  contact.peak = between('peak', saved.peak, 0, LIMITS.mass);
  contact.keptUntil = between('keptUntil', saved.keptUntil, -1, LIMITS.mass);
  contact.reportedAt = between('reportedAt', saved.reportedAt, -1, scene.now);
  contact.owed = between('owed', saved.owed, 0, Number.MAX_VALUE);
}

function loadVisit(scene: Scene, visit: SavedVisit): void {
  const { bodies, now } = scene;
  const { a, b, inside, time } = only('a visit', visit, ['a', 'b', 'inside', 'time']);
  const [first, second] = [slotOf(scene, 'a', a), slotOf(scene, 'b', b)];
  const sensed = scene.mayMeet(first, second) && bodies.eitherIs(first, second, Flag.Sensor);
  demand(sensed, 'b', `a body that ${a} can visit`, b);
  setVisit(scene.visits, a, b, {
    inside: flag('inside', inside),
    time: between('time', time, 0, now),
  });
}

function loadCollision(scene: Scene, collision: Collision): Collision {
  const { time, a, b, impulse, normalX, normalY } = only('a collision', collision, COLLISION);
  return {
    time: between("a collision's time", time, scene.now, scene.now),
    a: whole('a', a, 0, scene.nextId - 1),
    b: typeof b === 'string' ? wallName(sideOf(b)) : whole('b', b, 0, scene.nextId - 1),
    impulse: between('impulse', impulse, 0, Number.MAX_VALUE),
    normalX: finite('normalX', normalX),
    normalY: finite('normalY', normalY),
    ...(flag('blocked', collision.blocked) && { blocked: true }),
    ...(flag('leaving', collision.leaving) && { leaving: true }),
  };
}
