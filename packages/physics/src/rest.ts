// Under gravity a disc that has come to rest sleeps: it has no path, and costs nothing.

import { hopTime, leastRebound, SUPPORT_GAP } from './forces.js';
import type { Forecast } from './forecast.js';
import { D, Is, M } from './layout.js';
import { neighbours } from './neighbours.js';
import { coordinate, setVelocity, speedAt } from './path.js';
import type { Scene } from './scene.js';

/** A disc is calm while it stays within this many radii of one place. */
const CALM_RADII = 0.05;
/** It may sleep once it has been calm for this many hops of the least rebound, or bounces. */
const CALM_HOPS = 6;
const CALM_BOUNCES = 30;
/** Or this many, if friction has stopped it. */
const GRIPPED_BOUNCES = 3;
/** After this many it only leans on what it meets, and its slow bounces wake nothing. */
const LEANING_BOUNCES = 8;
/** A speed is slow up to this many times that of the least rebound: it cannot rise out of the calm. */
const SLOW = 5;
/** A disc that is not squeezed sleeps at this share of slow: it bounces on while it can do so exactly. */
const LONE_SHARE = 1 / 4;
/** To fall asleep a disc must be nearer to its support than to stay so, or it could do both by turns. */
const LANDING_GAP = 0.02;
/** A disc that is deeper than this in something, in radii, climbs out before it sleeps. */
const SUNK = 1e-7;
/** A slope of less than this is level. */
const LEVEL = 1e-9;

/** Whether a speed is no more than the jostling of a disc, and of a body or wall that it lies on. */
export function isSlow({ bodies, forces }: Scene, disc: number, other: number, speed: number) {
  const free = other >= 0 && !bodies.is(other, Is.Fixed);
  const radius = Math.max(bodies.radius(disc), free ? bodies.radius(other) : 0);
  return speed <= SLOW * leastRebound(forces.gravity, radius);
}

const isStill = ({ bodies }: Scene, other: number) =>
  other < 0 || (bodies.is(other, Is.Fixed | Is.Asleep) && !bodies.is(other, Is.Driven));

/** Starts a body's calm afresh, where it is now. */
export function unsettle({ bodies, now }: Scene, slot: number): void {
  bodies.setDetail(slot, D.CalmX, coordinate(bodies.motion, slot, M.X, now));
  bodies.setDetail(slot, D.CalmY, coordinate(bodies.motion, slot, M.Y, now));
  bodies.setDetail(slot, D.CalmSince, now);
  bodies.setDetail(slot, D.CalmBounces, 0);
}

/** Counts a bounce of a body, and returns how many it has had within a distance of one place. */
export function countCalm(scene: Scene, slot: number, distance: number): number {
  const { bodies, now } = scene;
  const dx = coordinate(bodies.motion, slot, M.X, now) - bodies.detail(slot, D.CalmX);
  const dy = coordinate(bodies.motion, slot, M.Y, now) - bodies.detail(slot, D.CalmY);
  if (dx * dx + dy * dy > distance * distance) unsettle(scene, slot);
  else bodies.setDetail(slot, D.CalmBounces, bodies.detail(slot, D.CalmBounces) + 1);
  return bodies.detail(slot, D.CalmBounces);
}

/**
 * Whether these things could carry a disc's weight: one does within its cone of friction, or two do
 * from either side. One must be below the disc, so that no pile can hang from itself.
 */
function holds(scene: Scene, disc: number, supports: number[]): boolean {
  const { gravity, gravityX, gravityY } = scene.forces;
  // The steepest that each side can push: upwards over sideways.
  let left = -Infinity;
  let right = -Infinity;
  let below = false;
  for (const other of supports) {
    if (other >= 0 && scene.bodies.is(other, Is.Driven)) continue;
    const { normalX, normalY } = scene.measureNow(disc, other);
    const up = -(normalX * gravityX + normalY * gravityY) / gravity;
    const side = (normalX * gravityY - normalY * gravityX) / gravity;
    const friction = scene.friction(disc, other);
    const sideways = Math.abs(side) - friction * up;
    if (up > LEVEL) below = true;
    if (up > LEVEL && sideways <= LEVEL) return true;
    if (sideways <= 0) continue;
    const steepness = (up + friction * Math.abs(side)) / sideways;
    if (side > 0) left = Math.max(left, steepness);
    else right = Math.max(right, steepness);
  }
  return below && left + right > LEVEL;
}

const holdsStill = (scene: Scene, disc: number, supports: number[]) =>
  holds(
    scene,
    disc,
    supports.filter((other) => isStill(scene, other)),
  );

/** Has a sleeper's support checked after one hop, because some of it is awake and may leave. */
export function watch({ bodies, forces, now }: Scene, disc: number): void {
  const wait = hopTime(forces.gravity, bodies.radius(disc));
  bodies.setDetail(disc, D.Until, now + wait + now * Number.EPSILON);
}

