import { storable } from '../check.js';
import { Crowd, Lasting, Rounding } from '../tolerances.js';
import type { Collision } from '../types.js';
import type { Bodies } from './bodies.js';
import type { Forces } from './forces.js';
import { Detail, Flag, Side } from './layout.js';
import { Pair } from './pair.js';
import { restart } from './path.js';
import { plan } from './plan.js';
import { setVisit, type Visit, type Visits } from './visits.js';
import { wallName, type Walls } from './walls.js';

/** Everything that decides what happens next. All else is derived from it, for speed. */
export class Scene {
  now = 0;
  /** What rounding has left out of `now`. */
  carry = 0;
  /** How much of its event budget the present call to advance has used. */
  spent = 0;
  nextId = 0;
  collisions = 0;
  /** No leaning disc's path ends before this. */
  nextTick = Infinity;
  /** The leaning discs whose paths have been cut short since the last tick, and perhaps others. */
  roused: number[] = [];
  /** The last instant whose contacts could not be solved together, and go pair by pair. */
  pairwiseAt = -1;
  /** Collisions that have happened and are still to be reported, in order. */
  pending: Collision[] = [];
  /** Whether a path may bend or end by itself. Only speed depends on it. */
  curved: boolean;
  readonly pair: Pair;
  readonly visits: Visits = new Map();
  readonly walls: Walls;
  readonly forces: Forces;
  readonly bodies: Bodies;
  readonly eventBudget: number | undefined;

  constructor(walls: Walls, forces: Forces, bodies: Bodies, eventBudget: number | undefined) {
    this.walls = walls;
    this.forces = forces;
    this.bodies = bodies;
    this.eventBudget = eventBudget;
    this.pair = new Pair(bodies, walls);
    this.curved = forces.gravity + forces.deceleration + forces.sliding > 0;
  }

  /** A body's neighbours are looked for as if it were this many times as large. */
  get padding(): number {
    return 1 + (this.curved ? Crowd.Skin : Lasting.Room);
  }

  /**
   * Stores a body's present position and velocity, and wakes it. This happens only when its course
   * changes, so the frame rate cannot change the rounding. Call `plan` once it has its new velocity.
   */
  anchor(slot: number): void {
    restart(this.bodies, this.forces, slot, this.now);
    if (this.visits.size > 0) this.#forgetVisits(slot);
    if (this.bodies.is(slot, Flag.Asleep)) this.lean(slot);
  }

  /** Hands an anchored disc over to the ticks. */
  lean(slot: number): void {
    this.bodies.setState(slot, Flag.Leaning);
    this.bodies.setDetail(slot, Detail.CalmSince, this.now);
  }

  plan(slot: number): void {
    const { bodies } = this;
    plan(bodies, this.forces, slot);
    bodies.seenFlags |= bodies.flags[slot]!;
    if (bodies.is(slot, Flag.Leaning)) {
      this.nextTick = this.now;
      this.roused.push(slot);
    }
    this.curved ||= bodies.is(slot, Flag.Supported) || bodies.detail(slot, Detail.Deceleration) > 0;
  }

  /** Ends the path of a disc that leans or sleeps, so that its island has a tick at once. */
  rouse(slot: number): void {
    this.anchor(slot);
    this.plan(slot);
  }

  /** Takes an event's cost from the budget, by the radii that were flown to it. */
  spend(flight: number): void {
    // So a jam ends quickly, a squeeze such as Galperin's has room to finish, and so does any other
    // call that could finish at all.
    this.spent += flight < 1e-8 ? 1 : flight < 1e-3 ? 0.02 : 0.001;
  }

  /** Whether the groups of two bodies let them meet, and at least one is free to move. */
  mayMeet(a: number, b: number): boolean {
    const { bodies } = this;
    const flagsA = bodies.flags[a]!;
    const flagsB = bodies.flags[b]!;
    if (a === b || flagsA & flagsB & Flag.Fixed) return false;
    return !((flagsA | flagsB) & Flag.Filtered) || bodies.meet(a, b);
  }

  /** Whether a free disc and a body or wall would bounce off each other. */
  blocks(disc: number, other: number): boolean {
    if (other < 0) return !this.bodies.is(disc, Flag.IgnoringWalls);
    return this.mayMeet(disc, other) && !this.bodies.eitherIs(disc, other, Flag.Sensor);
  }

  visit(a: number, b: number): Visit | undefined {
    return this.visits.get(this.bodies.idAt(a))?.get(this.bodies.idAt(b));
  }

  /** The lesser of a disc's and a body's or wall's. */
  restitution(disc: number, other: number): number {
    const { bodies, walls } = this;
    const theirs =
      other < 0 ? walls.restitutions[other - Side.Left]! : bodies.detail(other, Detail.Restitution);
    return Math.min(bodies.detail(disc, Detail.Restitution), theirs);
  }

  /** Likewise. */
  friction(disc: number, other: number): number {
    const theirs = other < 0 ? this.forces.friction : this.bodies.detail(other, Detail.Friction);
    return Math.min(this.bodies.detail(disc, Detail.Friction), theirs);
  }

  /** How much an impulse along a free disc's rim changes the rim's speed, over its centre's. */
  turning(disc: number): number {
    return this.bodies.is(disc, Flag.Spins) ? this.forces.turning : 0;
  }

  /** The greatest acceleration that a disc can have in flight. */
  pull(disc: number): number {
    const { bodies, forces } = this;
    const gravity = forces.gravity * Math.abs(bodies.detail(disc, Detail.GravityScale));
    return gravity + bodies.detail(disc, Detail.Deceleration) + forces.sliding;
  }

  /** The same for a disc as a body or wall sees it. */
  pullBetween(disc: number, other: number): number {
    return this.pull(disc) + (this.bodies.isFree(other) ? this.pull(other) : 0);
  }

  /** A disc's radius, or that of another free disc if it is smaller: the scale of their contact. */
  contactRadius(disc: number, other: number): number {
    const { bodies } = this;
    const radius = bodies.radius(disc);
    return bodies.isFree(other) ? Math.min(radius, bodies.radius(other)) : radius;
  }

  /** Measures a disc against a body or wall, as they are now. */
  measureNow(disc: number, other: number): Pair {
    return this.pair.measureGap(disc, other, this.now);
  }

  /** Whether two bodies, of which one is a disc, are farther apart than rounding error. */
  apart(a: number, b: number): boolean {
    const swap = this.bodies.is(a, Flag.Edged);
    return !this.pair.measure(swap ? b : a, swap ? a : b, this.now).within(1 + Rounding.Gap);
  }

  /** What callers call a body or a wall. */
  nameOf(other: number): Collision['b'] {
    return other < 0 ? wallName(other) : this.bodies.idAt(other);
  }

  /** A collision of now, as a listener gets it. */
  describe(disc: number, other: number, impulse: number): Collision {
    const { bodies } = this;
    if (other < disc && bodies.isFree(other)) return this.describe(other, disc, impulse);
    const { normalX, normalY } = this.measureNow(disc, other);
    return {
      time: this.now,
      a: bodies.idAt(disc),
      b: this.nameOf(other),
      impulse,
      normalX: storable(normalX),
      normalY: storable(normalY),
    };
  }

  /** Predictions start from the new course, so they could not find an earlier visit again. */
  #forgetVisits(slot: number): void {
    const { bodies, visits } = this;
    const id = bodies.idAt(slot);
    for (const [other, { inside }] of visits.get(id) ?? []) {
      if (!inside && this.apart(slot, bodies.find(other))) setVisit(visits, id, other);
    }
  }
}
