// Moves the leaning discs on, an island at a time. A tick looks ahead: it gives each disc a straight
// path to where it will be at the next one, so flying discs and callers see paths as ever.

import { Detail, Flag } from '../bodies/layout.js';
import type { Scene } from '../bodies/scene.js';
import type { Forecast } from '../prediction/forecast.js';
import { Crowd, Sleep, Tick } from '../tolerances.js';
import { widen } from './crowd.js';
import { block, solveDriven } from './crush.js';
import { effortFor } from './effort.js';
import { Island } from './island.js';
import { keepContacts, release, setPaths, sleep, speedsUp } from './outcome.js';
import { tickWithin } from './scale.js';
import { solveTick } from './solver.js';
import { Mover } from './tables.js';

/** Runs the ticks of a scene. */
export class Ticker {
  /** No path that a tick has given ends before this, so until then only roused discs can be due. */
  #nextRound = 0;
  readonly #island: Island;

  constructor(scene: Scene) {
    this.#island = new Island(scene);
  }

  /** Makes the next tick look at every leaning disc. Call when slots change. */
  forget(): void {
    this.#nextRound = 0;
  }

  /** Ticks each island that has a disc whose path has ended, in the order of slots. */
  tick(forecast: Forecast): void {
    const { scene } = this.#island;
    const { bodies, now } = scene;
    const round = now >= this.#nextRound;
    const slots = round ? bodies.leaners() : scene.roused.sort((a, b) => a - b);
    let next = round ? Infinity : this.#nextRound;
    scene.roused = [];
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index]!;
      if (!bodies.is(slot, Flag.Leaning)) continue;
      const until = bodies.detail(slot, Detail.Until);
      next = Math.min(next, until > now ? until : tickIsland(scene, forecast, this.#island, slot));
      if (scene.roused.length === 0) continue;
      // A blocked body has roused discs, which may come earlier in the order. So all start again.
      this.forget();
      return;
    }
    this.#nextRound = next;
    scene.nextTick = next;
  }
}

/** Returns when the paths that it gives end, or Infinity if it gives none. */
function tickIsland(scene: Scene, forecast: Forecast, island: Island, seed: number): number {
  const { now } = scene;
  island.clear();
  island.gather(seed);
  if (island.flags & Flag.Crowded || island.discs > Crowd.Discs) {
    widen(island, forecast, periodOf(island));
  }
  // What has joined may have shortened it. A tick that starts between two is never very short, so no
  // force is worked out from an instant.
  const period = periodOf(island);
  const until = Math.floor(now / period + 1.5) * period;
  const effort = effortFor(island, until - now);
  const driven = (island.flags & Flag.Driven) !== 0;
  solveTick(island, until - now, effort);
  const crush = driven ? solveDriven(island, until - now, effort) : undefined;
  if (crush) {
    replan(island, forecast);
    block(scene, forecast, crush.disc, crush.driver);
  } else if (!keepContacts(island, until - now, effort.substeps)) {
    release(island);
    replan(island, forecast);
  } else if (maySleep(island, now - setPaths(island, until))) {
    sleep(island);
    replan(island, forecast);
  } else {
    predict(island, forecast);
    return until;
  }
  return Infinity;
}

function maySleep(island: Island, calmSeconds: number): boolean {
  const calm = calmSeconds >= Sleep.Falls * Math.sqrt(island.slowest);
  return calm && !(island.flags & Flag.Driven) && !speedsUp(island);
}

/** The longest tick in which no contact slides far, and which the clock can tell from an instant. */
function periodOf({ scene, quickest, slide }: Island): number {
  const longest = Tick.Falls * Math.sqrt(quickest);
  const least = Math.max(Tick.Shortest * longest, 16 * Number.EPSILON * scene.now);
  return tickWithin(Math.max(Math.min(longest, Tick.Slide / slide), least));
}

/** For an island that has not been given paths. */
function replan(island: Island, forecast: Forecast): void {
  const { scene, slots } = island;
  const discs = slots.filter((slot) => scene.bodies.isFree(slot));
  for (const slot of discs) scene.plan(slot);
  for (const slot of discs) forecast.turned(slot);
}

function predict({ slots, movers }: Island, forecast: Forecast): void {
  for (let index = 1; index < slots.length; index++) {
    const at = index * Mover.Size;
    if (movers[at + Mover.InverseMass] === 0) continue;
    const dx = movers[at + Mover.Dx]!;
    const dy = movers[at + Mover.Dy]!;
    const safe = movers[at + Mover.Safe]!;
    if (dx * dx + dy * dy < safe * safe) forecast.turnedSafely(slots[index]!);
    else forecast.turned(slots[index]!);
  }
}
