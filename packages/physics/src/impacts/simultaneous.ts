// Finds out whether a collision is one of several at its instant, and if so carries them all out.

import { length } from '../bodies/forces.js';
import { Detail, Flag, Motion, motionAt, Side } from '../bodies/layout.js';
import { coordinate } from '../bodies/path.js';
import type { Scene } from '../bodies/scene.js';
import { distanceTo } from '../bodies/walls.js';
import type { Forecast } from '../prediction/forecast.js';
import { Flight, Instant, Rounding } from '../tolerances.js';
import { collapsing } from './bounce.js';
import { commit, fastest, gatherCluster, hasChanged, type Normal } from './cluster.js';
import { solveImpact } from './impact.js';

const FIRST_DISCS = 16;

/** The momentum that changed hands between a free disc and a body or wall. */
export interface Blow {
  disc: number;
  other: number;
  impulse: number;
}

/**
 * Whether a disc may touch anything but its partner. Every collision asks, so this only compares
 * the circles around the bodies.
 */
function mayTouchMore(scene: Scene, forecast: Forecast, disc: number, partner: number): boolean {
  const { bodies, now } = scene;
  if (bodies.is(disc, Flag.Supported)) return true;
  const { motion } = bodies;
  const x = coordinate(motion, disc, Motion.X, now);
  const y = coordinate(motion, disc, Motion.Y, now);
  const margin = 2 * Rounding.Gap * bodies.radius(disc);
  const radius = bodies.radius(disc) + margin;
  for (let side: number = Side.Left; side < 0; side++) {
    if (side !== partner && distanceTo(scene.walls, side, x, y) < radius) return true;
  }
  const count = forecast.near(disc);
  for (let index = 0; index < count; index++) {
    const other = forecast.found[index]!;
    if (other === disc || other === partner) continue;
    const dx = x - coordinate(motion, other, Motion.X, now);
    const dy = y - coordinate(motion, other, Motion.Y, now);
    const reach = radius + motion[motionAt(other) + Motion.Radius]!;
    if (dx * dx + dy * dy >= reach * reach) continue;
    if (Math.abs(scene.measureNow(disc, other).gap) <= margin) return true;
  }
  return false;
}

/**
 * Returns the blows of the impact, or none if it is of the two alone, and then nothing has changed.
 * Nor has it if the discs are `wedged`: no answer leaves all their contacts parting.
 */
export function collideTogether(
  scene: Scene,
  forecast: Forecast,
  disc: number,
  other: number,
): Blow[] | 'wedged' {
  const { bodies, now } = scene;
  if (scene.pairwiseAt === now) return [];
  const more =
    mayTouchMore(scene, forecast, disc, other) ||
    (bodies.isFree(other) && mayTouchMore(scene, forecast, other, disc));
  if (!more) return [];
  const pair = scene.measureNow(disc, other);
  const closing = pair.closingSpeed();
  const speed = Math.sqrt(pair.speeds);
  if (closing <= Rounding.Share * speed) return [];
  const elastic = collapsing(scene, disc, other, closing / pair.reach);
  const materials = {
    restitution: ({ a, b }: Normal) => (elastic ? 1 : scene.restitution(a.slot, b.slot)),
    friction: ({ a, b }: Normal) => scene.friction(a.slot, b.slot),
  };
  const radius = bodies.radius(disc);
  const x = coordinate(bodies.motion, disc, Motion.X, now);
  const y = coordinate(bodies.motion, disc, Motion.Y, now);
  // The clock's own rounding shifts a contact too.
  const extent = length(x, y) + radius + 1e-3 * speed * now;
  const radii = Math.min(Rounding.Gap, (Rounding.Digits * extent) / radius);
  const isSeed = ({ a, b }: Normal) => a.slot === disc && b.slot === other;

  // The cluster grows only while the impact reaches its edge, so a large one costs nothing unhit.
  for (let mostDiscs = FIRST_DISCS; mostDiscs <= Instant.MostDiscs; mostDiscs *= 4) {
    const cluster = gatherCluster(scene, forecast, disc, radii, mostDiscs);
    const { discs, obstacles, links, fringe, unitMass } = cluster;
    if (!links.some(isSeed)) return [];
    // Walls are square to each other, so one disc can take them in turn.
    if (discs.length === 1 && obstacles.every(({ slot }) => slot < 0)) return [];
    const before = fastest(discs);
    const hits = solveImpact(cluster, materials);
    const drive = fastest(obstacles);
    if (!hits || (drive > 0 && fastest(discs) > Math.max(Flight.MostGain * drive, before))) {
      scene.pairwiseAt = now;
      return 'wedged';
    }
    if (hits.every(({ link }) => isSeed(link))) return [];
    if (hits.some(({ link }) => fringe.includes(link.b))) continue;
    for (const member of discs.filter(hasChanged)) {
      commit(scene, member);
      bodies.setDetail(member.slot, Detail.BouncedAt, now);
      forecast.turned(member.slot);
    }
    // A limit on speed can leave contacts closing, and only a bounce of two can mend that.
    if (fastest(discs) > scene.forces.maxSpeed) scene.pairwiseAt = now;
    return hits.map(({ link, impulse }) => ({
      disc: link.a.slot,
      other: link.b.slot,
      impulse: impulse * unitMass,
    }));
  }
  scene.pairwiseAt = now;
  return [];
}