/** Call after a disc's bounce, before it is predicted again. Puts it to sleep if it has come to rest. */
export function settle(scene: Scene, forecast: Forecast, disc: number, other: number): void {
  const { bodies, forces, now } = scene;
  const radius = bodies.radius(disc);
  const bounces = countCalm(scene, disc, CALM_RADII * radius);
  // A disc falls asleep as it lands on something still, so it lies exactly on that. But one that is
  // squeezed from all sides would bounce ever faster while it waited for those below it.
  const squeezed = bounces >= CALM_BOUNCES;
  if (bounces < GRIPPED_BOUNCES || !(squeezed || isStill(scene, other))) return;
  const calmTimes =
    (now - bodies.detail(disc, D.CalmSince)) / (CALM_HOPS * hopTime(forces.gravity, radius));
  const speed = speedAt(bodies.motion, disc, now) / (squeezed ? 1 : LONE_SHARE);
  if (!isSlow(scene, disc, other, speed)) return;
  if (!squeezed && calmTimes < 1 && !scene.gripped) return;
  if (!squeezed && scene.measureNow(disc, other).gap < -SUNK * radius) return;
  sleepIfHeld(scene, forecast, disc);
}

/** Puts an anchored disc to sleep if what it touches could carry it, and says whether it did. */
export function sleepIfHeld(scene: Scene, forecast: Forecast, disc: number): boolean {
  const supports = neighbours(scene, forecast, disc, LANDING_GAP);
  if (!holds(scene, disc, supports)) return false;
  fallAsleep(scene, disc);
  if (!holdsStill(scene, disc, supports)) watch(scene, disc);
  return true;
}

/** For a disc that is anchored. */
export function fallAsleep(scene: Scene, disc: number): void {
  const { bodies } = scene;
  bodies.mark(disc, Is.Asleep, true);
  setVelocity(bodies.motion, disc, 0, 0);
  scene.plan(disc);
  bodies.setDetail(disc, D.Until, Infinity);
}

/** Wakes a sleeper where it lies. The caller predicts it again. */
export function wake(scene: Scene, disc: number): void {
  scene.anchor(disc);
  scene.bodies.mark(disc, Is.Asleep, false);
  scene.plan(disc);
  unsettle(scene, disc);
  // If it woke all that it leans on, and they did too, a pile would never sleep.
  scene.bodies.setDetail(disc, D.CalmBounces, LEANING_BOUNCES);
}

/** Whether a sleeper notices a hit by a disc or a driven body. */
export function disturbs(scene: Scene, sleeper: number, hitter: number): boolean {
  const { bodies } = scene;
  if (bodies.is(hitter, Is.Fixed) || bodies.detail(hitter, D.CalmBounces) < LEANING_BOUNCES) {
    return true;
  }
  return !isSlow(scene, sleeper, hitter, speedAt(bodies.motion, hitter, scene.now));
}

/** Wakes a sleeper that is hit. Those that lie on it sleep on until it has really gone. */
export function wakeByHit(scene: Scene, forecast: Forecast, disc: number): void {
  const { bodies } = scene;
  wake(scene, disc);
  for (const other of sleepersNear(scene, forecast, disc)) {
    if (bodies.detail(other, D.Until) < Infinity) continue;
    watch(scene, other);
    forecast.refresh(other);
  }
}

export function sleepersNear(scene: Scene, forecast: Forecast, slot: number): number[] {
  return neighbours(scene, forecast, slot, SUPPORT_GAP).filter(
    (other) => other >= 0 && scene.bodies.is(other, Is.Asleep),
  );
}

/** Wakes those of some discs that nothing still holds up, and then those that they held. */
export function wakeUnsupported(scene: Scene, forecast: Forecast, discs: number[]): void {
  const { bodies } = scene;
  for (let disc = discs.pop(); disc !== undefined; disc = discs.pop()) {
    if (!bodies.is(disc, Is.Asleep)) continue;
    const supports = neighbours(scene, forecast, disc, SUPPORT_GAP);
    if (holdsStill(scene, disc, supports)) continue;
    wake(scene, disc);
    forecast.turned(disc);
    for (const other of supports) if (other >= 0) discs.push(other);
  }
}

/** The check that `watch` asked for. */
export function checkSupport(scene: Scene, forecast: Forecast, disc: number): void {
  const supports = neighbours(scene, forecast, disc, SUPPORT_GAP);
  if (holdsStill(scene, disc, supports)) scene.bodies.setDetail(disc, D.Until, Infinity);
  else if (holds(scene, disc, supports)) watch(scene, disc);
  else wakeUnsupported(scene, forecast, [disc]);
  if (scene.bodies.is(disc, Is.Asleep)) forecast.refresh(disc);
}
