import { checkMotion } from './draft.js';
import { D, Is, M, motionAt } from './layout.js';
import { limitSpeed, place, setVelocity } from './path.js';
import { predictWall } from './predict.js';
import { readMotion } from './read.js';
import { sleepersNear, unsettle, wake, wakeUnsupported } from './rest.js';
import type { Scene } from './scene.js';
import type { Simulation } from './simulation.js';
import { setTouching } from './touches.js';
import type { Motion, Wall } from './types.js';

/** Makes a caller's changes to a scene, keeps the simulation in step, and wakes what they disturb. */
export function createEdits(scene: Scene, { current, fresh, reset }: Simulation) {
  const { bodies, forces, touches, walls } = scene;

  const sleepersAround = (slot: number) =>
    bodies.sleepers > 0 ? sleepersNear(scene, fresh(), slot) : [];

  function checkSupports(sleepers: number[]): void {
    if (sleepers.length > 0) wakeUnsupported(scene, fresh(), sleepers);
  }

  function launch(slot: number): void {
    if (bodies.is(slot, Is.Driven)) bodies.mark(slot, Is.Steered, true);
    if (!bodies.is(slot, Is.Fixed)) limitSpeed(bodies.motion, slot, forces.maxSpeed);
    scene.plan(slot);
  }

  function enter(slot: number): void {
    current()?.enter(slot);
    current()?.review();
  }

  /** Wakes the sleepers that a body has been put into, so that they can climb out. */
  function wakeOverlapped(slot: number): void {
    for (const disc of sleepersAround(slot)) {
      const { gap } = scene.measureNow(disc, slot);
      if (!bodies.is(disc, Is.Asleep) || gap > -1e-6 * bodies.radius(disc)) continue;
      wake(scene, disc);
      fresh().turned(disc);
      checkSupports(sleepersAround(disc));
    }
  }

  function change(slot: number, write: () => void): void {
    const supported = sleepersAround(slot);
    current()?.leave(slot);
    // Touches can have ended on the old course, and can end by the change.
    scene.anchor(slot);
    bodies.mark(slot, Is.Asleep, false);
    write();
    launch(slot);
    scene.anchor(slot);
    unsettle(scene, slot);
    bodies.setDetail(slot, D.FreePushes, 0);
    enter(slot);
    checkSupports(supported);
    wakeOverlapped(slot);
  }

  return {
    /** Makes a body of the draft, and returns its id. */
    keepDraft(): number {
      const id = scene.nextId;
      launch(bodies.keepDraft(id));
      scene.nextId++;
      if (bodies.repack()) reset();
      enter(bodies.slots - 1);
      wakeOverlapped(bodies.slots - 1);
      return id;
    },

    remove(slot: number): void {
      const id = bodies.idAt(slot);
      const supported = sleepersAround(slot);
      for (const other of touches.get(id)?.keys() ?? []) setTouching(touches, id, other);
      current()?.leave(slot);
      bodies.remove(slot);
      checkSupports(supported);
      if (bodies.repack()) reset();
    },

    set(slot: number, motion: Partial<Motion>): void {
      const old = readMotion(bodies, slot, scene.now);
      const { x = old.x, y = old.y, vx = old.vx, vy = old.vy } = motion;
      const next = checkMotion({ x, y, vx, vy });
      const confined = !bodies.is(slot, Is.Fixed | Is.IgnoringWalls);
      if (confined && (x !== old.x || y !== old.y)) walls.admit(x, y, bodies.radius(slot));
      change(slot, () => {
        const anchored = readMotion(bodies, slot, scene.now);
        place(bodies, slot, next.x, next.y);
        const keptX = motion.vx === undefined ? anchored.vx : next.vx;
        const keptY = motion.vy === undefined ? anchored.vy : next.vy;
        setVelocity(bodies.motion, slot, keptX, keptY);
        bodies.mark(slot, Is.Driven, bodies.is(slot, Is.Fixed) && (vx !== 0 || vy !== 0));
      });
    },

    resize(slot: number, radius: number): void {
      if (!bodies.is(slot, Is.Fixed | Is.IgnoringWalls)) walls.admitRadius(radius);
      change(slot, () => (bodies.motion[motionAt(slot) + M.Radius] = radius));
    },

    openWall(wall: Wall): void {
      walls.setOpen(wall, true);
      reset();
      checkSupports(bodies.slotsWithout(Is.Fixed).filter((slot) => bodies.is(slot, Is.Asleep)));
    },

    closeWall(wall: Wall): void {
      walls.setOpen(wall, false);
      reset();
      // A disc that is past the wall turns back now, not when it passed.
      for (const slot of bodies.slotsWithout(Is.Fixed | Is.IgnoringWalls)) {
        predictWall(scene, slot);
        if (scene.contact.time >= scene.now) continue;
        scene.anchor(slot);
        scene.plan(slot);
      }
    },
  };
}
