import type { Bodies } from '../bodies/bodies.js';
import { Detail, Flag, Side } from '../bodies/layout.js';
import type { Scene } from '../bodies/scene.js';
import { Grid, STAY } from '../broad-phase/grid.js';
import type { Tuner } from '../broad-phase/tuner.js';
import { Calendar } from './calendar.js';
import { keepReachable } from './curved-discs.js';
import { tryPlainDiscs } from './plain-discs.js';
import { predictBody, predictWall } from './predict.js';

/** A cell crossing is worth about this many looks at a neighbour. */
const CROSSING_COST = 8;

/**
 * Knows the next event. Each body that can move has one entry in the calendar: its earliest collision
 * with a neighbour or a wall, the end of its path, or its exit from its cell. An entry whose partner
 * has changed course is not hunted down: it is found out when its time comes.
 */
export class Forecast {
  /** The grid no longer suits the scene, and a new forecast must be made. */
  expired = false;
  /** What the scene's `curved` was when this was made. */
  readonly curved: boolean;
  /** For each body, the slot or the side that it hits next, and when. */
  readonly partners: Int32Array;
  readonly hitTimes: Float64Array;
  /** The answer of `near`, until the next call to the forecast. */
  readonly found: Int32Array;
  /** For each body, the time of its entry. */
  readonly #times: Float64Array;
  /** For each body, a count of its changes of course. */
  readonly #courses: Int32Array;
  /** For each body, its partner's count when their collision was predicted. */
  readonly #partnerCourses: Int32Array;
  readonly #span = new Float64Array(2);
  readonly #calendar: Calendar;
  readonly #grid: Grid;
  readonly #scene: Scene;
  readonly #bodies: Bodies;
  readonly #tuner: Tuner;

