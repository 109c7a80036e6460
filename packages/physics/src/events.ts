// What happens at one event. Each function leaves the forecast up to date.

import { bounceOffBody, bounceOffWall } from './bounce.js';
import { halt, outruns, stopCrush } from './crush.js';
import type { Forecast } from './forecast.js';
import { Is } from './layout.js';
import { bouncePlainly } from './plain-bounce.js';
import { checkSupport, disturbs, isSlow, settle, wakeByHit } from './rest.js';
import type { Scene } from './scene.js';
import { collideTogether, mayTouchMore } from './simultaneous.js';
import { setTouching } from './touches.js';
import { easeWedge } from './wedge.js';

/** A disc's path has ended by itself. */
export function endPath(scene: Scene, forecast: Forecast, disc: number): void {
  if (scene.bodies.is(disc, Is.Asleep)) {
    checkSupport(scene, forecast, disc);
    return;
  }
  scene.anchor(disc);
  scene.plan(disc);
  forecast.turned(disc);
}

/** A disc has met a body, and one of them is a sensor. */
export function sense(scene: Scene, forecast: Forecast, disc: number, other: number): void {
  const { bodies } = scene;
  setTouching(scene.touches, bodies.idAt(disc), bodies.idAt(other), scene.now);
  if (!bodies.is(other, Is.Fixed)) forecast.turned(other);
  forecast.turned(disc);
}

/**
 * A disc has met a solid body or a wall. True means that the two bounced with the scene's `impulse`.
 * Anything else that there is to report is left in the scene's `pending`.
 */
export function collide(scene: Scene, forecast: Forecast, disc: number, other: number): boolean {
  if (other >= 0 && bouncePlainly(scene, forecast, disc, other)) return scene.impulse > 0;
  return collideFully(scene, forecast, disc, other);
}

function collideFully(scene: Scene, forecast: Forecast, disc: number, other: number): boolean {
  const { bodies } = scene;
  const falling = scene.forces.gravity > 0;
  const free = other >= 0 && !bodies.is(other, Is.Fixed);
  const driven = other >= 0 && bodies.is(other, Is.Driven);
  scene.flight = 0;
  if (driven && stopCrush(scene, forecast, disc, other)) return false;
  if (easeWedge(scene, forecast, disc, other)) return false;
  const tooFast = driven && outruns(scene, disc, other);
  const slow = falling && isSlow(scene, disc, other, scene.measureNow(disc, other).closingSpeed());
  const crowded =
    !slow &&
    !tooFast &&
    (mayTouchMore(scene, forecast, disc, other) ||
      (free && mayTouchMore(scene, forecast, other, disc)));
  if (crowded && collideTogether(scene, forecast, disc, other)) return false;

  if (falling) bounceUnderGravity(scene, forecast, disc, other);
  else bounce(scene, forecast, disc, other);
  if (!tooFast) return scene.impulse > 0;
  scene.pending.push({ ...scene.describe(disc, other, scene.impulse), blocked: true });
  halt(scene, forecast, other);
  return false;
}

function bounce(scene: Scene, forecast: Forecast, disc: number, other: number): void {
  if (other < 0) bounceOffWall(scene, disc, other);
  else bounceOffBody(scene, disc, other);
  if (other >= 0 && !scene.bodies.is(other, Is.Fixed)) forecast.turned(other);
  forecast.turned(disc);
}

function bounceUnderGravity(scene: Scene, forecast: Forecast, a: number, b: number): void {
  const { bodies } = scene;
  // Of two discs, one that is awake comes first.
  const swap = bodies.is(a, Is.Asleep) && b >= 0 && !bodies.is(b, Is.Fixed);
  const disc = swap ? b : a;
  const other = swap ? a : b;
  if (bodies.is(disc, Is.Asleep)) wakeByHit(scene, forecast, disc);
  if (other >= 0 && bodies.is(other, Is.Asleep) && disturbs(scene, other, disc)) {
    wakeByHit(scene, forecast, other);
  }
  const both = other >= 0 && !bodies.is(other, Is.Fixed | Is.Asleep);
  if (other < 0) bounceOffWall(scene, disc, other);
  else bounceOffBody(scene, disc, other);
  if (both) settle(scene, forecast, other, disc);
  settle(scene, forecast, disc, other);
  if (both) forecast.turned(other);
  forecast.turned(disc);
}
