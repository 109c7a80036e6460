import { copyScene, createScene, WORLD_KEYS } from './bodies/create-scene.js';
import { draftBox, draftDisc, draftSegment, KEYS, type Kind, SHAPES } from './bodies/draft.js';
import { Flag } from './bodies/layout.js';
import { allResting, isResting, kindOf, readBody, readDisc, readPositions } from './bodies/read.js';
import type { Scene } from './bodies/scene.js';
import { sideOf } from './bodies/walls.js';
import { atLeast, demand, finite, noMore, only, positive } from './check.js';
import { closeWall, keepDraft, openWall, remove, resize, set } from './edits.js';
import { PhysicsError } from './errors.js';
import { contactsOf, overlapping } from './queries.js';
import { Simulation } from './simulation.js';
import { loadScene } from './snapshot/load.js';
import { saveScene } from './snapshot/save.js';
import { sweep } from './sweep.js';
import type { CollisionListener, Snapshot, World, WorldOptions } from './types.js';

const PROBE_KEYS = [...KEYS.disc, 'ignore', 'sensors'];

function optionsOf<Options extends object>(kind: Kind, options: Options): Options {
  const { kind: given = kind }: { kind?: unknown } = only(`a ${kind}`, options, KEYS[kind]);
  demand(given === kind, 'kind', `"${kind}"`, given);
  return options;
}

/** A shape may be named, so that what was read can be set again, but not changed. */
function demandShape({ bodies, now }: Scene, slot: number, changes: Record<string, unknown>): void {
  for (const key of SHAPES[kindOf(bodies, slot)]) {
    if (changes[key] === undefined) continue;
    const { [key]: own }: Record<string, unknown> = { ...readBody(bodies, slot, now) };
    const advice = key === 'radius' ? 'resize changes it' : 'set changes no shape';
    demand(changes[key] === own, key, `${String(own)} as it is (${advice})`, changes[key]);
  }
}

