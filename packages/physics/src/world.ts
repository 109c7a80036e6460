import { coordinate } from './bodies.js';
import { atLeast, demand, finite, object, positive, versionOne, whole } from './check.js';
import { draftDisc, draftSegment } from './draft.js';
import { PhysicsError } from './errors.js';
import { Is, M, motionAt } from './layout.js';
import { Scene } from './scene.js';
import { createSimulation } from './simulation.js';
import { loadBodies, saveBodies } from './snapshot.js';
import { sweep } from './sweep.js';
import { setTouching } from './touches.js';
import type { CollisionListener, Disc, Motion, Snapshot, World, WorldOptions } from './types.js';

const BASE_BUDGET = 1e6;
const BUDGET_A_BODY = 200;

/** Checks what callers pass, and keeps the simulation in step with their changes. */
function worldOf(scene: Scene, { eventBudget }: WorldOptions): World {
  const { bodies, box, touches } = scene;
  const { current, reset, run } = createSimulation(scene);
  if (eventBudget !== undefined) positive('eventBudget', eventBudget);
  let advancing = false;

  function slotOf(id: number, refusedFlags: number): number {
    const slot = bodies.find(finite('id', id));
    if (slot >= 0 && !(bodies.flags[slot]! & refusedFlags)) return slot;
    throw new PhysicsError('unknown-id', `there is no ${refusedFlags ? 'disc' : 'body'} ${id}`);
  }

  function keepDraft(): number {
    const slot = bodies.keepDraft(scene.nextId);
    if (bodies.repack()) reset();
    current()?.enter(slot);
    return scene.nextId++;
  }

  function disc(id: number): Disc {
    const { motion } = bodies;
    const slot = slotOf(id, Is.Segment);
    const at = motionAt(slot);
    return {
      x: coordinate(motion, slot, M.X, scene.now),
      y: coordinate(motion, slot, M.Y, scene.now),
      vx: motion[at + M.Vx]!,
      vy: motion[at + M.Vy]!,
      radius: motion[at + M.Radius]!,
      mass: motion[at + M.Mass]!,
    };
  }

  function set(id: number, change: Partial<Motion>): void {
    const { motion, flags, slots } = bodies;
    const slot = slotOf(id, Is.Segment);
    const old = disc(id);
    const { x = old.x, y = old.y, vx = old.vx, vy = old.vy } = object('a motion', change);
    draftDisc(scene, { ...old, x, y, vx, vy, fixed: (flags[slot]! & Is.Fixed) !== 0 });
    const confined = !(flags[slot]! & (Is.Fixed | Is.IgnoringWalls));
    if (confined && (x !== old.x || y !== old.y)) box.admit(x, y, old.radius);
    current()?.leave(slot);
    // Touches can have ended on the old course, and can end by the move.
    scene.anchor(slot);
    motion.copyWithin(motionAt(slot), motionAt(slots), motionAt(slots) + M.Since);
    scene.anchor(slot);
    current()?.enter(slot);
  }

  function advanceTo(time: number, listener?: CollisionListener): void {
    if (advancing) throw new PhysicsError('already-advancing', 'a listener cannot advance');
    const callable = listener === undefined || typeof listener === 'function';
    demand(callable, 'listener', 'a function', listener);
    scene.deadline = atLeast('time', time, scene.now);
    scene.carry = 0;
    advancing = true;
    try {
      run(eventBudget ?? BASE_BUDGET + BUDGET_A_BODY * bodies.count, listener);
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
    disc,
    set,
    advanceTo,
    has: (id) => bodies.find(id) >= 0,
    ids: () => bodies.slotsWithout(Is.Segment).map((slot) => bodies.idAt(slot)),
    sweep: (options) => sweep(scene, options),

    add(options) {
      draftDisc(scene, options);
      if (!options.fixed && !options.ignoreWalls) box.admit(options.x, options.y, options.radius);
      return keepDraft();
    },

    addSegment(options) {
      draftSegment(scene, options);
      return keepDraft();
    },

    remove(id) {
      const slot = slotOf(id, 0);
      for (const other of touches.get(id) ?? []) setTouching(touches, id, other, false);
      bodies.remove(slot);
      if (bodies.repack()) reset();
      current()?.leave(slot);
    },

    push(id, impulseX, impulseY) {
      const { vx, vy, mass } = disc(id);
      set(id, {
        vx: vx + finite('impulseX', impulseX, Infinity) / mass,
        vy: vy + finite('impulseY', impulseY, Infinity) / mass,
      });
    },

    openWall(wall) {
      box.setOpen(wall, true);
      reset();
    },

    closeWall(wall) {
      box.setOpen(wall, false);
      reset();
      // A disc that is past the wall turns back now, not when it passed.
      for (const slot of bodies.slotsWithout(Is.Fixed | Is.IgnoringWalls)) {
        scene.predictWall(slot);
        if (scene.contact.time < scene.now) scene.anchor(slot);
      }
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
      const { motion, flags, slots } = bodies;
      const { now } = scene;
      for (let slot = 0, index = 0; slot < slots; slot++) {
        if (flags[slot]! & (Is.Segment | Is.Removed)) continue;
        into[index++] = coordinate(motion, slot, M.X, now);
        into[index++] = coordinate(motion, slot, M.Y, now);
      }
      return into as Float64Array;
    },

    snapshot: () => ({
      version: 1,
      width: box.width,
      height: box.height,
      restitution: box.restitution,
      open: box.openWalls(),
      ...(eventBudget && { eventBudget }),
      time: scene.now,
      carry: scene.carry,
      nextId: scene.nextId,
      bodies: saveBodies(scene),
    }),
  };
}

/** Makes an empty box, at time 0. */
export function createWorld(options: WorldOptions): World {
  return worldOf(new Scene(options), options);
}

/** Makes a world that goes on exactly as the one that gave the snapshot would. */
export function restoreWorld(snapshot: Snapshot): World {
  versionOne('version', object('a snapshot', snapshot).version);
  const scene = new Scene(snapshot);
  scene.now = atLeast('time', snapshot.time, 0);
  scene.carry = finite('carry', snapshot.carry);
  scene.nextId = whole('nextId', snapshot.nextId, 0, 9e15);
  loadBodies(scene, snapshot.bodies);
  return worldOf(scene, snapshot);
}
