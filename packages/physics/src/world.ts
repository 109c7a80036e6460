import { atLeast, demand, finite, object, only, positive } from './check.js';
import { BOX_KEYS, draftBox, draftDisc, draftSegment } from './draft.js';
import { createEdits } from './edits.js';
import { PhysicsError } from './errors.js';
import { Is } from './layout.js';
import { allResting, isResting, readBody, readDisc, readPositions } from './read.js';
import { Scene } from './scene.js';
import { createSimulation } from './simulation.js';
import { loadScene, saveScene } from './snapshot.js';
import { sweep } from './sweep.js';
import type { CollisionListener, Snapshot, World, WorldOptions } from './types.js';

const BASE_BUDGET = 1e6;
const BUDGET_A_BODY = 200;

/** Checks what callers pass, and hands it on. */
function worldOf(scene: Scene, { eventBudget }: WorldOptions): World {
  const { bodies, walls } = scene;
  const simulation = createSimulation(scene);
  const edits = createEdits(scene, simulation);
  if (eventBudget !== undefined) positive('eventBudget', eventBudget);
  let advancing = false;

  function slotOf(id: number, kind: 'disc' | 'body'): number {
    const slot = bodies.find(finite('id', id));
    if (slot >= 0 && (kind === 'body' || !bodies.is(slot, Is.Edged))) return slot;
    const advice = slot >= 0 ? ': it is a box or a segment, which body(id) reads' : '';
    throw new PhysicsError('unknown-id', `there is no ${kind} ${id}${advice}`);
  }

  function advanceTo(time: number, listener?: CollisionListener): void {
    if (advancing) throw new PhysicsError('already-advancing', 'a listener cannot advance');
    const callable = listener === undefined || typeof listener === 'function';
    demand(callable, 'listener', 'a function', listener);
    scene.deadline = atLeast('time', time, scene.now);
    scene.carry = 0;
    advancing = true;
    try {
      simulation.run(eventBudget ?? BASE_BUDGET + BUDGET_A_BODY * bodies.count, listener);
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
    has: (id) => bodies.find(id) >= 0,
    ids: () => bodies.slotsWithout(Is.Edged).map((slot) => bodies.idAt(slot)),
    disc: (id) => readDisc(bodies, slotOf(id, 'disc'), scene.now),
    body: (id) => readBody(scene, slotOf(id, 'body')),
    resting: (id) => isResting(scene, slotOf(id, 'body')),
    remove: (id) => edits.remove(slotOf(id, 'body')),
    set: (id, motion) => edits.set(slotOf(id, 'body'), object('a motion', motion)),
    resize: (id, radius) => edits.resize(slotOf(id, 'disc'), positive('radius', radius)),
    openWall: (wall) => edits.openWall(wall),
    closeWall: (wall) => edits.closeWall(wall),
    sweep: (options) => sweep(scene, options),
    snapshot: () => saveScene(scene, eventBudget),

    add(options) {
      draftDisc(scene, options);
      const { x, y, vx = 0, vy = 0, radius, fixed, ignoreWalls } = options;
      if (fixed) demandStill(vx, vy);
      else if (!ignoreWalls) walls.admit(x, y, radius);
      return edits.keepDraft();
    },

    addSegment(options) {
      draftSegment(scene, options);
      return edits.keepDraft();
    },

    addBox(options) {
      // What `body` returns for a box can be added again.
      draftBox(scene, only('a box', options, [...BOX_KEYS, 'kind']));
      return edits.keepDraft();
    },

    push(id, impulseX, impulseY) {
      const slot = slotOf(id, 'disc');
      const { vx, vy, mass } = readDisc(bodies, slot, scene.now);
      const changeX = finite('impulseX', impulseX, Infinity) / mass;
      const changeY = finite('impulseY', impulseY, Infinity) / mass;
      if (bodies.is(slot, Is.Fixed)) demandStill(changeX, changeY);
      edits.set(slot, { vx: vx + changeX, vy: vy + changeY });
    },

    advance(seconds, listener) {
      // Kahan's summation, so that sixty steps of 1/60 end at 1.
      const step = atLeast('seconds', seconds, 0) + scene.carry;
      const start = scene.now;
      const end = seconds > 0 && step > 0 ? start + step : start;
      advanceTo(end, listener);
      scene.carry = step - (end - start);
    },

    positions(into: Float32Array | Float64Array = new Float64Array(2 * bodies.discs)) {
      demand(ArrayBuffer.isView(into), 'into', 'a typed array', into);
      atLeast('into.length', into.length, 2 * bodies.discs);
      readPositions(scene, into);
      return into as Float64Array;
    },
  };
}

function demandStill(vx: number, vy: number): void {
  if (vx === 0 && vy === 0) return;
  const message = `velocity must be 0 if fixed, but is ${vx || vy}: drive a fixed disc with set`;
  throw new PhysicsError('invalid-argument', message);
}

/** Makes an empty world, at time 0. */
export function createWorld(options: WorldOptions): World {
  return worldOf(new Scene(options), options);
}

/** Makes a world that goes on exactly as the one that gave the snapshot would. */
export function restoreWorld(snapshot: Snapshot): World {
  return worldOf(loadScene(snapshot), snapshot);
}
