// Moves the leaning discs on, an island at a time. A tick looks ahead: it gives each disc a straight
// path to where it will be at the next one, so flying discs and callers see paths as ever.

import { length } from '../bodies/forces.js';
import { Detail, detailsAt, Flag, Motion, motionAt } from '../bodies/layout.js';
import { setVelocity } from '../bodies/path.js';
import type { Scene } from '../bodies/scene.js';
import type { Forecast } from '../prediction/forecast.js';
import { Crowd, Crush, Lasting, Rounding, Sleep, Tick } from '../tolerances.js';
import { block, findCrush, isStrained } from './crush.js';
import type { Island } from './island.js';
import { addContact } from './lasting.js';
import { tickWithin } from './scale.js';
import { type Effort, gapOf, solveTick } from './solver.js';
import { End, Mover, Row } from './tables.js';

const MOST_SUBSTEPS = 64;
const CROWD_SUBSTEPS = 4;
const CROWD_MOST = 16;
const CLEARINGS = 2;

/** Ticks each island that has a disc whose path has ended. */
export function tick(scene: Scene, forecast: Forecast, island: Island): void {
  const { bodies, now } = scene;
  const isDue = (slot: number) =>
    bodies.is(slot, Flag.Leaning) && bodies.detail(slot, Detail.Until) <= now;
  const due = [];
  for (const slot of bodies.leaners) if (isDue(slot)) due.push(slot);
  for (const slot of Int32Array.from(due).sort()) {
    if (isDue(slot)) tickIsland(scene, forecast, island, slot);
  }
  let next = Infinity;
  for (const slot of bodies.leaners) next = Math.min(next, bodies.detail(slot, Detail.Until));
  scene.nextTick = next;
}

function tickIsland(scene: Scene, forecast: Forecast, island: Island, seed: number): void {
  const { bodies, now } = scene;
  island.gather(seed);
  if (island.crowded || island.discs > Crowd.Discs) island.widen(forecast, longestTick(island));
  const crowd = island.discs > Crowd.Discs;
  if (island.discs === 0) return replan(scene, forecast, island);

  const period = Math.max(
    periodOf(island),
    tickWithin(16 * Number.EPSILON * now + Number.MIN_VALUE),
  );
  // A tick that starts between two is never very short, so no force is worked out from an instant.
  const until = Math.floor(now / period + 1.5) * period;
  const seconds = until - now;
  const effort = effortFor(island, seconds, crowd);
  solveTick(island, scene.forces, seconds, effort);
  const crush = island.driven ? refine(scene, island, seconds, effort) : undefined;
  if (crush) {
    for (const { contacts, count } of island.rows) {
      for (const contact of contacts.slice(0, count)) contact?.unload();
    }
    replan(scene, forecast, island);
    return block(scene, forecast, crush.disc, crush.driver);
  }

  const needed = keepContacts(scene, island, seconds, effort.substeps);
  const calmSince = needed ? noteCalm(scene, island, until) : now;
  const fall = longestFall(island);
  const sleeps = !island.driven && now - calmSince >= Sleep.Falls * fall;
  for (let index = 1; index < island.slots.length; index++) {
    const slot = island.slots[index]!;
    if (!bodies.is(slot, Flag.Leaning)) continue;
    bodies.mark(slot, Flag.Crowded, crowd);
    if (!needed) release(scene, slot);
    else if (sleeps) sleep(scene, slot);
    else setPath(scene, island.movers, index * Mover.Size, slot, until);
  }
  replan(scene, forecast, island, needed && !sleeps ? seconds : 0);
}

/**
 * Plans the discs that the tick has given no path, and predicts for all.
 *
 * @param seconds how long the paths that it has given last
 */
function replan(scene: Scene, forecast: Forecast, { slots, movers }: Island, seconds = 0): void {
  const { bodies } = scene;
  const hasPath = (slot: number) => seconds > 0 && bodies.is(slot, Flag.Leaning);
  for (const slot of slots) if (bodies.isFree(slot) && !hasPath(slot)) scene.plan(slot);
  for (let index = 1; index < slots.length; index++) {
    const slot = slots[index]!;
    const at = index * Mover.Size;
    if (!bodies.isFree(slot)) continue;
    const safe = length(movers[at + Mover.Dx]!, movers[at + Mover.Dy]!) < movers[at + Mover.Reach]!;
    if (safe && hasPath(slot)) forecast.turnedSafely(slot);
    else forecast.turned(slot);
  }
}

