// How a lasting contact begins.

import { Contact } from '../bodies/contact-graph.js';
import { length } from '../bodies/forces.js';
import { Detail, Flag, Motion, motionAt } from '../bodies/layout.js';
import { setVelocity } from '../bodies/path.js';
import type { Scene } from '../bodies/scene.js';
import type { Forecast } from '../prediction/forecast.js';
import { pressingOf, staysSunk } from '../prediction/predict.js';
import { Crowd, Lasting, Rounding } from '../tolerances.js';
import { isSlow, paceOf } from './scale.js';

/** Whether two that touch would stay together if they did not bounce (again). */
export function lasts(scene: Scene, disc: number, other: number): boolean {
  const { bodies } = scene;
  const pair = scene.measureNow(disc, other);
  const closing = pair.closingSpeed();
  const radius = scene.contactRadius(disc, other);
  if (!pair.approaching()) {
    if (staysSunk(scene, disc, other, pair)) return true;
    // The forces on a leaning disc are not known until its tick.
    if (bodies.eitherIs(disc, other, Flag.Supported)) {
      return isSlow(closing, paceOf(scene, disc), radius);
    }
  }
  const pressing = pressingOf(pair, other);
  return pressing > Rounding.Share * length(pair.ax, pair.ay) && isSlow(closing, pressing, radius);
}

/**
 * The radii of room that the measured pair needs in order to bounce. Where nothing but discs and walls
 * meet, and no force acts, every bounce is exact, and a jam is left to the event budget.
 */
export function roomNeeded(scene: Scene, disc: number, other: number): number {
  const { bodies, pair } = scene;
  const squeezed =
    pair.gap < -Rounding.Gap * pair.reach ||
    bodies.eitherIs(disc, other, Flag.Supported | Flag.Steered) ||
    scene.pullBetween(disc, other) + scene.friction(disc, other) > 0;
  if (squeezed) return Lasting.Room;
  return bodies.eitherIs(disc, other, Flag.Box) ? Rounding.Gap : 0;
}

/**
 * Counts a bounce of the measured pair, and says whether the disc has no room. Each bounce adds one and
 * the flight before it takes away, so the count grows only while flights are shorter than the room.
 */
export function rattles({ bodies, pair, now }: Scene, disc: number, room: number): boolean {
  const flown = (now - bodies.detail(disc, Detail.RattledAt)) * Math.sqrt(pair.speeds);
  const before = bodies.detail(disc, Detail.Rattles);
  const count = Math.max(0, before + 1 - flown / (room * bodies.radius(disc)));
  bodies.setDetail(disc, Detail.Rattles, Math.min(count, 2 * Lasting.Rattles));
  bodies.setDetail(disc, Detail.RattledAt, now);
  return count > Lasting.Rattles;
}

export function addContact({ bodies }: Scene, disc: number, other: number): Contact {
  const swap = other < disc && bodies.isFree(other);
  return bodies.contacts.add(swap ? new Contact(other, disc) : new Contact(disc, other));
}

/** Makes a contact last. Its discs lean, and have a tick at once. */
export function beginContact(scene: Scene, disc: number, other: number): Contact {
  for (const slot of [disc, other]) {
    if (!scene.bodies.isFree(slot)) continue;
    scene.anchor(slot);
    if (!scene.bodies.is(slot, Flag.Leaning)) scene.lean(slot);
    scene.plan(slot);
  }
  const contact = scene.bodies.contacts.between(disc, other) ?? addContact(scene, disc, other);
  contact.keptUntil = scene.now;
  return contact;
}

/**
 * Two have met, and one is in a crowd. A tick for each such meeting would cost the square of the
 * crowd's size, so the impact waits for the next one, unless the two would sink deep into each other
 * by then. Meanwhile a flying disc keeps its velocity, but rides along with the disc that it has met.
 */
export function meetCrowd(scene: Scene, forecast: Forecast, disc: number, other: number): void {
  const { bodies, now } = scene;
  const discs = bodies.isFree(other) ? [disc, other] : [disc];
  const [host, guest] = bodies.is(disc, Flag.Crowded) ? [disc, other] : [other, disc];
  const until = bodies.detail(host, Detail.Until);
  let waits = !bodies.eitherIs(disc, other, Flag.Asleep);
  if (waits && bodies.isFree(guest) && !bodies.is(guest, Flag.Leaning)) {
    ride(scene, guest, host);
  } else if (waits) {
    const depth = scene.measureNow(disc, other).closingSpeed() * (until - now);
    waits = depth < Crowd.Sinking * scene.contactRadius(disc, other);
  }
  if (waits) addContact(scene, disc, other).keptUntil = until;
  else beginContact(scene, disc, other);
  for (const slot of discs) bodies.mark(slot, Flag.Crowded, true);
  for (const slot of discs) forecast.turned(slot);
}

function ride(scene: Scene, guest: number, host: number): void {
  const { bodies, nextTick } = scene;
  const { motion } = bodies;
  scene.anchor(guest);
  scene.lean(guest);
  scene.plan(guest);
  scene.nextTick = nextTick;
  bodies.setDetail(guest, Detail.Until, bodies.detail(host, Detail.Until));
  bodies.setDetail(guest, Detail.StartVx, motion[motionAt(guest) + Motion.Vx]!);
  bodies.setDetail(guest, Detail.StartVy, motion[motionAt(guest) + Motion.Vy]!);
  setVelocity(
    motion,
    guest,
    motion[motionAt(host) + Motion.Vx]!,
    motion[motionAt(host) + Motion.Vy]!,
  );
}
