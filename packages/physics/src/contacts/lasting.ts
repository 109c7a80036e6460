// How a lasting contact begins.

import { Contact } from '../bodies/contact-graph.js';
import { length } from '../bodies/forces.js';
import { Detail, Flag, Motion, motionAt } from '../bodies/layout.js';
import { restart, setVelocity } from '../bodies/path.js';
import type { Scene } from '../bodies/scene.js';
import type { Forecast } from '../prediction/forecast.js';
import { staysSunk } from '../prediction/predict.js';
import { Crowd, Lasting, Rounding } from '../tolerances.js';
import { isSlow, paceOf } from './scale.js';

/** Whether two that touch would stay together if they did not bounce (again). */
export function lasts(scene: Scene, disc: number, other: number): boolean {
  const { bodies } = scene;
  const pair = scene.measureNow(disc, other);
  const { vx, vy, ax, ay, normalX, normalY } = pair;
  const closing = pair.closingSpeed();
  const radius = scene.contactRadius(disc, other);
  if (!pair.approaching()) {
    if (staysSunk(scene, disc, other, pair)) return true;
    // The forces on a leaning disc are not known until its tick.
    if (bodies.eitherIs(disc, other, Flag.Supported)) {
      return isSlow(closing, paceOf(scene, disc), radius);
    }
  }
  let pressing = -(ax * normalX + ay * normalY);
  // A disc that slides past a round body is carried away from it.
  if (other >= 0 && !bodies.is(other, Flag.Edged)) {
    pressing -= (vx * vx + vy * vy - closing * closing) / pair.reach;
  }
  return pressing > Rounding.Share * length(ax, ay) && isSlow(closing, pressing, radius);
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
 * crowd's size. So the disc that runs into the other waits where it is, with its velocity, for the
 * crowd's next tick, unless they would sink deep into each other even so.
 */
export function meetCrowd(scene: Scene, forecast: Forecast, disc: number, other: number): void {
  const { bodies, now } = scene;
  const discs = bodies.isFree(other) ? [disc, other] : [disc];
  const crowded = discs.filter((slot) => bodies.is(slot, Flag.Crowded));
  const until = Math.min(...crowded.map((slot) => bodies.detail(slot, Detail.Until)));
  const radius = scene.contactRadius(disc, other);
  const sinking = () => (scene.measureNow(disc, other).closingSpeed() * (until - now)) / radius;

  function hold(slot: number): void {
    if (bodies.is(slot, Flag.Leaning)) {
      restart(bodies, scene.forces, slot, now);
    } else {
      const { nextTick } = scene;
      scene.anchor(slot);
      scene.lean(slot);
      scene.plan(slot);
      scene.nextTick = nextTick;
      bodies.setDetail(slot, Detail.Until, until);
    }
    bodies.setDetail(slot, Detail.StartVx, bodies.motion[motionAt(slot) + Motion.Vx]!);
    bodies.setDetail(slot, Detail.StartVy, bodies.motion[motionAt(slot) + Motion.Vy]!);
    setVelocity(bodies.motion, slot, 0, 0);
  }

  if (!bodies.eitherIs(disc, other, Flag.Asleep)) {
    for (const slot of discs) if (!bodies.is(slot, Flag.Leaning)) hold(slot);
    if (sinking() > Lasting.Gap) hold(pusherOf(scene, disc, other));
  }
  if (bodies.eitherIs(disc, other, Flag.Asleep) || sinking() > Crowd.Skin) {
    beginContact(scene, disc, other);
  } else {
    addContact(scene, disc, other).keptUntil = until;
  }
  for (const slot of discs) bodies.mark(slot, Flag.Crowded, true);
  for (const slot of discs) forecast.turned(slot);
}

/** Of the measured pair, the free disc whose path does more to close the gap. */
function pusherOf({ bodies, pair }: Scene, disc: number, other: number): number {
  const at = motionAt(disc);
  const away =
    bodies.motion[at + Motion.Vx]! * pair.normalX + bodies.motion[at + Motion.Vy]! * pair.normalY;
  return bodies.isFree(other) && -2 * away < pair.closingSpeed() ? other : disc;
}