function longestTick({ movers, slots }: Island): number {
  let least = Infinity;
  for (let at = Mover.Size; at < slots.length * Mover.Size; at += Mover.Size) {
    least = Math.min(least, movers[at + Mover.Fall]!);
  }
  return tickWithin(Tick.Falls * Math.sqrt(least));
}

function longestFall({ movers, slots }: Island): number {
  let most = 0;
  for (let at = Mover.Size; at < slots.length * Mover.Size; at += Mover.Size) {
    if (movers[at + Mover.InverseMass]! > 0) most = Math.max(most, movers[at + Mover.Fall]!);
  }
  return Math.sqrt(most);
}

/** The longest tick in which no contact slides far. A wall is flat however far. */
function periodOf(island: Island): number {
  const { movers } = island;
  let fastest = 0;
  for (const { values, ends, count } of island.rows) {
    for (let index = 0; index < count; index++) {
      if (ends[index * End.Size + End.SlotB]! < 0) continue;
      const row = index * Row.Size;
      const a = ends[index * End.Size + End.A]!;
      const b = ends[index * End.Size + End.B]!;
      const vx = movers[a + Mover.StartVx]! - movers[b + Mover.StartVx]!;
      const vy = movers[a + Mover.StartVy]! - movers[b + Mover.StartVy]!;
      const slide = Math.abs(vy * values[row + Row.NormalX]! - vx * values[row + Row.NormalY]!);
      if (slide > fastest * values[row + Row.Radius]!) fastest = slide / values[row + Row.Radius]!;
    }
  }
  const longest = longestTick(island);
  return tickWithin(Math.max(Math.min(longest, Tick.Slide / fastest), Tick.Shortest * longest));
}

/** A small island is solved until nothing changes. A crowd has one pass in each substep. */
function effortFor(island: Island, seconds: number, crowd: boolean): Effort {
  let load = 0;
  for (const { values, contacts, count } of island.rows) {
    for (let index = 0; index < count; index++) {
      load = Math.max(load, (contacts[index]?.load ?? 0) / values[index * Row.Size + Row.Radius]!);
    }
  }
  const needed = Math.floor(seconds * Math.sqrt(load / Tick.Squeeze)) + 1;
  return crowd
    ? {
        substeps: Math.min(Math.max(needed, CROWD_SUBSTEPS), CROWD_MOST),
        passes: 1,
        clearings: CLEARINGS,
        slop: Crowd.Slop,
      }
    : {
        substeps: Math.min(Math.max(needed, island.discs > 1 ? 2 : 1), 16),
        passes: 24,
        clearings: 8,
        slop: 0,
      };
}

/** Solves a tick ever more finely while discs sink in, as they do before a crush. Returns any crush. */
function refine(scene: Scene, island: Island, seconds: number, effort: Effort) {
  for (;;) {
    const crush = findCrush(scene, island, seconds, Crush.Excess);
    if (crush || !isStrained(island, Crush.Depth + 4 * effort.slop)) return crush;
    if (effort.substeps === MOST_SUBSTEPS) return findCrush(scene, island, seconds, 2);
    effort.substeps = Math.min(4 * effort.substeps, MOST_SUBSTEPS);
    effort.passes = Math.max(effort.passes, 4);
    solveTick(island, scene.forces, seconds, effort);
  }
}

/**
 * Stores the forces in the contacts, makes those that have begun, and reports them. Says whether the
 * island needs any: if not, its discs would do the same in flight.
 */
