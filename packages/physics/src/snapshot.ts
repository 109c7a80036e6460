// Version 2 adds forces, boxes, driven bodies and rest. A world that has none of them is saved as
// version 1, which the first release opens too.

import { atLeast, between, demand, finite, flag, knownVersion } from './check.js';
import { list, object, only, whole } from './check.js';
import { loadBodies, saveBody } from './saved-bodies.js';
import { Is } from './layout.js';
import { Scene } from './scene.js';
import type { Collision, SavedBody, SavedBox, Snapshot } from './types.js';
import { WALLS } from './walls.js';

const VERSION = 2;
const MOST_COUNT = 9e15;
const KEYS = [
  ...['version', 'width', 'height', 'restitution', 'open', 'eventBudget', 'time', 'carry'],
  ...['nextId', 'collisions', 'bodies', 'boxes', 'gravity', 'deceleration', 'friction'],
  ...['maxSpeed', 'wallRestitution', 'pending', 'pairwise'],
];
/** Any of these on a disc or a segment needs version 2. */
const NEW_BODY_KEYS = ['friction', 'calm', 'steered', 'rattles'];
const COLLISION_KEYS = ['time', 'a', 'b', 'impulse', 'normalX', 'normalY', 'blocked'];

/** The parts of version 2 that are in use, apart from those of discs and segments. */
function additions(scene: Scene): Partial<Snapshot> {
  const { bodies, forces, walls, pending } = scene;
  const { gravityX: x, gravityY: y, deceleration, friction, maxSpeed } = forces;
  const boxes = bodies.slotsWithout(0).filter((slot) => bodies.is(slot, Is.Box));
  const ownWalls = WALLS.map((wall, index) => [wall, walls.restitutions[index]!] as const).filter(
    ([, restitution]) => restitution !== walls.restitution,
  );
  return {
    ...(forces.gravity > 0 && { gravity: { x, y } }),
    ...(deceleration > 0 && { deceleration }),
    ...(friction > 0 && { friction }),
    ...(maxSpeed < Infinity && { maxSpeed }),
    ...(ownWalls.length > 0 && { wallRestitution: Object.fromEntries(ownWalls) }),
    ...(boxes.length > 0 && { boxes: boxes.map((slot) => saveBody(scene, slot) as SavedBox) }),
    ...(pending.length > 0 && { pending: pending.map((each) => ({ ...each })).reverse() }),
    ...(scene.pairwiseAt === scene.now && { pairwise: true }),
  };
}

export function saveScene(scene: Scene, eventBudget: number | undefined): Snapshot {
  const { walls, collisions } = scene;
  const added = additions(scene);
  const bodies = scene.bodies
    .slotsWithout(Is.Box)
    .map((slot) => saveBody(scene, slot) as SavedBody);
  const newBodies = bodies.some((body) => NEW_BODY_KEYS.some((key) => key in body));
  return {
    version: newBodies || Object.keys(added).length > 0 ? VERSION : 1,
    width: walls.width,
    height: walls.height,
    restitution: walls.restitution,
    open: walls.openWalls(),
    ...(eventBudget && { eventBudget }),
    time: scene.now,
    carry: scene.carry,
    nextId: scene.nextId,
    ...(collisions > 0 && { collisions }),
    bodies,
    ...added,
  };
}

export function loadScene(snapshot: Snapshot): Scene {
  knownVersion('version', object('a snapshot', snapshot).version, VERSION);
  const strict = snapshot.version > 1;
  const { width, height, restitution, open, collisions = 0 } = snapshot;
  // Version 1 lets a caller keep fields of their own in it, whatever their names.
  const known: Partial<Snapshot> = strict ? only('a snapshot', snapshot, KEYS) : {};
  const { boxes = [], pending = [], pairwise } = known;
  const scene = new Scene({ ...known, width, height, restitution, open });
  scene.now = atLeast('time', snapshot.time, 0);
  scene.carry = finite('carry', snapshot.carry);
  scene.nextId = whole('nextId', snapshot.nextId, 0, MOST_COUNT);
  scene.collisions = whole('collisions', collisions, 0, MOST_COUNT);
  if (flag('pairwise', pairwise)) scene.pairwiseAt = scene.now;
  loadBodies(scene, list('bodies', snapshot.bodies), list('boxes', boxes), strict);
  scene.pending = list('pending', pending)
    .map((collision) => loadCollision(scene, collision))
    .reverse();
  return scene;
}

function loadCollision(scene: Scene, collision: Collision): Collision {
  const { time, a, b, impulse, normalX, normalY } = only('a collision', collision, COLLISION_KEYS);
  if (typeof b === 'string') demand(WALLS.includes(b), 'b', 'an id or a wall', b);
  return {
    time: between("a collision's time", time, scene.now, scene.now),
    a: whole('a', a, 0, scene.nextId - 1),
    b: typeof b === 'string' ? b : whole('b', b, 0, scene.nextId - 1),
    impulse: between('impulse', impulse, 0, Number.MAX_VALUE),
    normalX: finite('normalX', normalX),
    normalY: finite('normalY', normalY),
    ...(flag('blocked', collision.blocked) && { blocked: true }),
  };
}
