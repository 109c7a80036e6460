// Finds out whether a collision is one of several at its instant, and if so carries them all out.

import { collapsing } from './bounce.js';
import {
  type Cluster,
  commit,
  fastest,
  gatherCluster,
  hasChanged,
  MOST_DISCS,
  speedOf,
  type Touch,
} from './cluster.js';
import { length, MOST_GAIN } from './forces.js';
import type { Forecast } from './forecast.js';
import { type Hit, solveImpact } from './impact.js';
import { D, Is, M, motionAt, Side } from './layout.js';
import { coordinate } from './path.js';
import { isSlow, unsettle, wakeByHit } from './rest.js';
import type { Scene } from './scene.js';

/** Bodies touch if their gap is within this share of their coordinates: it is rounding error. */
const ROUNDING = 1e-12;
/** But never if it is more than this many radii. */
const WIDEST_GAP = 1e-6;
const FIRST_DISCS = 16;

/**
 * Whether a disc may touch anything but its partner. Every collision asks, so this only compares
 * the circles around the bodies.
 */
export function mayTouchMore(scene: Scene, forecast: Forecast, disc: number, partner: number) {
  const { motion } = scene.bodies;
  const { lines } = scene.walls;
  const { now } = scene;
  const x = coordinate(motion, disc, M.X, now);
  const y = coordinate(motion, disc, M.Y, now);
  const radius = motion[motionAt(disc) + M.Radius]! * (1 + 2 * WIDEST_GAP);
  if (x - radius < lines[0]! && partner !== Side.Left) return true;
  if (x + radius > lines[1]! && partner !== Side.Right) return true;
  if (y - radius < lines[2]! && partner !== Side.Top) return true;
  if (y + radius > lines[3]! && partner !== Side.Bottom) return true;
  const count = forecast.near(disc);
  for (let index = 0; index < count; index++) {
    const other = forecast.found[index]!;
    if (other === disc || other === partner) continue;
    const dx = x - coordinate(motion, other, M.X, now);
    const dy = y - coordinate(motion, other, M.Y, now);
    const reach = radius + motion[motionAt(other) + M.Radius]!;
    if (dx * dx + dy * dy < reach * reach && touches(scene, disc, other)) return true;
  }
  return false;
}

function touches(scene: Scene, disc: number, other: number): boolean {
  const { gap } = scene.measureNow(disc, other);
  return Math.abs(gap) <= 2 * WIDEST_GAP * scene.bodies.radius(disc);
}

/** False means that the collision is to be a bounce of the two alone, and nothing has changed. */
export function collideTogether(scene: Scene, forecast: Forecast, disc: number, other: number) {
  const { bodies, now } = scene;
  if (scene.pairwiseAt === now) return false;
  const contact = scene.measureNow(disc, other);
  const closing = contact.closingSpeed();
  const speed = Math.sqrt(contact.speeds);
  if (closing <= 1e-9 * speed || isSlow(scene, disc, other, closing)) return false;
  const elastic = collapsing(scene, disc, other, closing / contact.reach);
  const materials = {
    restitution: ({ a, b }: Touch) => (elastic ? 1 : scene.restitution(a.slot, b.slot)),
    friction: ({ a, b }: Touch) => scene.friction(a.slot, b.slot),
  };
  const radius = bodies.radius(disc);
  const x = coordinate(bodies.motion, disc, M.X, now);
  const y = coordinate(bodies.motion, disc, M.Y, now);
  // The clock's own rounding shifts a contact too.
  const extent = length(x, y) + radius + 1e-3 * speed * now;
  const radii = Math.min(WIDEST_GAP, (ROUNDING * extent) / radius);
  const isSeed = ({ a, b }: Touch) => a.slot === disc && b.slot === other;

  // The cluster grows only while the impact reaches its edge, so a large one costs nothing unhit.
  for (let mostDiscs = FIRST_DISCS; mostDiscs <= MOST_DISCS; mostDiscs *= 4) {
    const cluster = gatherCluster(scene, forecast, disc, { radii, overlaps: false, mostDiscs });
    const { discs, obstacles, fringe } = cluster;
    if (cluster.touches.length < 2 || !cluster.touches.some(isSeed)) return false;
    // Walls are square to each other, so one disc can take them in turn.
    if (discs.length === 1 && obstacles.every(({ slot }) => slot < 0)) return false;
    const before = fastest(discs);
    const hits = solveImpact(cluster, materials);
    if (!hits) break;
    const drive = fastest(obstacles);
    if (drive > 0 && fastest(discs) > Math.max(MOST_GAIN * drive, before)) break;
    if (hits.every(({ touch }) => isSeed(touch))) return false;
    if (hits.some(({ touch }) => fringe.includes(touch.b))) continue;
    carryOut(scene, forecast, cluster, hits, other);
    // A limit on speed can leave contacts closing, and only a bounce of two can mend that.
    if (fastest(discs) > scene.forces.maxSpeed) scene.pairwiseAt = now;
    return true;
  }
  scene.pairwiseAt = now;
  return false;
}

function carryOut(scene: Scene, forecast: Forecast, cluster: Cluster, hits: Hit[], other: number) {
  const { bodies } = scene;
  const moved = cluster.discs.filter((disc, index) => {
    if (!hasChanged(disc)) return false;
    if (!bodies.is(disc.slot, Is.Asleep) || index === 0 || disc.slot === other) return true;
    // A sleeper that only passes a blow on to the ground sleeps through it.
    return !isSlow(scene, disc.slot, Side.None, 10 * speedOf(disc));
  });
  for (const disc of moved) {
    if (bodies.is(disc.slot, Is.Asleep)) wakeByHit(scene, forecast, disc.slot);
    else if (scene.forces.gravity > 0) unsettle(scene, disc.slot);
    commit(scene, disc);
    bodies.setDetail(disc.slot, D.BouncedAt, scene.now);
    forecast.turned(disc.slot);
  }
  scene.pending = hits
    .map(({ touch, impulse }) =>
      scene.describe(touch.a.slot, touch.b.slot, impulse * cluster.unitMass),
    )
    .reverse();
}
