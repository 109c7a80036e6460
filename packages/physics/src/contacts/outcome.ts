// What a solved tick does to the scene.

import { torqueOn } from '../bodies/contact-graph.js';
import { length } from '../bodies/forces.js';
import { Detail, detailsAt, Flag, Motion, motionAt } from '../bodies/layout.js';
import { setVelocity } from '../bodies/path.js';
import { Crowd, Lasting, Rounding, Sleep, Tick } from '../tolerances.js';
import type { Island } from './island.js';
import { addContact } from './lasting.js';
import { gapOf } from './solver.js';
import { End, Mover, Row, speedOf, startSpeed } from './tables.js';

/**
 * Stores the forces in the contacts, makes those that have begun, and reports them. Says whether the
 * island needs any: if not, its discs would do the same in flight.
 */
export function keepContacts(island: Island, seconds: number, substeps: number): boolean {
  const { scene, movers } = island;
  const { now } = scene;
  let needed = false;
  // Discs that fall as one can still press on each other, round a ring, to no effect.
  const held = island.slowed || !fallsFreely(island, seconds);
  for (const { values, ends, contacts, count } of island.rows) {
    for (let index = 0; index < count; index++) {
      const row = index * Row.Size;
      const a = ends[index * End.Size + End.A]!;
      const b = ends[index * End.Size + End.B]!;
      const disc = ends[index * End.Size + End.SlotA]!;
      const other = ends[index * End.Size + End.SlotB]!;
      const gap = values[row + Row.Gap]!;
      const noise = Rounding.Gap * values[row + Row.Radius]!;
      let impulse = values[row + Row.Total]!;
      // Clearing an overlap counts as the impulse that would have done it.
      needed ||= impulse > 0 ? held : gap < -noise;
      if (impulse <= 0) impulse = gap < -noise ? (-gap * values[row + Row.PushMass]!) / seconds : 0;
      let contact = contacts[index];
      if (!contact) {
        if (impulse === 0 && gap > noise && gapOf(movers, a, b, values, row) > noise) continue;
        contact = addContact(scene, disc, other);
      }
      const scale = substeps / (seconds * values[row + Row.PushMass]!);
      contact.load = values[row + Row.Push]! * scale;
      contact.peak = Math.max(contact.load, Tick.Memory * contact.peak);
      contact.friction = values[row + Row.Rub]! * scale;
      contact.rolling = torqueOn(contact, disc, values[row + Row.Brake]! * scale);
      if (contact.keptUntil === now) contact.keptUntil += seconds / 2;
      needed ||= contact.keptUntil >= now || drawsNear(movers, a, b, values, row, seconds);

      const news = contact.reportedAt < 0 ? impulse > 0 : values[row + Row.Bounce]! > 0;
      if (!news || contact.reportedAt === now) continue;
      contact.reportedAt = now;
      // A blow that comes late in the tick is only partly over, and the next tick does the rest.
      impulse += Math.max(0, closingOf(movers, a, b, values, row)) * values[row + Row.PushMass]!;
      if (gap > Lasting.Gap * values[row + Row.Radius]!) contact.owed = impulse;
      else scene.pending.push(scene.describe(disc, other, impulse));
    }
  }
  return needed;
}

/** How fast the two draw closer as the tick ends. */
const closingOf = (movers: Float64Array, a: number, b: number, values: Float64Array, row: number) =>
  (movers[b + Mover.Vx]! - movers[a + Mover.Vx]!) * values[row + Row.NormalX]! +
  (movers[b + Mover.Vy]! - movers[a + Mover.Vy]!) * values[row + Row.NormalY]!;

/** Whether the two are pulled together, as a disc is to the floor in a slow hop. */
function drawsNear(
  movers: Float64Array,
  a: number,
  b: number,
  values: Float64Array,
  row: number,
  seconds: number,
) {
  const gained = (at: number) =>
    (movers[at + Mover.Vx]! - movers[at + Mover.StartVx]!) * values[row + Row.NormalX]! +
    (movers[at + Mover.Vy]! - movers[at + Mover.StartVy]!) * values[row + Row.NormalY]!;
  return gained(b) - gained(a) > noiseOf(movers, a, seconds);
}

/** Whether gravity alone has changed each disc's velocity. */
function fallsFreely({ scene: { forces }, slots, movers }: Island, seconds: number): boolean {
  for (let at: number = Mover.Size; at < slots.length * Mover.Size; at += Mover.Size) {
    const fall = movers[at + Mover.GravityScale]! * seconds;
    const x = movers[at + Mover.Vx]! - movers[at + Mover.StartVx]! - forces.gravityX * fall;
    const y = movers[at + Mover.Vy]! - movers[at + Mover.StartVy]! - forces.gravityY * fall;
    if (length(x, y) > noiseOf(movers, at, seconds)) return false;
  }
  return true;
}

