// A caller's changes to a scene. Each keeps the simulation in step, and wakes what it disturbs.

import type { Contact } from './bodies/contact-graph.js';
import { encodeData } from './bodies/data.js';
import { writeOptions } from './bodies/draft.js';
import { Flag, Motion, motionAt } from './bodies/layout.js';
import { limitSpeed, restart } from './bodies/path.js';
import type { Scene } from './bodies/scene.js';
import { setVisit } from './bodies/visits.js';
import { admit, admitRadius, copyWalls, setOpen } from './bodies/walls.js';
import { endVisit } from './events.js';
import { predictWall } from './prediction/predict.js';
import type { Simulation } from './simulation.js';
import type { BodyChanges } from './types.js';

const UNCONFINED = Flag.Fixed | Flag.IgnoringWalls;

/** Refuses a free disc that the closed walls have no room for. */
function confine({ bodies, walls }: Scene, slot: number): void {
  if (bodies.is(slot, UNCONFINED)) return;
  const at = motionAt(slot);
  admit(walls, bodies.motion[at + Motion.X]!, bodies.motion[at + Motion.Y]!, bodies.radius(slot));
}

function launch(scene: Scene, slot: number): void {
  if (scene.bodies.isFree(slot)) limitSpeed(scene.bodies.motion, slot, scene.forces.maxSpeed);
  scene.plan(slot);
}

/** Gives the discs in some contacts a tick at once, which finds out what still holds them. */
function disturb(scene: Scene, contacts: readonly Contact[]): void {
  for (const { a, b } of contacts) {
    scene.rouse(a);
    if (scene.bodies.isFree(b)) scene.rouse(b);
  }
}

/** Makes a body of the draft, and returns its id. */
export function keepDraft(scene: Scene, simulation: Simulation, data: unknown): number {
  const { bodies } = scene;
  confine(scene, bodies.slots);
  launch(scene, bodies.keepDraft(scene.nextId, encodeData(data)));
  if (bodies.repack()) simulation.reset();
  simulation.current()?.enter(bodies.slots - 1);
  return scene.nextId++;
}

export function remove(scene: Scene, simulation: Simulation, slot: number): void {
  const { bodies, visits } = scene;
  const id = bodies.idAt(slot);
  for (const other of visits.get(id)?.keys() ?? []) setVisit(visits, id, other);
  disturb(scene, bodies.contacts.of(slot));
  for (const contact of bodies.contacts.of(slot)) bodies.contacts.remove(contact);
  simulation.current()?.leave(slot);
  bodies.remove(slot);
  if (bodies.repack()) simulation.reset();
}

function change(scene: Scene, simulation: Simulation, slot: number, write: () => void): void {
  const { bodies } = scene;
  const wasFree = bodies.isFree(slot);
  disturb(scene, bodies.contacts.of(slot));
  simulation.current()?.leave(slot);
  scene.anchor(slot);
  write();
  for (const contact of bodies.contacts.of(slot)) {
    contact.keptUntil = -1;
    if (wasFree || scene.friction(contact.a, contact.b) === 0) contact.unload();
    const kept = wasFree === bodies.isFree(slot) && scene.blocks(contact.a, contact.b);
    if (!kept) bodies.contacts.remove(contact);
  }
  if (wasFree && !bodies.isFree(slot)) bodies.setState(slot, 0);
  launch(scene, slot);
  endVisits(scene, slot, wasFree);
  simulation.current()?.enter(slot);
}

/** A change can take a disc out of a sensor with no flight across its edge. */
function endVisits(scene: Scene, slot: number, wasFree: boolean): void {
  const { bodies, visits } = scene;
  const id = bodies.idAt(slot);
  const partners = [...(visits.get(id) ?? [])].sort(([a], [b]) => a - b);
  for (const [otherId, { inside }] of partners) {
    const other = bodies.find(otherId);
    const sensed = scene.mayMeet(slot, other) && bodies.eitherIs(slot, other, Flag.Sensor);
    if (sensed && !scene.apart(slot, other)) continue;
    if (inside) endVisit(scene, wasFree ? slot : other, wasFree ? other : slot);
    setVisit(visits, id, otherId);
  }
}

export function set(scene: Scene, simulation: Simulation, slot: number, changes: BodyChanges) {
  const { bodies } = scene;
  const data = encodeData(changes.data);
  // A trial on a copy, so that a refusal changes nothing.
  const draft = bodies.slots;
  bodies.copy(slot, draft);
  restart(bodies, scene.forces, draft, scene.now);
  const at = motionAt(draft);
  const [x, y] = [bodies.motion[at + Motion.X], bodies.motion[at + Motion.Y]];
  writeOptions(scene, draft, changes);
  const moved = x !== bodies.motion[at + Motion.X] || y !== bodies.motion[at + Motion.Y];
  if (moved || bodies.is(slot, UNCONFINED)) confine(scene, draft);

  if (data !== undefined) bodies.data.set(bodies.idAt(slot), data);
  if (Object.keys(changes).every((key) => key === 'data')) return;
  change(scene, simulation, slot, () => writeOptions(scene, slot, changes));
}

export function resize(scene: Scene, simulation: Simulation, slot: number, radius: number): void {
  const { bodies } = scene;
  if (!bodies.is(slot, UNCONFINED)) admitRadius(scene.walls, radius);
  change(scene, simulation, slot, () => (bodies.motion[motionAt(slot) + Motion.Radius] = radius));
}

export function openWall(scene: Scene, simulation: Simulation, side: number): void {
  const contacts = scene.bodies.contacts.all().filter(({ b }) => b === side);
  disturb(scene, contacts);
  for (const contact of contacts) scene.bodies.contacts.remove(contact);
  setOpen(scene.walls, side, true);
  simulation.reset();
}

export function closeWall(scene: Scene, simulation: Simulation, side: number): void {
  const { bodies, walls } = scene;
  const discs = bodies.slotsWithout(UNCONFINED);
  const closed = copyWalls(walls);
  setOpen(closed, side, false);
  for (const slot of discs) admitRadius(closed, bodies.radius(slot));
  setOpen(walls, side, false);
  simulation.reset();
  // A disc that is past the wall turns back now, not when it passed.
  for (const slot of discs) if (predictWall(scene, slot, side) < scene.now) scene.rouse(slot);
}
