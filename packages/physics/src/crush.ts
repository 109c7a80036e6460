// A driven body cannot be slowed by a bounce, so it must be stopped before it crushes a disc.

import {
  type Cluster,
  commit,
  dropNoise,
  energyAt,
  fastest,
  gatherCluster,
  hasChanged,
  MOST_DISCS,
  rewind,
  speedOf,
} from './cluster.js';
import { CRUSH_GAP, hopTime, MOST_GAIN } from './forces.js';
import type { Forecast } from './forecast.js';
import { solve } from './impulses.js';
import { D, Is, M, motionAt } from './layout.js';
import { setVelocity, speedAt } from './path.js';
import { countCalm } from './rest.js';
import type { Scene } from './scene.js';

/** A disc that needs nearly all the speed that it may be given would take too long to get out. */
const SPARE_SPEED = 0.9;
/** A body that gives this many pushes while it moves so few radii is stuck, as friction can make it. */
const STALL_PUSHES = 300;
const STALL_RADII = 1e-3;

/** How fast a driven body moves towards a disc. */
function pushOf(scene: Scene, disc: number, driver: number): number {
  const { motion } = scene.bodies;
  const { normalX, normalY } = scene.measureNow(disc, driver);
  return motion[motionAt(driver) + M.Vx]! * normalX + motion[motionAt(driver) + M.Vy]! * normalY;
}

/** Whether a driven body moves towards a disc faster than any disc may flee. */
export const outruns = (scene: Scene, disc: number, driver: number): boolean =>
  pushOf(scene, disc, driver) > scene.forces.maxSpeed;

/** Stops a driven body where it is. */
export function halt(scene: Scene, forecast: Forecast, driver: number): void {
  forecast.leave(driver);
  scene.anchor(driver);
  setVelocity(scene.bodies.motion, driver, 0, 0);
  scene.bodies.mark(driver, Is.Driven, false);
  forecast.enter(driver);
}

/** Call when a driven body meets a disc. If the disc has no way out, stops both and says so. */
export function stopCrush(scene: Scene, forecast: Forecast, disc: number, driver: number): boolean {
  const { bodies, forces, now } = scene;
  const push = pushOf(scene, disc, driver);
  if (push <= 0) return false;
  const radius = bodies.radius(disc);
  const pushes = countCalm(scene, driver, STALL_RADII * radius);
  // A slow lift also gives many pushes in one place, but it takes its time.
  const elapsed = now - bodies.detail(driver, D.CalmSince);
  const hops = forces.curved ? elapsed / hopTime(forces.gravity + forces.deceleration, radius) : 0;
  const stalled = pushes > STALL_PUSHES * (1 + 100 * hops);
  if (!stalled && push <= 1e-9 * speedAt(bodies.motion, driver, now)) return false;
  const freePushes = bodies.detail(driver, D.FreePushes);
  if (freePushes > 0 && !stalled) {
    bodies.setDetail(driver, D.FreePushes, freePushes - 1);
    return false;
  }
  const limits = { radii: CRUSH_GAP, overlaps: true, mostDiscs: MOST_DISCS };
  const cluster = gatherCluster(scene, forecast, disc, limits);
  // A look at a large load is paid for by as many pushes without one.
  bodies.setDetail(driver, D.FreePushes, cluster.discs.length - 1);
  if (!stalled && hasWayOut(cluster, forces.maxSpeed)) return false;

  const pushers = new Map([[driver, disc]]);
  for (const { a, b, x, y } of cluster.touches) {
    const pushing = b.inverseMass === 0 && b.vx * x + b.vy * y > 1e-9 * speedOf(b);
    if (pushing && !pushers.has(b.slot)) pushers.set(b.slot, a.slot);
  }
  for (const [pusher, pushed] of pushers) {
    const impulse = bodies.detail(pushed, D.Mass) * pushOf(scene, pushed, pusher);
    scene.pending.unshift({ ...scene.describe(pushed, pusher, impulse), blocked: true });
    halt(scene, forecast, pusher);
  }
  stopRattling(scene, forecast, cluster);
  return true;
}

/** Whether the discs could make way, at speeds that they may be given. */
function hasWayOut({ discs, obstacles, touches }: Cluster, maxSpeed: number): boolean {
  if (obstacles.length < 2) return true;
  const drive = fastest(obstacles);
  const most = Math.min(SPARE_SPEED * MOST_GAIN * drive, Math.max(maxSpeed, drive));
  for (const disc of discs) disc.vx = disc.vy = 0;
  const outcome = solve(touches, 0, energyAt(discs, 2 * most));
  return outcome === 'unfinished' || (outcome === 'solved' && fastest(discs) <= most * (1 + 1e-9));
}

/** Elastic discs would bounce for ever in the gap that is left, so they keep only their sliding. */
function stopRattling(scene: Scene, forecast: Forecast, cluster: Cluster): void {
  const { discs, obstacles, touches } = cluster;
  rewind(discs);
  for (const obstacle of obstacles) obstacle.vx = obstacle.vy = 0;
  const speed = fastest(discs);
  const solved = solve(touches, 0, 2 * energyAt(discs, speed)) === 'solved';
  // In a crowd, what one disc keeps it soon hands to those that have no room.
  if (!solved || discs.length > 1) for (const disc of discs) disc.vx = disc.vy = 0;
  dropNoise(discs, speed);
  for (const disc of discs) {
    if (!hasChanged(disc) || scene.bodies.is(disc.slot, Is.Asleep)) continue;
    commit(scene, disc);
    forecast.turned(disc.slot);
  }
}
