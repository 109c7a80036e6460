import { Calendar } from './calendar.js';
import { Grid, STAY } from './grid.js';
import { Is } from './layout.js';
import { tryPlainDiscs } from './plain-discs.js';
import type { Scene } from './scene.js';
import type { Tuner } from './tuner.js';

/**
 * Knows the next collision. Each disc that is not fixed has one entry in the calendar: its earliest
 * collision with a neighbour or a wall, or its exit from its cell if that comes first. An entry whose
 * partner has changed course is not hunted down: it is found out when its time comes.
 */
export class Forecast {
  /** For each disc, the slot or the side that it hits next. */
  readonly partners: Int32Array;
  readonly hitTimes: Float64Array;
  /** The grid no longer suits the scene, and a new forecast must be made. */
  expired = false;
  readonly #scene: Scene;
  readonly #tuner: Tuner;
  readonly #grid: Grid;
  readonly #calendar: Calendar;
  /** For each body, a count of its changes of course. */
  readonly #courses: Int32Array;
  /** For each disc, its partner's count when their collision was predicted. */
  readonly #partnerCourses: Int32Array;

  constructor(scene: Scene, tuner: Tuner) {
    const { bodies } = scene;
    const capacity = bodies.flags.length;
    this.#scene = scene;
    this.#tuner = tuner;
    this.partners = new Int32Array(capacity);
    this.hitTimes = new Float64Array(capacity);
    this.#courses = new Int32Array(capacity);
    this.#partnerCourses = new Int32Array(capacity);
    this.#calendar = new Calendar(this.partners);
    this.#grid = new Grid(bodies, scene.box, tuner.cell, scene.now);
    for (const slot of bodies.slotsWithout(Is.Fixed)) {
      this.#predict(slot);
      // No disc has moved yet, so this can only find that the cells are too crowded.
      this.expired = tuner.due && tuner.review(0);
      if (this.expired) return;
    }
    tuner.neighbours = this.#grid.extraCells = 0;
  }

  /** The disc with the next collision by `deadline[0]`, or -1 if none or if this has expired. */
  next(deadline: Float64Array): number {
    const calendar = this.#calendar;
    for (;;) {
      const slot = calendar.first();
      if (slot < 0) return -1;
      const time = calendar.times[slot]!;
      if (time > deadline[0]!) return -1;
      if (time === this.hitTimes[slot]) {
        const partner = this.partners[slot]!;
        if (partner < 0 || this.#courses[partner] === this.#partnerCourses[slot]) return slot;
        this.#predict(slot);
      } else {
        this.#cross(slot);
      }
      if (this.expired) {
        // Nothing collides before this, and a new grid must start from here.
        if (time > this.#scene.now) this.#scene.now = time;
        return -1;
      }
    }
  }

  /** Call after a collision. */
  turned(disc: number, partner: number): void {
    const movable = partner >= 0 && !(this.#scene.bodies.flags[partner]! & Is.Fixed);
    this.#courses[disc]!++;
    if (movable) this.#courses[partner]!++;
    this.#predict(disc);
    if (movable) this.#predict(partner);
    this.#review();
  }

  /** Call after a body has been added or changed. */
  enter(slot: number): void {
    const { bodies, now } = this.#scene;
    const grid = this.#grid;
    grid.insert(slot, now);
    this.expired = grid.outgrown;
    if (this.expired) return;
    // A fixed body has no entry of its own, so the discs around it look again.
    const affected = bodies.flags[slot]! & Is.Fixed && grid.near(slot, STAY);
    for (const disc of affected ? grid.found.slice(0, affected) : [slot]) {
      if (!(bodies.flags[disc]! & Is.Fixed)) this.#predict(disc);
    }
    this.#review();
  }

  /** Call when a body is removed or changed. */
  leave(slot: number): void {
    this.#courses[slot]!++;
    this.#grid.remove(slot);
    this.#calendar.times[slot] = Infinity;
    this.#calendar.update(slot);
  }

  #review(): void {
    if (!this.#tuner.due) return;
    if (this.#tuner.review(this.#grid.extraCells)) this.expired = true;
    this.#grid.extraCells = 0;
  }

  #cross(slot: number): void {
    this.#tuner.crossings++;
    this.#consider(slot, this.#grid.cross(slot));
    this.expired = this.#grid.outgrown;
    this.#review();
  }

  #predict(slot: number): void {
    this.hitTimes[slot] = Infinity;
    this.#consider(slot, this.#grid.near(slot, STAY));
  }

  /** Tries the bodies that the grid has found as partners, and files the disc's next event. */
  #consider(slot: number, neighbours: number): void {
    const scene = this.#scene;
    const grid = this.#grid;
    const { hitTimes, partners } = this;
    const { times } = this.#calendar;
    this.#tuner.neighbours += neighbours;
    const before = hitTimes[slot]!;
    const partnerBefore = partners[slot]!;
    const special = tryPlainDiscs(scene.bodies, slot, grid.found, neighbours, hitTimes, partners);
    if (special > 0) this.#trySpecial(slot, special);
    if (grid.predictExit(slot, times) && !(scene.bodies.flags[slot]! & Is.IgnoringWalls)) {
      this.#offer(slot, scene.predictWall(slot));
    }
    const partner = partners[slot]!;
    const hitTime = hitTimes[slot]!;
    if (partner >= 0 && (hitTime < before || partner !== partnerBefore)) {
      this.#partnerCourses[slot] = this.#courses[partner]!;
    }
    if (hitTime < times[slot]!) times[slot] = hitTime;
    this.#calendar.update(slot);
  }

  #trySpecial(slot: number, count: number): void {
    for (let index = 0; index < count; index++) {
      const other = this.#grid.found[index]!;
      if (!this.#scene.mayMeet(slot, other)) continue;
      this.#scene.contact.predict(slot, other);
      this.#offer(slot, other);
    }
  }

  /** Takes the contact just predicted as the disc's next, if it is the earliest. */
  #offer(slot: number, partner: number): void {
    const { time } = this.#scene.contact;
    const best = this.hitTimes[slot]!;
    if (time > best || (time === best && partner >= this.partners[slot]!)) return;
    this.hitTimes[slot] = time;
    this.partners[slot] = partner;
  }
}