  constructor(scene: Scene, tuner: Tuner) {
    const capacity = scene.bodies.flags.length;
    this.curved = scene.curved;
    this.partners = new Int32Array(capacity);
    this.hitTimes = new Float64Array(capacity);
    this.found = new Int32Array(capacity + 9);
    this.#times = new Float64Array(capacity).fill(Infinity);
    this.#courses = new Int32Array(capacity);
    this.#partnerCourses = new Int32Array(capacity);
    this.#calendar = new Calendar(this.#times, this.partners);
    this.#grid = new Grid(scene, tuner, this.found, this.#times);
    this.#scene = scene;
    this.#bodies = scene.bodies;
    this.#tuner = tuner;
    for (const slot of scene.bodies.slotsWithout(0)) {
      if (this.#canMove(slot)) this.#refresh(slot);
      // No disc has moved yet, so a review can only find that the cells are too crowded.
      tuner.walking = 0;
      if (this.review()) break;
    }
    tuner.crowding = 0;
  }

  /** Counts the bodies that may be near one. */
  near(slot: number): number {
    const count = this.#grid.near(slot, STAY);
    this.#tuner.crowding += count;
    return count;
  }

  /** The body with the next event by a time and before the next tick, or -1 if none or expired. */
  next(deadline: number): number {
    const scene = this.#scene;
    for (;;) {
      const slot = this.#calendar.first();
      if (slot < 0) return -1;
      const time = this.#times[slot]!;
      if (time > deadline || time >= scene.nextTick) return -1;
      let step = STAY;
      if (time === this.hitTimes[slot]) {
        const partner = this.partners[slot]!;
        if (partner < 0 || this.#courses[partner] === this.#partnerCourses[slot]) return slot;
      } else {
        step = this.#grid.cross(slot);
        this.#tuner.walking += CROSSING_COST;
      }
      if (step < 0 || this.review()) {
        this.expired = true;
        // Nothing collides before this, and a new grid must start from here.
        scene.now = Math.max(scene.now, time);
        return -1;
      }
      if (this.curved) this.#predictCurved(slot);
      else this.#predictStraight(slot, step, false);
    }
  }

  /** Call when a disc has changed course. */
  turned(slot: number): void {
    this.#courses[slot]!++;
    this.#refresh(slot);
  }

  /** The same for a disc on a straight path that is sunk in nothing. */
  turnedPlainly(slot: number): void {
    this.#courses[slot]!++;
    this.#predictStraight(slot, STAY, false);
  }

  /** The same for a leaning disc that is known to meet nothing before its next tick. */
  turnedSafely(slot: number): void {
    this.#courses[slot]!++;
    if (!this.#grid.staysInCell(slot)) this.#refresh(slot);
    else if (this.#times[slot] !== Infinity) this.#unfile(slot);
  }

  /** Call after a body has been added or changed. */
  enter(slot: number): void {
    if (!this.#grid.insert(slot)) {
      this.expired = true;
    } else if (this.#canMove(slot)) {
      this.#refresh(slot);
    } else {
      // A body that stands still has no entry of its own, so the discs around it look again.
      for (const disc of this.found.slice(0, this.near(slot))) {
        if (this.#canMove(disc)) this.#refresh(disc);
      }
    }
    this.review();
  }

  /** Call when a body is removed or changed. */
  leave(slot: number): void {
    this.#courses[slot]!++;
    this.#grid.remove(slot);
    this.#unfile(slot);
  }

  /** Call between events, to let the tuner have its say. Says whether the forecast has expired. */
  review(): boolean {
    if (this.#tuner.review()) this.expired = true;
    return this.expired;
  }

  #canMove(slot: number): boolean {
    return !this.#bodies.is(slot, Flag.Fixed) || this.#bodies.is(slot, Flag.Driven);
  }

  /** Predicts afresh for a body that can move, and keeps what others have predicted about it. */
  #refresh(slot: number): void {
    this.#times[slot] = this.#scene.now;
    if (this.curved) this.#predictCurved(slot);
    else this.#predictStraight(slot, STAY, true);
  }

  /**
   * Tries the bodies that a step has brought near, or all afresh, and files the next event.
   *
   * @param sunk whether the body may overlap something, which the fast paths overlook
   */
  #predictStraight(slot: number, step: number, sunk: boolean): void {
    const { hitTimes, partners } = this;
    const bodies = this.#bodies;
    if (step === STAY) {
      hitTimes[slot] = Infinity;
      partners[slot] = Side.None;
    }
    const neighbours = this.#grid.near(slot, step);
    const timeBefore = hitTimes[slot]!;
    const partnerBefore = partners[slot]!;
    this.#tuner.crowding += neighbours;
    if (sunk) bodies.closePairs = 0;
    const special = tryPlainDiscs(bodies, slot, this.found, neighbours, hitTimes, partners);
    if (special > 0) this.#tryFound(slot, special);
    if (sunk && bodies.closePairs > 1) this.#tryFound(slot, this.near(slot));
    if (this.#grid.exitStraight(slot) || sunk) this.#tryWalls(slot);
    const partner = partners[slot]!;
    if (partner >= 0 && (hitTimes[slot]! < timeBefore || partner !== partnerBefore)) {
      this.#partnerCourses[slot] = this.#courses[partner]!;
    }
    this.#file(slot);
  }

  /**
   * A curved path is tried only as far as its cell's edge, so all its neighbours are tried each time.
   * The body's entry says what time it is.
   */
  #predictCurved(slot: number): void {
    const { hitTimes, partners } = this;
    const bodies = this.#bodies;
    const times = this.#times;
    const span = this.#span;
    const until = bodies.detail(slot, Detail.Until);
    hitTimes[slot] = until;
    partners[slot] = Side.None;
    span[0] = times[slot]!;
    if (this.#grid.exitCurved(slot)) this.#tryWalls(slot);
    span[1] = Math.max(span[0], Math.min(times[slot]!, hitTimes[slot]));
    this.#tryFound(slot, keepReachable(bodies, slot, this.found, this.near(slot), span));
    if (partners[slot] >= 0) this.#partnerCourses[slot] = this.#courses[partners[slot]]!;
    // The path of a leaning disc is ended by a tick, which needs no entry.
    const idle = bodies.is(slot, Flag.Leaning) && Math.min(times[slot]!, hitTimes[slot]) >= until;
    if (idle) this.#unfile(slot);
    else this.#file(slot);
  }

  /** Tries the first so many of `found`. */
  #tryFound(slot: number, count: number): void {
    const scene = this.#scene;
    const bodies = this.#bodies;
    for (let index = 0; index < count; index++) {
      const other = this.found[index]!;
      if (!scene.mayMeet(slot, other) || bodies.contacts.between(slot, other)) continue;
      // Either of a pair may ask, and both must get the same bits.
      const swap = bodies.is(slot, Flag.Fixed) || (other < slot && bodies.isFree(other));
      this.#offer(slot, other, predictBody(scene, swap ? other : slot, swap ? slot : other));
    }
  }

  #tryWalls(slot: number): void {
    const bodies = this.#bodies;
    if (bodies.is(slot, Flag.IgnoringWalls | Flag.Fixed)) return;
    const supported = bodies.is(slot, Flag.Supported);
    for (let side: number = Side.Left; side < 0; side++) {
      if (supported && bodies.contacts.between(slot, side)) continue;
      this.#offer(slot, side, predictWall(this.#scene, slot, side));
    }
  }

  /** Takes an event as the body's next, if it is the earliest. */
  #offer(slot: number, partner: number, time: number): void {
    const { hitTimes, partners } = this;
    if (time < hitTimes[slot]! || (time === hitTimes[slot] && partner < partners[slot]!)) {
      hitTimes[slot] = time;
      partners[slot] = partner;
    }
  }

  /** Puts a body's next event in the calendar. */
  #file(slot: number): void {
    if (this.hitTimes[slot]! < this.#times[slot]!) this.#times[slot] = this.hitTimes[slot]!;
    this.#calendar.update(slot);
  }

  #unfile(slot: number): void {
    this.#times[slot] = Infinity;
    this.#calendar.update(slot);
  }
}
