// In a crowd, an event for each new contact would cost more than the tick. So a disc is given rows for
// all that it could reach within the tick, and needs no prediction unless it comes farther.

import { length } from '../bodies/forces.js';
import { Flag, Motion, Side } from '../bodies/layout.js';
import { coordinate, pathVelocity } from '../bodies/path.js';
import { distanceTo } from '../bodies/walls.js';
import type { Forecast } from '../prediction/forecast.js';
import { Crowd, Lasting } from '../tolerances.js';
import type { Island } from './island.js';
import { End, Mover, startSpeed } from './tables.js';

/** Adds the discs and the rows of the contacts that may begin within so many seconds. */
export function widen(island: Island, forecast: Forecast, seconds: number): void {
  const { scene, slots } = island;
  const { bodies } = scene;
  let measured = 1;

  /** A disc's reach leaves it room to be pushed. */
  function measureReaches(): void {
    const { movers } = island;
    for (; measured < slots.length; measured++) {
      const at = measured * Mover.Size;
      const speed = startSpeed(movers, at);
      const radius = movers[at + Mover.Radius]!;
      const reach = 2 * (Lasting.Gap * radius + speed * seconds);
      movers[at + Mover.Reach] = Math.min(reach, Crowd.Skin * radius);
    }
  }

  measureReaches();
  for (let index = 1; index < slots.length; index++) {
    const disc = slots[index]!;
    if (!bodies.is(disc, Flag.Leaning)) continue;
    const a = index * Mover.Size;
    for (const other of findNear(island, forecast, disc, seconds)) {
      const b = island.gather(other);
      measureReaches();
      if (bodies.is(other, Flag.Leaning | Flag.Fixed)) island.speculate(a, disc, b, other);
      else island.movers[a + Mover.Safe] = 0;
    }
    addWalls(island, a, disc);
  }
}

function addWalls(island: Island, a: number, disc: number): void {
  const { scene, movers } = island;
  const x = movers[a + Mover.X]!;
  const y = movers[a + Mover.Y]!;
  const margin = movers[a + Mover.Radius]! + movers[a + Mover.Reach]!;
  for (let side: number = Side.Left; side < 0; side++) {
    if (distanceTo(scene.walls, side, x, y) >= margin || !scene.blocks(disc, side)) continue;
    if (!scene.bodies.contacts.between(disc, side)) island.speculate(a, disc, 0, side);
  }
}

/**
 * The bodies that a disc may need a new row for, in order. Sets how far it is safe. A pair of the
 * island's discs is left to the earlier.
 */
function findNear(island: Island, forecast: Forecast, disc: number, seconds: number): number[] {
  const { scene, movers, places } = island;
  const { flags } = scene.bodies;
  const { found } = forecast;
  const a = places[disc]!;
  const x = movers[a + Mover.X]!;
  const y = movers[a + Mover.Y]!;
  const reach = movers[a + Mover.Radius]! + movers[a + Mover.Reach]!;
  let safe = true;
  let kept = 0;
  const count = forecast.near(disc);
  for (let index = 0; index < count; index++) {
    const other = found[index]!;
    const b = places[other]!;
    found[kept] = other;
    if (b > 0 && flags[other]! & Flag.Leaning) {
      const dx = x - movers[b + Mover.X]!;
      const dy = y - movers[b + Mover.Y]!;
      const widest = reach + movers[b + Mover.Radius]! + movers[b + Mover.Reach]!;
      // With no branch, which a processor could not guess.
      kept += +(dx * dx + dy * dy < widest * widest) & +(b > a);
    } else {
      const standing = standingOf(island, disc, other, seconds);
      if (standing === Standing.Near) kept++;
      else if (standing === Standing.Passing) safe = false;
    }
  }
  // A little is left for rounding.
  movers[a + Mover.Safe] = safe ? 0.99 * movers[a + Mover.Reach]! : 0;

  // Its rows tell its contacts, and lie closer in memory.
  const { ends } = island.rows[0];
  const first = movers[a + Mover.FirstRow]! | 0;
  const end = movers[a + Mover.EndRow]! | 0;
  const near: number[] = [];
  for (let index = 0; index < kept; index++) {
    const other = found[index]!;
    let known = 0;
    for (let row = first; row < end; row++) known |= +(ends[row * End.Size + End.SlotB] === other);
    if (known || (flags[other]! & Flag.Fixed && scene.bodies.contacts.between(disc, other)))
      continue;
    if (scene.blocks(disc, other) && !near.includes(other)) near.push(other);
  }
  return near.sort((p, q) => p - q);
}

/** What a body that is not one of the island's leaning discs is to one that is. */
const enum Standing {
  Far,
  /** It is still, or it leans, and could be reached. */
  Near,
  /** It could be met, and only a prediction can tell. */
  Passing,
}

function standingOf(island: Island, disc: number, other: number, seconds: number): Standing {
  const { scene, movers } = island;
  const { bodies, now } = scene;
  const { motion } = bodies;
  const a = island.places[disc]!;
  const dx = movers[a + Mover.X]! - coordinate(motion, other, Motion.X, now);
  const dy = movers[a + Mover.Y]! - coordinate(motion, other, Motion.Y, now);
  const reach = (movers[a + Mover.Radius]! + bodies.radius(other)) * (1 + Crowd.Skin);
  const room = length(dx, dy) - reach;
  const joins =
    bodies.is(other, Flag.Supported | Flag.Fixed) && !bodies.is(other, Flag.Sensor | Flag.Driven);
  if (joins && room < 0) return Standing.Near;
  const vx = pathVelocity(motion, other, Motion.X, now);
  const vy = pathVelocity(motion, other, Motion.Y, now);
  // The tick may be up to half as long again. A path that ends sooner is predicted anew.
  const flight = 1.5 * seconds * (length(vx, vy) + scene.pull(other) * seconds);
  return room <= flight && scene.mayMeet(disc, other) ? Standing.Passing : Standing.Far;
}
