import { Bodies } from './bodies.js';
import { object } from './check.js';
import { Contact } from './contact.js';
import { CRUSH_GAP, Forces, SUPPORT_GAP } from './forces.js';
import { D, Is, Side } from './layout.js';
import { plan, restart } from './path.js';
import { PARTED, setTouching, type Touches } from './touches.js';
import type { Collision, WorldOptions } from './types.js';
import { createWalls, wallName } from './walls.js';

/** Everything that decides what happens next. All else is derived from it, for speed. */
export class Scene {
  now = 0;
  /** What rounding has left out of `now`. */
  carry = 0;
  /** Where the present call to advance ends. */
  deadline = 0;
  /** How much of its event budget that call has used. */
  spent = 0;
  nextId = 0;
  collisions = 0;
  /** The momentum that changed hands in the last bounce. */
  impulse = 0;
  /** How far its two sides had come, in radii, since either last changed course. */
  flight = 0;
  /** Whether friction stopped all sliding in it. */
  gripped = false;
  /** The last instant whose contacts could not be solved together, and go pair by pair. */
  pairwiseAt = -1;
  /** Collisions that have happened and are still to be reported, the next one last. */
  pending: Collision[] = [];
  readonly walls;
  readonly forces;
  readonly contact;
  /** A body's neighbours are looked for as if it were this many times as large. */
  readonly padding;
  readonly bodies = new Bodies();
  readonly touches: Touches = new Map();

  constructor(options: WorldOptions) {
    this.walls = createWalls(object('options', options));
    this.forces = new Forces(options);
    this.contact = new Contact(this.bodies, this.walls);
    this.padding = 1 + (this.forces.gravity > 0 ? SUPPORT_GAP : CRUSH_GAP);
  }

  /**
   * Stores a body's present position and velocity. This happens only when its course changes, so the
   * frame rate cannot change the rounding.
   */
  anchor(slot: number): void {
    restart(this.bodies, this.forces, slot, this.now);
    if (this.touches.size > 0) this.#endTouches(slot);
  }

  /** Call when a body has been anchored and has its new velocity. */
  plan(slot: number): void {
    plan(this.bodies, this.forces, slot);
  }

  /** Whether the groups of two bodies let them meet, and at least one is free to move. */
  mayMeet(a: number, b: number): boolean {
    const { bodies } = this;
    const flagsA = bodies.flags[a]!;
    const flagsB = bodies.flags[b]!;
    if (a === b || flagsA & flagsB & Is.Fixed) return false;
    return !((flagsA | flagsB) & Is.Filtered) || bodies.meet(a, b);
  }

  /** When the touch of two bodies was reported, unless they are known to have parted since. */
  touchedAt(a: number, b: number): number | undefined {
    return this.touches.get(this.bodies.idAt(a))?.get(this.bodies.idAt(b));
  }

  /** The lesser of a disc's and a body's or wall's. */
  restitution(disc: number, other: number): number {
    const { bodies, walls } = this;
    const theirs =
      other < 0 ? walls.restitutions[other - Side.Left]! : bodies.detail(other, D.Restitution);
    return Math.min(bodies.detail(disc, D.Restitution), theirs);
  }

  /** Likewise. */
  friction(disc: number, other: number): number {
    const theirs = other < 0 ? this.forces.friction : this.bodies.detail(other, D.Friction);
    return Math.min(this.bodies.detail(disc, D.Friction), theirs);
  }

  /** A disc's radius, or that of the other disc if it is smaller: the scale of their contact. */
  contactRadius(disc: number, other: number): number {
    const { bodies } = this;
    const round = other >= 0 && !bodies.is(other, Is.Edged);
    return round ? Math.min(bodies.radius(disc), bodies.radius(other)) : bodies.radius(disc);
  }

  /** Measures a disc against a body or wall, as they are now. */
  measureNow(disc: number, other: number): Contact {
    this.contact.time = this.now;
    this.contact.measureGap(disc, other);
    return this.contact;
  }

  /** A collision of now, as a listener gets it. */
  describe(disc: number, other: number, impulse: number): Collision {
    const { bodies } = this;
    if (other >= 0 && other < disc && !bodies.is(other, Is.Fixed)) {
      return this.describe(other, disc, impulse);
    }
    const { normalX, normalY } = this.measureNow(disc, other);
    return {
      time: this.now,
      a: bodies.idAt(disc),
      b: other < 0 ? wallName(other) : bodies.idAt(other),
      impulse,
      // Two centres on one spot have no direction between them. Adding zero turns -0 into 0.
      normalX: normalX === 0 && normalY === 0 ? 1 : normalX + 0,
      normalY: normalY + 0,
    };
  }

  #endTouches(slot: number): void {
    const { bodies, contact, touches } = this;
    const id = bodies.idAt(slot);
    contact.time = this.now;
    for (const otherId of touches.get(id)?.keys() ?? []) {
      const other = bodies.find(otherId);
      if (bodies.is(slot, Is.Edged)) contact.measure(other, slot);
      else contact.measure(slot, other);
      if (!contact.within(PARTED)) setTouching(touches, id, otherId);
    }
  }
}
