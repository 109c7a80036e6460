import { coordinate } from './bodies.js';
import { atLeast, demand, finite, object, positive, versionOne, whole } from './check.js';
import { draftDisc, draftSegment } from './draft.js';
import { PhysicsError } from './errors.js';
import { Is, M, motionAt } from './layout.js';
import { Scene } from './scene.js';
import { Simulation } from './simulation.js';
import { loadBodies, saveBody } from './snapshot.js';
import { sweep } from './sweep.js';
import type * as Api from './types.js';

const BASE_BUDGET = 1e6;
const BUDGET_A_BODY = 200;

/** Checks what callers pass, and keeps the simulation in step with their changes. */
class DiscWorld implements Api.World {
  readonly #scene: Scene;
  readonly #simulation: Simulation;
  readonly #eventBudget: number | undefined;
  #nextId = 0;
  #carry = 0;
  #advancing = false;

  constructor(options: Api.WorldOptions, snapshot?: Api.Snapshot) {
    this.#scene = new Scene(options);
    this.#simulation = new Simulation(this.#scene);
    const { eventBudget } = options;
    if (eventBudget !== undefined) this.#eventBudget = positive('eventBudget', eventBudget);
    if (!snapshot) return;
    this.#scene.now = atLeast('time', snapshot.time, 0);
    this.#carry = finite('carry', snapshot.carry);
    this.#nextId = whole('nextId', snapshot.nextId, 0, Number.MAX_SAFE_INTEGER);
    loadBodies(this.#scene, snapshot);
  }

  get time() {
    return this.#scene.now;
  }

  get collisions() {
    return this.#simulation.collisions;
  }

  add(disc: Api.DiscOptions) {
    draftDisc(this.#scene, disc);
    if (!disc.fixed && !disc.ignoreWalls) this.#scene.box.admit(disc.x, disc.y, disc.radius);
    return this.#keepDraft();
  }

  addSegment(segment: Api.SegmentOptions) {
    draftSegment(this.#scene, segment);
    return this.#keepDraft();
  }

  remove(id: number) {
    const { bodies, touches } = this.#scene;
    const slot = this.#slotOf(id, 0);
    for (const other of touches.of(id)) touches.delete(id, other);
    bodies.remove(slot);
    if (bodies.repack()) this.#simulation.reset();
    this.#simulation.forecast?.leave(slot);
  }

  has(id: number) {
    return typeof id === 'number' && this.#scene.bodies.find(id) >= 0;
  }

  disc(id: number) {
    const { motion } = this.#scene.bodies;
    const at = this.#slotOf(id, Is.Segment) * M.Size;
    return {
      x: coordinate(motion, at, M.X, this.time),
      y: coordinate(motion, at, M.Y, this.time),
      vx: motion[at + M.Vx]!,
      vy: motion[at + M.Vy]!,
      radius: motion[at + M.Radius]!,
      mass: motion[at + M.Mass]!,
    };
  }

  set(id: number, change: Partial<Api.Motion>) {
    const scene = this.#scene;
    const { motion, flags, slots } = scene.bodies;
    const slot = this.#slotOf(id, Is.Segment);
    const old = this.disc(id);
    const { x = old.x, y = old.y, vx = old.vx, vy = old.vy } = object('a motion', change);
    draftDisc(scene, { ...old, x, y, vx, vy, fixed: (flags[slot]! & Is.Fixed) !== 0 });
    const confined = !(flags[slot]! & (Is.Fixed | Is.IgnoringWalls));
    if (confined && (x !== old.x || y !== old.y)) scene.box.admit(x, y, old.radius);
    this.#simulation.forecast?.leave(slot);
    // Touches can have ended on the old course, and can end by the move.
    scene.anchor(slot);
    motion.copyWithin(motionAt(slot), motionAt(slots), motionAt(slots) + M.Since);
    scene.anchor(slot);
    this.#simulation.forecast?.enter(slot);
  }

  push(id: number, impulseX: number, impulseY: number) {
    const { vx, vy, mass } = this.disc(id);
    this.set(id, {
      vx: vx + finite('impulseX', impulseX, Infinity) / mass,
      vy: vy + finite('impulseY', impulseY, Infinity) / mass,
    });
  }

  openWall(wall: Api.Wall) {
    this.#scene.box.setOpen(wall, true);
    this.#simulation.reset();
  }

  closeWall(wall: Api.Wall) {
    const { bodies, box, contact, now } = this.#scene;
    box.setOpen(wall, false);
    this.#simulation.reset();
    // A disc that is past the wall turns back now, not when it passed.
    for (const slot of bodies.slotsWithout(Is.Fixed | Is.IgnoringWalls)) {
      this.#scene.predictWall(slot);
      if (contact.time < now) this.#scene.anchor(slot);
    }
  }

  advance(seconds: number, listener?: Api.CollisionListener) {
    // Kahan's summation, so that sixty steps of 1/60 end at 1.
    const step = atLeast('seconds', seconds, 0) + this.#carry;
    const start = this.time;
    const end = seconds > 0 && step > 0 ? start + step : start;
    this.advanceTo(end, listener);
    this.#carry = step - (end - start);
  }

  advanceTo(time: number, listener?: Api.CollisionListener) {
    if (this.#advancing) {
      throw new PhysicsError('already-advancing', 'a listener cannot advance its own world');
    }
    atLeast('time', time, this.time);
    const callable = listener === undefined || typeof listener === 'function';
    demand(callable, 'listener', 'a function', listener);
    const budget = this.#eventBudget ?? BASE_BUDGET + BUDGET_A_BODY * this.#scene.bodies.count;
    this.#carry = 0;
    this.#advancing = true;
    try {
      this.#simulation.runTo(time, budget, listener);
    } finally {
      this.#advancing = false;
    }
  }

  ids() {
    const { bodies } = this.#scene;
    return bodies.slotsWithout(Is.Segment).map((slot) => bodies.idAt(slot));
  }

  positions(into: Float32Array | Float64Array = new Float64Array(2 * this.#scene.bodies.discs)) {
    const { motion, flags, slots, discs } = this.#scene.bodies;
    const { now } = this.#scene;
    demand(ArrayBuffer.isView(into), 'into', 'a typed array', into);
    atLeast('the length of into', into.length, 2 * discs);
    for (let slot = 0, index = 0; slot < slots; slot++) {
      if (flags[slot]! & (Is.Segment | Is.Removed)) continue;
      const at = motionAt(slot);
      const elapsed = now - motion[at + M.Since]!;
      into[index++] = motion[at + M.X]! + motion[at + M.Vx]! * elapsed;
      into[index++] = motion[at + M.Y]! + motion[at + M.Vy]! * elapsed;
    }
    return into as Float64Array;
  }

  sweep(disc: Api.SweepOptions) {
    return sweep(this.#scene, disc);
  }

  snapshot(): Api.Snapshot {
    const { box, bodies, touches } = this.#scene;
    return {
      version: 1,
      width: box.width,
      height: box.height,
      restitution: box.restitution,
      open: box.openWalls(),
      ...(this.#eventBudget && { eventBudget: this.#eventBudget }),
      time: this.time,
      carry: this.#carry,
      nextId: this.#nextId,
      bodies: bodies.slotsWithout(0).map((slot) => saveBody(this.#scene, slot)),
      touching: touches.pairs(),
    };
  }

  #keepDraft(): number {
    const { bodies } = this.#scene;
    const slot = bodies.keepDraft(this.#nextId);
    if (bodies.repack()) this.#simulation.reset();
    this.#simulation.forecast?.enter(slot);
    return this.#nextId++;
  }

  #slotOf(id: number, refusedFlags: number): number {
    const { bodies } = this.#scene;
    const slot = bodies.find(finite('id', id));
    if (slot >= 0 && !(bodies.flags[slot]! & refusedFlags)) return slot;
    throw new PhysicsError('unknown-id', `there is no ${refusedFlags ? 'disc' : 'body'} ${id}`);
  }
}

/** Makes an empty box, at time 0. */
export function createWorld(options: Api.WorldOptions): Api.World {
  return new DiscWorld(options);
}

/** Makes a world that goes on exactly as the one that gave the snapshot would. */
export function restoreWorld(snapshot: Api.Snapshot): Api.World {
  versionOne('the snapshot', object('a snapshot', snapshot).version);
  return new DiscWorld(snapshot, snapshot);
}