/** The change in a disc's velocity over a tick that may be the solver's error. */
function noiseOf(movers: Float64Array, at: number, seconds: number): number {
  const speed = speedOf(movers, at);
  return Rounding.Gap * movers[at + Mover.Pace]! * seconds + Rounding.Digits * speed;
}

/** Gives each disc its path. Returns the time since which all have been slow enough to sleep. */
export function setPaths({ scene, slots, movers, discs }: Island, until: number): number {
  const { bodies } = scene;
  const { motion, details } = bodies;
  const { maxSpeed } = scene.forces;
  const rate = 1 / (until - scene.now);
  let calmSince = 0;
  for (let index = 1; index < slots.length; index++) {
    const slot = slots[index]!;
    if (!bodies.is(slot, Flag.Leaning)) {
      if (bodies.isFree(slot)) scene.plan(slot);
      continue;
    }
    const at = index * Mover.Size;
    const path = motionAt(slot);
    const more = detailsAt(slot);
    const vx = movers[at + Mover.Vx]!;
    const vy = movers[at + Mover.Vy]!;
    const rim = movers[at + Mover.Rim]!;
    const rollX = movers[at + Mover.RollX]!;
    const rollY = movers[at + Mover.RollY]!;
    const pathVx = movers[at + Mover.Dx]! * rate;
    const pathVy = movers[at + Mover.Dy]! * rate;
    const kept = Math.min(1, maxSpeed / length(vx, vy));
    bodies.mark(slot, Flag.Crowded, discs > Crowd.Discs);
    motion[path + Motion.Vx] = pathVx;
    motion[path + Motion.Vy] = pathVy;
    details[more + Detail.Until] = until;
    details[more + Detail.StartVx] = movers[at + Mover.StartVx]!;
    details[more + Detail.StartVy] = movers[at + Mover.StartVy]!;
    details[more + Detail.EndVx] = vx * kept;
    details[more + Detail.EndVy] = vy * kept;
    details[more + Detail.SpinUntil] = until;
    details[more + Detail.EndSpin] = rim * movers[at + Mover.InverseRadius]!;
    details[more + Detail.EndRollX] = rollX;
    details[more + Detail.EndRollY] = rollY;

    const calm = Sleep.Speed * Sleep.Speed * movers[at + Mover.Pace]! * movers[at + Mover.Radius]!;
    const stirs =
      pathVx * pathVx + pathVy * pathVy > calm || rim * rim + rollX * rollX + rollY * rollY > calm;
    if (stirs) details[more + Detail.CalmSince] = until;
    calmSince = Math.max(calmSince, details[more + Detail.CalmSince]!);
  }
  return calmSince;
}

/** Whether the discs have gained kinetic energy, as they do however gentle a slope is. */
export function speedsUp({ slots, movers }: Island): boolean {
  let gain = 0;
  for (let at: number = Mover.Size; at < slots.length * Mover.Size; at += Mover.Size) {
    if (movers[at + Mover.InverseMass] === 0) continue;
    const before = startSpeed(movers, at);
    const after = speedOf(movers, at);
    const noise = Rounding.Digits * movers[at + Mover.Pace]! * movers[at + Mover.Radius]!;
    gain += (after * after - before * before - noise) / movers[at + Mover.InverseMass]!;
  }
  return gain > 0;
}

/** Lets the discs fly, from where the tick found them. */
export function release({ scene: { bodies }, slots, movers }: Island): void {
  for (const [index, slot] of slots.entries()) {
    if (!bodies.isFree(slot)) continue;
    const at = index * Mover.Size;
    // What the solver has left of a stopped disc's velocity would keep it from resting.
    const noise = Rounding.Share * Math.sqrt(movers[at + Mover.Pace]! * movers[at + Mover.Radius]!);
    const speed = startSpeed(movers, at);
    if (speed < noise) setVelocity(bodies.motion, slot, 0, 0);
    for (const contact of bodies.contacts.of(slot)) bodies.contacts.remove(contact);
    bodies.setState(slot, 0);
  }
}

/** Stops them there. */
export function sleep({ scene: { bodies }, slots }: Island): void {
  for (const slot of slots) {
    if (slot < 0 || !bodies.is(slot, Flag.Leaning)) continue;
    bodies.setState(slot, Flag.Asleep);
    setVelocity(bodies.motion, slot, 0, 0);
    for (const field of [Detail.Spin, Detail.RollX, Detail.RollY]) bodies.setDetail(slot, field, 0);
  }
}
