// A driven body cannot be slowed by a force, so it must be stopped before it crushes a disc.

import { partnerIn } from '../bodies/contact-graph.js';
import { length } from '../bodies/forces.js';
import { Detail, Flag, Motion, motionAt } from '../bodies/layout.js';
import { setVelocity } from '../bodies/path.js';
import type { Scene } from '../bodies/scene.js';
import type { Forecast } from '../prediction/forecast.js';
import { Crowd, Crush, Lasting, Rounding, Tick } from '../tolerances.js';
import type { Effort } from './effort.js';
import type { Island } from './island.js';
import { gapOf, solveTick } from './solver.js';
import { End, Mover, Row, startSpeed } from './tables.js';

/** How fast a body moves towards a disc, or 0 if it does not. */
export function pushOf(scene: Scene, disc: number, other: number): number {
  if (other < 0 || !scene.bodies.is(other, Flag.Driven)) return 0;
  const vx = scene.bodies.motion[motionAt(other) + Motion.Vx]!;
  const vy = scene.bodies.motion[motionAt(other) + Motion.Vy]!;
  const { normalX, normalY } = scene.measureNow(disc, other);
  const push = vx * normalX + vy * normalY;
  return push > Rounding.Share * length(vx, vy) ? push : 0;
}

/** Stops a driven body where it is, and reports the disc that is in its way. */
export function block(scene: Scene, forecast: Forecast, disc: number, driver: number): void {
  const { bodies } = scene;
  const impulse = bodies.detail(disc, Detail.Mass) * pushOf(scene, disc, driver);
  scene.pending.push({ ...scene.describe(disc, driver, impulse), blocked: true });
  forecast.leave(driver);
  scene.anchor(driver);
  setVelocity(bodies.motion, driver, 0, 0);
  bodies.mark(driver, Flag.Driven, false);
  for (const contact of bodies.contacts.of(driver)) scene.rouse(partnerIn(contact, driver));
  forecast.enter(driver);
}

const MOST_SUBSTEPS = 64;

/**
 * For a solved tick of an island with a driven body. Solves it ever more finely while discs sink into
 * each other, as they do before a crush, and returns the crush if there is one.
 */
export function solveDriven(island: Island, seconds: number, effort: Effort) {
  let crush = findCrush(island, seconds, Crush.Excess);
  const depth = island.discs > Crowd.Discs ? Lasting.Gap : Tick.Slop;
  while (!crush && isStrained(island, depth)) {
    if (effort.substeps === MOST_SUBSTEPS) {
      crush = findCrush(island, seconds, Crush.StrainedExcess);
      break;
    }
    effort.substeps = Math.min(4 * effort.substeps, MOST_SUBSTEPS);
    effort.passes = Math.max(effort.passes, 4);
    solveTick(island, seconds, effort);
    crush = findCrush(island, seconds, Crush.Excess);
  }
  if (!crush) return undefined;
  // The forces that have built up would throw the discs apart.
  for (const { contacts, count } of island.rows) {
    for (const contact of contacts.slice(0, count)) contact?.unload();
  }
  return crush;
}

/** Whether the solved tick has left any two sunk into each other, and deeper than it found them. */
function isStrained({ movers, rows }: Island, radii: number): boolean {
  return rows.some(({ values, ends, count }) => {
    for (let index = 0; index < count; index++) {
      const row = index * Row.Size;
      const a = ends[index * End.Size + End.A]!;
      const gap = gapOf(movers, a, ends[index * End.Size + End.B]!, values, row);
      if (gap < Math.min(values[row + Row.Gap]!, -radii * values[row + Row.Radius]!)) return true;
    }
    return false;
  });
}

/**
 * After a tick is solved, finds a driven body whose contacts cannot give way, and a disc in its way.
 * The force in such a contact grows without bound, whether the discs are held by shape or by friction.
 *
 * @param excess how many times the impulse that would carry the whole island along is too much
 */
function findCrush(island: Island, seconds: number, excess: number) {
  const { scene, movers, slots } = island;
  let mass = 0;
  let momentum = 0;
  for (let at: number = Mover.Size; at < slots.length * Mover.Size; at += Mover.Size) {
    if (movers[at + Mover.InverseMass] === 0) continue;
    const speed = startSpeed(movers, at);
    const gained = seconds * movers[at + Mover.Pace]!;
    mass += 1 / movers[at + Mover.InverseMass]!;
    momentum += (speed + gained) / movers[at + Mover.InverseMass]!;
  }
  const { values, ends, count } = island.rows[1];
  const impulses = new Map<number, number>();
  for (let index = 0; index < count; index++) {
    const disc = ends[index * End.Size + End.SlotA]!;
    const driver = ends[index * End.Size + End.SlotB]!;
    const push = pushOf(scene, disc, driver);
    if (push === 0) continue;
    const impulse = (impulses.get(driver) ?? 0) + values[index * Row.Size + Row.Total]!;
    impulses.set(driver, impulse);
    const outruns = push > scene.forces.maxSpeed;
    if (outruns || impulse > excess * (mass * push + momentum)) return { disc, driver };
  }
  return undefined;
}
