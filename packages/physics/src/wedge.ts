// Discs that fill a gap exactly, such as a row from wall to wall, the foot of a tower or a ball under
// a paddle, have no room to rebound. They would bounce for ever with no time passing.

import { countBurst, countRattle } from './bursts.js';
import {
  type Cluster,
  commit,
  dropNoise,
  energyAt,
  fastest,
  gatherCluster,
  hasChanged,
  type Member,
  speedOf,
} from './cluster.js';
import { CRUSH_GAP, MOST_GAIN } from './forces.js';
import type { Forecast } from './forecast.js';
import { solve } from './impulses.js';
import { Is, Side } from './layout.js';
import { fallAsleep, isSlow, sleepIfHeld, watch } from './rest.js';
import type { Scene } from './scene.js';

/** If easing has failed this often, the discs lose all their speed. */
const MOST_TRIES = 3;
/** The discs within this many radii of each other are part of the wedge. */
const WEDGE_GAP = 1e-4;
/** A wedge is followed through so many. The cost of solving one grows faster than its size. */
const WEDGE_DISCS = 32;

/** Call before a bounce. True means that the disc was wedged, and is freed without one. */
export function easeWedge(scene: Scene, forecast: Forecast, disc: number, other: number): boolean {
  const { bodies, forces } = scene;
  if (bodies.is(disc, Is.Asleep)) {
    const awake = other >= 0 && !bodies.is(other, Is.Fixed | Is.Asleep);
    return awake && easeWedge(scene, forecast, other, disc);
  }
  const rattles = other >= 0 ? countRattle(scene, disc, other) : 0;
  const tries = Math.max(rattles, forces.curved ? countBurst(scene, disc, other) : 0);
  if (tries === 0) return false;
  const radii = rattles > 0 && bodies.is(other, Is.Steered) ? CRUSH_GAP : WEDGE_GAP;
  const limits = { radii, overlaps: true, mostDiscs: WEDGE_DISCS, immovable: Is.Fixed | Is.Asleep };
  const cluster = gatherCluster(scene, forecast, disc, limits);
  const eased = tries <= MOST_TRIES && stopClosing(cluster);
  if (!eased) stopDiscs(scene, forecast, cluster.discs);
  else if (forces.gravity > 0) sleepOrCoast(scene, forecast, cluster.discs);
  else for (const each of cluster.discs.filter(hasChanged)) steer(scene, forecast, each);
  return true;
}

/** Works out the least change that leaves no contact closing, and says whether there is one. */
function stopClosing({ discs, obstacles, touches }: Cluster): boolean {
  const speed = Math.max(fastest(discs), fastest(obstacles));
  const drive = fastest(obstacles);
  const most = drive > 0 ? Math.max(speed, MOST_GAIN * drive) : Infinity;
  const solved = solve(touches, 0, energyAt(discs, MOST_GAIN * speed)) === 'solved';
  dropNoise(discs, speed);
  return solved && fastest(discs) <= most;
}

function steer(scene: Scene, forecast: Forecast, disc: Member): void {
  commit(scene, disc);
  forecast.turned(disc.slot);
}

function stopDiscs(scene: Scene, forecast: Forecast, discs: Member[]): void {
  for (const disc of discs) {
    commit(scene, { ...disc, vx: 0, vy: 0 });
    if (scene.forces.gravity > 0) {
      // Those that nothing holds up wake again after a hop.
      fallAsleep(scene, disc.slot);
      watch(scene, disc.slot);
    }
    forecast.turned(disc.slot);
  }
}

/** Gravity would press the discs straight back into their contacts, so they sleep or coast. */
function sleepOrCoast(scene: Scene, forecast: Forecast, discs: Member[]): void {
  const calm = discs.every((disc) => isSlow(scene, disc.slot, Side.None, speedOf(disc)));
  for (const disc of discs) {
    commit(scene, disc);
    if (!(calm && sleepIfHeld(scene, forecast, disc.slot))) {
      scene.bodies.mark(disc.slot, Is.Coasting, true);
      scene.plan(disc.slot);
    }
    forecast.turned(disc.slot);
  }
}
