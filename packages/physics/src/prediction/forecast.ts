import { createCalendar } from './calendar.js';
import { keepReachable } from './curved-discs.js';
import { createGrid, STAY } from '../broad-phase/grid.js';
import { Detail, Flag, Side } from '../bodies/layout.js';
import { tryPlainDiscs } from './plain-discs.js';
import { predictBody, predictWall } from './predict.js';
import type { Scene } from '../bodies/scene.js';
import type { Tuner } from '../broad-phase/tuner.js';

/** A cell crossing is worth about this many looks at a neighbour. */
const CROSSING_COST = 8;

/**
 * Knows the next event. Each body that can move has one entry in the calendar: its earliest collision
 * with a neighbour or a wall, the end of its path, or its exit from its cell. An entry whose partner
 * has changed course is not hunted down: it is found out when its time comes.
 */
export function createForecast(scene: Scene, tuner: Tuner) {
  const { bodies, curved } = scene;
  const { flags } = bodies;
  const capacity = flags.length;
  /** For each body, the slot or the side that it hits next. */
  const partners = new Int32Array(capacity);
  /** For each body, a count of its changes of course. */
  const courses = new Int32Array(capacity);
  /** For each body, its partner's count when their collision was predicted. */
  const partnerCourses = new Int32Array(capacity);
  const found = new Int32Array(capacity + 9);
  const hitTimes = new Float64Array(capacity);
  const times = new Float64Array(capacity).fill(Infinity);
  const span = new Float64Array(2);
  const calendar = createCalendar(times, partners);
  const grid = createGrid(scene, tuner, found);
  const canMove = (slot: number) =>
    !(flags[slot]! & Flag.Fixed) || (flags[slot]! & Flag.Driven) !== 0;

  /** Takes an event as the body's next, if it is the earliest. */
  function offer(slot: number, partner: number, time: number): void {
    if (time < hitTimes[slot]! || (time === hitTimes[slot] && partner < partners[slot]!)) {
      hitTimes[slot] = time;
      partners[slot] = partner;
    }
  }

  function inContact(slot: number, other: number): boolean {
    return (flags[slot]! & (Flag.Supported | Flag.Fixed)) !== 0 && !!bodies.contacts.between(slot, other);
  }

  function tryBody(slot: number, other: number): void {
    if (!scene.mayMeet(slot, other) || inContact(slot, other)) return;
    // Either of a pair may ask, and both must get the same bits.
    const swap = flags[slot]! & Flag.Fixed || (other < slot && !(flags[other]! & Flag.Fixed));
    offer(slot, other, swap ? predictBody(scene, other, slot) : predictBody(scene, slot, other));
  }

  /** Tries the first so many of `found`. */
  function tryFound(slot: number, count: number): void {
    for (let index = 0; index < count; index++) tryBody(slot, found[index]!);
  }

  function tryWalls(slot: number): void {
    if (bodies.is(slot, Flag.IgnoringWalls | Flag.Fixed)) return;
    for (let side: number = Side.Left; side < 0; side++) {
      if (!inContact(slot, side)) offer(slot, side, predictWall(scene, slot, side));
    }
  }

  /**
   * Tries the bodies that a step has brought near, or all afresh, and files the next event.
   *
   * @param sunk whether the body may overlap something, which the fast paths overlook
   */
  function predictStraight(slot: number, step: number, sunk: boolean): void {
    if (step === STAY) {
      hitTimes[slot] = Infinity;
      partners[slot] = Side.None;
    }
    const neighbours = grid.near(slot, step);
    const timeBefore = hitTimes[slot]!;
    const partnerBefore = partners[slot]!;
    tuner.crowding += neighbours;
    if (sunk) bodies.closePairs = 0;
    const special = tryPlainDiscs(bodies, slot, found, neighbours, hitTimes, partners);
    if (special > 0) tryFound(slot, special);
    if (sunk && bodies.closePairs > 1) tryFound(slot, grid.near(slot, STAY));
    if (grid.exitStraight(slot, times) || sunk) tryWalls(slot);
    const partner = partners[slot]!;
    if (partner >= 0 && (hitTimes[slot]! < timeBefore || partner !== partnerBefore)) {
      partnerCourses[slot] = courses[partner]!;
    }
    file(slot);
  }

  /**
   * A curved path is tried only as far as its cell's edge, so all its neighbours are tried each time.
   * The body's entry in `times` says what time it is.
   */
  function predictCurved(slot: number): void {
    const until = bodies.detail(slot, Detail.Until);
    hitTimes[slot] = until;
    partners[slot] = Side.None;
    const neighbours = grid.near(slot, STAY);
    tuner.crowding += neighbours;
    span[0] = times[slot]!;
    if (grid.exitCurved(slot, times)) tryWalls(slot);
    span[1] = Math.max(span[0], Math.min(times[slot]!, hitTimes[slot]));
    tryFound(slot, keepReachable(bodies, slot, found, neighbours, span));
    if (partners[slot] >= 0) partnerCourses[slot] = courses[partners[slot]]!;
    // The path of a leaning disc is ended by a tick, which needs no entry.
    const idle = bodies.is(slot, Flag.Leaning) && Math.min(times[slot]!, hitTimes[slot]) >= until;
    if (idle) unfile(slot);
    else file(slot);
  }

  /** Puts a body's next event in the calendar. */
  function file(slot: number): void {
    if (hitTimes[slot]! < times[slot]!) times[slot] = hitTimes[slot]!;
    calendar.update(slot);
  }

  function unfile(slot: number): void {
    times[slot] = Infinity;
    calendar.update(slot);
  }

  /** Predicts afresh for a body that can move, and keeps what others have predicted about it. */
  function refresh(slot: number): void {
    times[slot] = scene.now;
    if (curved) predictCurved(slot);
    else predictStraight(slot, STAY, true);
  }

  const forecast = {
    curved,
    partners,
    hitTimes,
    /** The answer of `near`, until the next call to the forecast. */
    found,
    /** The grid no longer suits the scene, and a new forecast must be made. */
    expired: bodies.slotsWithout(0).some((slot) => {
      if (canMove(slot)) refresh(slot);
      // No disc has moved yet, so a review can only find that the cells are too crowded.
      tuner.walking = 0;
      return tuner.review();
    }),
    refresh,

    /** Counts the bodies that may be near one. */
    near(slot: number): number {
      const count = grid.near(slot, STAY);
      tuner.crowding += count;
      return count;
    },

    /** The body with the next event by a time and before the next tick, or -1 if none or expired. */
    next(deadline: number): number {
      for (;;) {
        const slot = calendar.first();
        if (slot < 0) return -1;
        const time = times[slot]!;
        if (time > deadline || time >= scene.nextTick) return -1;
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
        if (curved) predictCurved(slot);
        else predictStraight(slot, step, false);
      }
    },

    /** Call when a disc has changed course. */
    turned(slot: number): void {
      courses[slot]!++;
      refresh(slot);
    },

    /** The same for a disc on a straight path that is sunk in nothing. */
    turnedPlainly(slot: number): void {
      courses[slot]!++;
      predictStraight(slot, STAY, false);
    },

    /** The same for a leaning disc that is known to meet nothing before its next tick. */
    turnedSafely(slot: number): void {
      courses[slot]!++;
      if (!grid.staysInCell(slot)) refresh(slot);
      else if (times[slot] !== Infinity) unfile(slot);
    },

    /** Call after a body has been added or changed. */
    enter(slot: number): void {
      if (!grid.insert(slot)) forecast.expired = true;
      else if (canMove(slot)) refresh(slot);
      // A body that stands still has no entry of its own, so the discs around it look again.
      else
        for (const disc of found.slice(0, grid.near(slot, STAY))) if (canMove(disc)) refresh(disc);
    },

    /** Call when a body is removed or changed. */
    leave(slot: number): void {
      courses[slot]!++;
      grid.remove(slot);
      unfile(slot);
    },

    /** Call between events, to let the tuner have its say. */
    review(): void {
      if (tuner.review()) forecast.expired = true;
    },
  };
  tuner.crowding = 0;
  return forecast;
}

export type Forecast = ReturnType<typeof createForecast>;