function keepContacts(scene: Scene, island: Island, seconds: number, substeps: number): boolean {
  const { movers } = island;
  let needed = false;
  for (const { values, ends, contacts, count } of island.rows) {
    for (let index = 0; index < count; index++) {
      const row = index * Row.Size;
      const a = ends[index * End.Size + End.A]!;
      const b = ends[index * End.Size + End.B]!;
      const disc = ends[index * End.Size + End.SlotA]!;
      const other = ends[index * End.Size + End.SlotB]!;
      const gap = values[row + Row.Gap]!;
      const radius = values[row + Row.Radius]!;
      const noise = Rounding.Gap * radius;
      // Clearing an overlap counts as the impulse that would have done it.
      const cleared = gap < -noise ? (-gap * values[row + Row.PushMass]!) / seconds : 0;
      const impulse = values[row + Row.Total]! > 0 ? values[row + Row.Total]! : cleared;
      let contact = contacts[index];
      if (!contact) {
        if (impulse === 0 && gap > noise && gapOf(movers, a, b, values, row) > noise) continue;
        contact = addContact(scene, disc, other);
      }
      if (contact.keptUntil === scene.now) contact.keptUntil += seconds / 2;
      const scale = substeps / (seconds * values[row + Row.PushMass]!);
      contact.load = values[row + Row.Push]! * scale;
      contact.friction = values[row + Row.Rub]! * scale;
      contact.rolling = values[row + Row.Brake]! * (contact.a === disc ? scale : -scale);
      needed ||=
        impulse > 0 || contact.keptUntil >= scene.now || drawsNear(movers, a, b, values, row);
      const news = contact.reportedAt < 0 ? impulse > 0 : values[row + Row.Bounce]! > 0;
      if (!news || contact.reportedAt === scene.now) continue;
      contact.reportedAt = scene.now;
      if (gap > Lasting.Gap * radius) contact.owed = impulse;
      else scene.pending.push(scene.describe(disc, other, impulse));
    }
  }
  return needed;
}

/** Whether the two are pulled together, as a disc is to the floor in a slow hop. */
function drawsNear(movers: Float64Array, a: number, b: number, values: Float64Array, row: number) {
  const gained = (axis: number) =>
    movers[a + Mover.Vx + axis]! -
    movers[a + Mover.StartVx + axis]! -
    (movers[b + Mover.Vx + axis]! - movers[b + Mover.StartVx + axis]!);
  return gained(0) * values[row + Row.NormalX]! + gained(1) * values[row + Row.NormalY]! < 0;
}

/** Returns the time since which all of an island has been slow enough to sleep. */
function noteCalm({ bodies, now }: Scene, { movers, slots }: Island, until: number): number {
  let latest = 0;
  for (let index = 1; index < slots.length; index++) {
    const slot = slots[index]!;
    if (!bodies.is(slot, Flag.Leaning)) continue;
    const at = index * Mover.Size;
    const speed = Math.max(
      length(movers[at + Mover.Vx]!, movers[at + Mover.Vy]!),
      length(movers[at + Mover.Dx]!, movers[at + Mover.Dy]!) / (until - now),
      length(movers[at + Mover.RollX]!, movers[at + Mover.RollY]!),
      Math.abs(movers[at + Mover.Rim]!),
    );
    const radiiAFall =
      speed * movers[at + Mover.InverseRadius]! * Math.sqrt(movers[at + Mover.Fall]!);
    if (radiiAFall > Sleep.Speed) bodies.setDetail(slot, Detail.CalmSince, until);
    latest = Math.max(latest, bodies.detail(slot, Detail.CalmSince));
  }
  return latest;
}

function release({ bodies }: Scene, slot: number): void {
  for (const contact of bodies.contacts.of(slot)) bodies.contacts.remove(contact);
  bodies.setState(slot, 0);
}

function sleep({ bodies }: Scene, slot: number): void {
  bodies.setState(slot, Flag.Asleep);
  setVelocity(bodies.motion, slot, 0, 0);
  for (const field of [Detail.Spin, Detail.RollX, Detail.RollY]) bodies.setDetail(slot, field, 0);
}

function setPath(scene: Scene, movers: Float64Array, at: number, slot: number, until: number) {
  const { motion, details } = scene.bodies;
  const path = motionAt(slot);
  const more = detailsAt(slot);
  const { maxSpeed } = scene.forces;
  const vx = movers[at + Mover.Vx]!;
  const vy = movers[at + Mover.Vy]!;
  const kept = maxSpeed < Infinity ? Math.min(1, maxSpeed / length(vx, vy)) : 1;
  motion[path + Motion.Vx] = movers[at + Mover.Dx]! / (until - scene.now);
  motion[path + Motion.Vy] = movers[at + Mover.Dy]! / (until - scene.now);
  details[more + Detail.Until] = until;
  details[more + Detail.StartVx] = movers[at + Mover.StartVx]!;
  details[more + Detail.StartVy] = movers[at + Mover.StartVy]!;
  details[more + Detail.EndVx] = vx * kept;
  details[more + Detail.EndVy] = vy * kept;
  details[more + Detail.SpinUntil] = until;
  details[more + Detail.EndSpin] = movers[at + Mover.Rim]! / movers[at + Mover.Radius]!;
  details[more + Detail.EndRollX] = movers[at + Mover.RollX]!;
  details[more + Detail.EndRollY] = movers[at + Mover.RollY]!;
}
