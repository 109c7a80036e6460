// What happens at one event. Each function leaves the forecast up to date, or a tick due that will.

import { Flag } from './bodies/layout.js';
import type { Scene } from './bodies/scene.js';
import { setVisit } from './bodies/visits.js';
import { block, pushOf } from './contacts/crush.js';
import { beginContact, lasts, meetCrowd, rattles, roomNeeded } from './contacts/lasting.js';
import { bounceOffBody, bounceOffWall } from './impacts/bounce.js';
import { type Blow, collideTogether } from './impacts/simultaneous.js';
import type { Forecast } from './prediction/forecast.js';
import { Lasting } from './tolerances.js';

/** A flying disc's path has ended by itself. */
export function endPath(scene: Scene, forecast: Forecast, disc: number): void {
  scene.anchor(disc);
  scene.plan(disc);
  forecast.turned(disc);
}

/** A disc has entered or left a body, and one of them is a sensor. */
export function sense(scene: Scene, forecast: Forecast, disc: number, other: number): void {
  if (scene.visit(disc, other)?.inside) {
    endVisit(scene, disc, other);
  } else {
    const { bodies } = scene;
    setVisit(scene.visits, bodies.idAt(disc), bodies.idAt(other), {
      inside: true,
      time: scene.now,
    });
    scene.pending.push(scene.describe(disc, other, 0));
  }
  if (scene.bodies.isFree(other)) forecast.turned(other);
  forecast.turned(disc);
}

export function endVisit(scene: Scene, disc: number, other: number): void {
  const { bodies } = scene;
  setVisit(scene.visits, bodies.idAt(disc), bodies.idAt(other), { inside: false, time: scene.now });
  if (!bodies.eitherIs(disc, other, Flag.ReportsLeaving)) return;
  scene.pending.push({ ...scene.describe(disc, other, 0), leaving: true });
}

/**
 * A disc has met a solid body or a wall. Returns the impulse of a plain bounce of the two, or 0.
 * Anything else that there is to report is left in the scene's `pending`.
 */
export function collide(scene: Scene, forecast: Forecast, disc: number, other: number): number {
  const { bodies, now } = scene;
  const since = Math.max(bodies.since(disc), other < 0 ? 0 : bodies.since(other));
  const pair = scene.measureNow(disc, other);
  scene.spend(((now - since) * Math.abs(pair.closingSpeed())) / pair.reach);
  if (bodies.eitherIs(disc, other, Flag.Crowded)) {
    meetCrowd(scene, forecast, disc, other);
    return 0;
  }
  const supported = bodies.eitherIs(disc, other, Flag.Supported);
  if (supported) {
    // From here on, their paths have their own velocities.
    for (const slot of [disc, other]) if (bodies.isFree(slot)) scene.rouse(slot);
    scene.measureNow(disc, other);
  }
  const room = roomNeeded(scene, disc, other);
  // Leaning discs can be driven together by a tick, though their velocities are not.
  const pressed = supported && !pair.approaching();
  if (pressed || (room > 0 && (rattles(scene, disc, room) || lasts(scene, disc, other)))) {
    beginContact(scene, disc, other);
    return 0;
  }

  const outrun = pushOf(scene, disc, other) > scene.forces.maxSpeed;
  const together = outrun ? [] : collideTogether(scene, forecast, disc, other);
  if (together === 'wedged' && room === Lasting.Room) {
    beginContact(scene, disc, other);
    return 0;
  }
  if (together !== 'wedged' && together.length > 0) {
    reportBlows(scene, together);
    for (const blow of together) settle(scene, blow.disc, blow.other);
    return 0;
  }
  const impulse = other < 0 ? bounceOffWall(scene, disc, other) : bounceOffBody(scene, disc, other);
  if (bodies.isFree(other)) forecast.turned(other);
  forecast.turned(disc);
  if (outrun) block(scene, forecast, disc, other);
  if (room > 0) settle(scene, disc, other);
  return outrun ? 0 : impulse;
}

/** A contact that carries a load has been reported once, and a blow that it passes on is not. */
function reportBlows(scene: Scene, blows: Blow[]): void {
  for (const { disc, other, impulse } of blows) {
    const contact = scene.bodies.contacts.between(disc, other);
    const known = contact && contact.reportedAt >= (contact.load > 0 ? 0 : scene.now);
    if (!known) scene.pending.push(scene.describe(disc, other, impulse));
  }
}

/** After a blow that has been reported, the two fly apart, or their contact lasts. */
function settle(scene: Scene, disc: number, other: number): void {
  const { bodies } = scene;
  if (lasts(scene, disc, other)) {
    beginContact(scene, disc, other).reportedAt = scene.now;
    return;
  }
  // A load would keep the contact, and the disc from its exact flight, for another tick.
  bodies.contacts.between(disc, other)?.unload();
}