/** Checks what callers pass, and hands it on. */
function worldOf(scene: Scene): World {
  const { bodies } = scene;
  const simulation = new Simulation(scene);
  let advancing = false;

  function slotOf(id: number, kind: 'disc' | 'body', surplus: unknown[]): number {
    noMore(surplus);
    const slot = bodies.find(finite('id', id));
    if (slot >= 0 && (kind === 'body' || !bodies.is(slot, Flag.Edged))) return slot;
    const advice = slot >= 0 ? ': it is a box or a segment, which body(id) reads' : '';
    throw new PhysicsError('unknown-id', `there is no ${kind} ${id}${advice}`);
  }

  function idsWithout(flags: number, surplus: unknown[]): number[] {
    noMore(surplus);
    return bodies.slotsWithout(flags).map((slot) => bodies.idAt(slot));
  }

  function advanceTo(time: number, listener?: CollisionListener, ...surplus: unknown[]): void {
    noMore(surplus);
    if (advancing) throw new PhysicsError('already-advancing', 'a listener cannot advance');
    const callable = listener === undefined || typeof listener === 'function';
    demand(callable, 'listener', 'a function', listener);
    const deadline = atLeast('time', time, scene.now);
    scene.carry = 0;
    advancing = true;
    try {
      simulation.run(deadline, listener);
    } finally {
      advancing = false;
    }
  }

  return {
    get time() {
      return scene.now;
    },
    get collisions() {
      return scene.collisions;
    },
    get atRest() {
      return allResting(scene);
    },
    advanceTo,
    ids: (...surplus) => idsWithout(Flag.Edged, surplus),
    bodies: (...surplus) => idsWithout(0, surplus),
    disc: (id, ...surplus) => readDisc(bodies, slotOf(id, 'disc', surplus), scene.now),
    body: (id, ...surplus) => readBody(bodies, slotOf(id, 'body', surplus), scene.now),
    resting: (id, ...surplus) => isResting(scene, slotOf(id, 'body', surplus)),
    remove: (id, ...surplus) => remove(scene, simulation, slotOf(id, 'body', surplus)),
    contacts: (id, ...surplus) =>
      contactsOf(scene, simulation.fresh(), slotOf(id, 'body', surplus)),

    has(id, ...surplus) {
      noMore(surplus);
      return bodies.find(id) >= 0;
    },

    add(disc, ...surplus) {
      noMore(surplus);
      draftDisc(scene, optionsOf('disc', disc));
      return keepDraft(scene, simulation, disc.data);
    },

    addSegment(segment, ...surplus) {
      noMore(surplus);
      draftSegment(scene, optionsOf('segment', segment));
      return keepDraft(scene, simulation, segment.data);
    },

    addBox(box, ...surplus) {
      noMore(surplus);
      draftBox(scene, optionsOf('box', box));
      return keepDraft(scene, simulation, box.data);
    },

    set(id, changes, ...surplus) {
      const slot = slotOf(id, 'body', surplus);
      demandShape(scene, slot, optionsOf(kindOf(bodies, slot), changes));
      set(scene, simulation, slot, changes);
    },

    resize(id, radius, ...surplus) {
      resize(scene, simulation, slotOf(id, 'disc', surplus), positive('radius', radius));
    },

    push(id, impulseX, impulseY, ...surplus) {
      const slot = slotOf(id, 'disc', surplus);
      const { vx, vy, mass } = readDisc(bodies, slot, scene.now);
      const changeX = finite('impulseX', impulseX, Infinity) / mass;
      const changeY = finite('impulseY', impulseY, Infinity) / mass;
      const able = bodies.isFree(slot) || (changeX === 0 && changeY === 0);
      demand(able, 'an impulse', '0 for a fixed disc (set drives one)', impulseX || impulseY);
      set(scene, simulation, slot, { vx: vx + changeX, vy: vy + changeY });
    },

    openWall(wall, ...surplus) {
      noMore(surplus);
      openWall(scene, simulation, sideOf(wall));
    },

    closeWall(wall, ...surplus) {
      noMore(surplus);
      closeWall(scene, simulation, sideOf(wall));
    },

    advance(seconds, listener, ...surplus) {
      noMore(surplus);
      // Kahan's summation, so that sixty steps of 1/60 end at 1.
      const step = atLeast('seconds', seconds, 0) + scene.carry;
      const start = scene.now;
      const end = seconds > 0 && step > 0 ? start + step : start;
      advanceTo(end, listener);
      scene.carry = step - (end - start);
    },

    positions(
      into: Float32Array | Float64Array = new Float64Array(2 * bodies.discs),
      ...surplus: unknown[]
    ) {
      noMore(surplus);
      demand(ArrayBuffer.isView(into), 'into', 'a typed array', into);
      atLeast('into.length', into.length, 2 * bodies.discs);
      readPositions(scene, into);
      return into as Float64Array;
    },

    sweep(disc, ...surplus) {
      noMore(surplus);
      return sweep(scene, only('a disc', disc, PROBE_KEYS));
    },

    overlapping(disc, ...surplus) {
      noMore(surplus);
      return overlapping(scene, only('a disc', disc, PROBE_KEYS));
    },

    snapshot(...surplus) {
      noMore(surplus);
      return saveScene(scene);
    },

    clone(...surplus) {
      noMore(surplus);
      return worldOf(copyScene(scene));
    },
  };
}

/** Makes an empty world, at time 0. */
export function createWorld(options: WorldOptions): World;
export function createWorld(options: WorldOptions, ...surplus: unknown[]): World {
  noMore(surplus);
  return worldOf(createScene(only('a world', options, WORLD_KEYS)));
}

/** Makes a world that goes on exactly as the one that gave the snapshot would. */
export function restoreWorld(snapshot: Snapshot): World;
export function restoreWorld(snapshot: Snapshot, ...surplus: unknown[]): World {
  noMore(surplus);
  return worldOf(loadScene(snapshot));
}
