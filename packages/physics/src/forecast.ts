import { createCalendar } from './calendar.js';
import { createGrid, STAY } from './grid.js';
import { Is } from './layout.js';
import { tryPlainDiscs } from './plain-discs.js';
import type { Scene } from './scene.js';
import type { Tuner } from './tuner.js';

/** A cell crossing is worth about this many looks at a neighbour. */
const CROSSING_COST = 8;
/** About as many bodies as fit in a processor's nearer caches. */
const CACHED_BODIES = 8000;

/**
 * Knows the next collision. Each disc that is not fixed has one entry in the calendar: its earliest
 * collision with a neighbour or a wall, or its exit from its cell if that comes first. An entry whose
 * partner has changed course is not hunted down: it is found out when its time comes.
 */
export function createForecast(scene: Scene, tuner: Tuner) {
  const { bodies, contact } = scene;
  const { flags } = bodies;
  const capacity = flags.length;
  /** For each disc, the slot or the side that it hits next. */
  const partners = new Int32Array(capacity);
  /** For each body, a count of its changes of course. */
  const courses = new Int32Array(capacity);
  /** For each disc, its partner's count when their collision was predicted. */
  const partnerCourses = new Int32Array(capacity);
  const found = new Int32Array(capacity + 9);
  const hitTimes = new Float64Array(capacity);
  const times = new Float64Array(capacity).fill(Infinity);
  const calendar = createCalendar(times, partners, capacity > CACHED_BODIES ? prefetch : undefined);
  const grid = createGrid(scene, tuner, found);

  /**
   * Reads what an event will need. A processor waits for many such reads at once, but for those of
   * the event itself one by one. The sum is stored only so that the reads are not optimised away.
   */
  function prefetch(slot: number): void {
    const partner = partners[slot]! & ~(partners[slot]! >> 31);
    const own = times[slot]! + hitTimes[slot]! + courses[slot]! + partnerCourses[slot]!;
    found[0] = own + courses[partner]! + grid.prefetch(slot) + grid.prefetch(partner);
  }

  /** Takes the contact just predicted as the disc's next, if it is the earliest. */
  function offer(slot: number, partner: number): void {
    const { time } = contact;
    if (time < hitTimes[slot]! || (time === hitTimes[slot] && partner < partners[slot]!)) {
      hitTimes[slot] = time;
      partners[slot] = partner;
    }
  }

  /** Tries the bodies that a step has brought near, or all afresh, and files the next event. */
  function predict(slot: number, step: number): void {
    if (step === STAY) {
      hitTimes[slot] = Infinity;
      partners[slot] = -1;
    }
    const neighbours = grid.near(slot, step);
    const timeBefore = hitTimes[slot]!;
    const partnerBefore = partners[slot]!;
    tuner.crowding += neighbours;
    const special = tryPlainDiscs(bodies, slot, found, neighbours, hitTimes, partners);
    for (let index = 0; index < special; index++) {
      if (!scene.mayMeet(slot, found[index]!)) continue;
      contact.predict(slot, found[index]!);
      offer(slot, found[index]!);
    }
    if (grid.predictExit(slot, times) && !(flags[slot]! & Is.IgnoringWalls)) {
      offer(slot, scene.predictWall(slot));
    }
    const partner = partners[slot]!;
    const time = hitTimes[slot]!;
    if (partner >= 0 && (time < timeBefore || partner !== partnerBefore)) {
      partnerCourses[slot] = courses[partner]!;
    }
    if (time < times[slot]!) times[slot] = time;
    calendar.update(slot);
  }

  /** Predicts afresh for a disc that is not fixed. */
  function renew(slot: number): void {
    if (flags[slot]! & Is.Fixed) return;
    courses[slot]!++;
    predict(slot, STAY);
  }

  const forecast = {
    partners,
    hitTimes,
    /** The grid no longer suits the scene, and a new forecast must be made. */
    expired: bodies.slotsWithout(Is.Fixed).some((slot) => {
      predict(slot, STAY);
      // No disc has moved yet, so a review can only find that the cells are too crowded.
      tuner.walking = 0;
      return tuner.review();
    }),

    /** The disc with the next collision by the scene's deadline, or -1 if none or expired. */
    next(): number {
      for (;;) {
        const slot = calendar.first();
        if (slot < 0 || times[slot]! > scene.deadline) return -1;
        const time = times[slot]!;
        let step = STAY;
        if (time === hitTimes[slot]) {
          const partner = partners[slot]!;
          if (partner < 0 || courses[partner] === partnerCourses[slot]) return slot;
        } else {
          step = grid.cross(slot);
          tuner.walking += CROSSING_COST;
        }
        if (step < 0 || tuner.review()) {
          forecast.expired = true;
          // Nothing collides before this, and a new grid must start from here.
          if (time > scene.now) scene.now = time;
          return -1;
        }
        predict(slot, step);
      }
    },

    /** Call after a collision. */
    turned(disc: number, partner: number): void {
      if (partner >= 0) renew(partner);
      renew(disc);
      forecast.expired = tuner.review();
    },

    /** Call after a body has been added or changed. */
    enter(slot: number): void {
      forecast.expired = !grid.insert(slot) || tuner.review();
      if (forecast.expired) return;
      // A fixed body has no entry of its own, so the discs around it look again.
      const affected = flags[slot]! & Is.Fixed ? found.slice(0, grid.near(slot, STAY)) : [slot];
      for (const disc of affected) if (!(flags[disc]! & Is.Fixed)) predict(disc, STAY);
    },

    /** Call when a body is removed or changed. */
    leave(slot: number): void {
      courses[slot]!++;
      grid.remove(slot);
      times[slot] = Infinity;
      calendar.update(slot);
    },
  };
  tuner.crowding = 0;
  return forecast;
}

export type Forecast = ReturnType<typeof createForecast>;
