import { type Contact, partnerIn, torqueOn } from '../bodies/contact-graph.js';
import { length } from '../bodies/forces.js';
import { Detail, detailsAt, Flag, Motion, motionAt, Side } from '../bodies/layout.js';
import type { Scene } from '../bodies/scene.js';
import { Lasting } from '../tolerances.js';
import { isSlow, paceOf } from './scale.js';
import { grown, Mover, Row, Rows } from './tables.js';

/**
 * The discs that lean on one another, and what they lean on. Each tick gathers it anew, in an order
 * that follows from the slots alone. The first mover stands for everything that is still.
 */
export class Island {
  movers = new Float64Array(4 * Mover.Size);
  /** The slot of each mover. */
  readonly slots: number[] = [Side.None];
  /** Where each slot's mover starts, or 0. */
  places = new Int32Array(0);
  /** Between discs, with fixed bodies, and with walls. The later have the last word in each pass. */
  readonly rows = [new Rows(), new Rows(), new Rows()] as const;
  /** Its free discs that still lean. */
  discs = 0;
  /** All the flags that its movers have. */
  flags = 0;
  /** Whether cloth slows any of its discs. */
  slowed = false;
  /** The squares of the least and the most seconds that one of its discs needs for a fall. */
  quickest = Infinity;
  slowest = 0;
  /** The greatest recent load in a contact, and the fastest slide past anything but a wall, in radii. */
  load = NaN;
  slide = NaN;
  readonly scene: Scene;
  /** How many movers have had their contacts followed. */
  #followed = 1;

  constructor(scene: Scene) {
    this.scene = scene;
  }

  clear(): void {
    const { length } = this.scene.bodies.flags;
    if (this.places.length < length) this.places = new Int32Array(length);
    while (this.slots.length > 1) this.places[this.slots.pop()!] = 0;
    for (const rows of this.rows) rows.count = 0;
    this.discs = 0;
    this.flags = 0;
    this.slowed = false;
    this.quickest = Infinity;
    this.slowest = 0;
    this.load = 0;
    this.slide = 0;
    this.#followed = 1;
  }

  /**
   * Takes in a body and all that its contacts lead to, and returns where its mover starts. Each disc is
   * anchored. Contacts that have parted end, and a disc that is left with none flies.
   */
  gather(seed: number): number {
    const { bodies } = this.scene;
    const place = this.#join(seed);
    for (; this.#followed < this.slots.length; this.#followed++) {
      const disc = this.slots[this.#followed]!;
      if (bodies.is(disc, Flag.Fixed)) continue;
      const a = this.#followed * Mover.Size;
      const contacts = bodies.contacts.of(disc);
      this.movers[a + Mover.FirstRow] = this.rows[0].count;
      for (let index = 0; index < contacts.length; index++) {
        const contact = contacts[index]!;
        const other = partnerIn(contact, disc);
        const b = other < 0 ? 0 : this.places[other] || this.#join(other);
        // A contact of two discs is followed from the earlier.
        if (b > a || !bodies.isFree(other)) this.#follow(contact, a, disc, b, other);
      }
      this.movers[a + Mover.EndRow] = this.rows[0].count;
      if (bodies.contacts.of(disc).length > 0) this.discs++;
      else bodies.setState(disc, 0);
    }
    return place;
  }

  /** Adds the row of a pair that has no contact, if its gap is less than the sum of their reaches. */
  speculate(a: number, disc: number, b: number, other: number): void {
    const rows = this.#rowsFor(b, other);
    const row = rows.add(undefined, a, disc, b, other);
    const { values } = rows;
    this.#measure(values, row, a, disc, b, other);
    if (values[row + Row.Gap]! < this.movers[a + Mover.Reach]! + this.movers[b + Mover.Reach]!) {
      values[row + Row.LastPush] = 0;
      values[row + Row.LastRub] = 0;
      values[row + Row.LastBrake] = 0;
      this.#weigh(values, row, a, disc, b, other, true);
    } else {
      rows.count--;
    }
  }

  #join(slot: number): number {
    const { scene } = this;
    const { bodies } = scene;
    if (this.places[slot]! > 0) return this.places[slot]!;
    const free = !bodies.is(slot, Flag.Fixed);
    if (free) scene.anchor(slot);
    else if (!bodies.is(slot, Flag.Driven) && bodies.detail(slot, Detail.Spin) === 0) return 0;

    const at = (this.slots.push(slot) - 1) * Mover.Size;
    if (at === this.movers.length) this.movers = grown(this.movers, new Float64Array(2 * at));
    const { movers } = this;
    const { motion, details } = bodies;
    const path = motionAt(slot);
    const more = detailsAt(slot);
    const radius = motion[path + Motion.Radius]!;
    const inverseMass = free ? 1 / details[more + Detail.Mass]! : 0;
    const pace = paceOf(scene, slot);
    movers[at + Mover.InverseMass] = inverseMass;
    movers[at + Mover.InverseInertia] = inverseMass * scene.turning(slot);
    movers[at + Mover.InverseRadius] = 1 / radius;
    movers[at + Mover.X] = motion[path + Motion.X]!;
    movers[at + Mover.Y] = motion[path + Motion.Y]!;
    movers[at + Mover.StartVx] = motion[path + Motion.Vx]!;
    movers[at + Mover.StartVy] = motion[path + Motion.Vy]!;
    movers[at + Mover.StartRim] = details[more + Detail.Spin]! * radius;
    movers[at + Mover.StartRollX] = details[more + Detail.RollX]!;
    movers[at + Mover.StartRollY] = details[more + Detail.RollY]!;
    movers[at + Mover.Radius] = radius;
    movers[at + Mover.GravityScale] = free ? details[more + Detail.GravityScale]! : 0;
    movers[at + Mover.Deceleration] = details[more + Detail.Deceleration]!;
    movers[at + Mover.Friction] = details[more + Detail.Friction]!;
    movers[at + Mover.Restitution] = details[more + Detail.Restitution]!;
    movers[at + Mover.Pace] = pace;
    movers[at + Mover.Safe] = 0;
    this.places[slot] = at;
    this.flags |= bodies.flags[slot]!;
    if (!free) return at;
    if (details[more + Detail.Deceleration]! + scene.forces.sliding > 0) this.slowed = true;
    this.quickest = Math.min(this.quickest, radius / pace);
    this.slowest = Math.max(this.slowest, radius / pace);
    return at;
  }

  #follow(contact: Contact, a: number, disc: number, b: number, other: number): void {
    const { scene, movers } = this;
    if (contact.owed > 0 && contact.reportedAt < scene.now) {
      scene.pending.push(scene.describe(disc, other, contact.owed));
      contact.owed = 0;
    }
    const crowded = scene.bodies.eitherIs(disc, other, Flag.Crowded);
    const rows = this.#rowsFor(b, other);
    const row = rows.add(contact, a, disc, b, other);
    const { values } = rows;
    this.#measure(values, row, a, disc, b, other);
    const radius = values[row + Row.Radius]!;
    const gap = values[row + Row.Gap]!;
    const parting =
      (movers[a + Mover.StartVx]! - movers[b + Mover.StartVx]!) * values[row + Row.NormalX]! +
      (movers[a + Mover.StartVy]! - movers[b + Mover.StartVy]!) * values[row + Row.NormalY]!;
    // A tick's own errors are less than twice a slow speed. Closing any faster is an exact impact,
    // but not in a crowd. Parting is a flight, once the contact has no load or overlap left.
    const holds =
      isSlow(parting / 2, movers[a + Mover.Pace]!, radius) ||
      (parting < 0 ? crowded : contact.load > 0 || gap < -Lasting.Gap * radius);
    if ((holds && gap <= Lasting.Gap * radius) || contact.keptUntil >= scene.now) {
      this.load = Math.max(this.load, contact.peak / radius);
      values[row + Row.LastPush] = contact.load;
      values[row + Row.LastRub] = contact.friction;
      values[row + Row.LastBrake] = torqueOn(contact, disc, contact.rolling);
      this.#weigh(values, row, a, disc, b, other, crowded);
    } else {
      rows.count--;
      scene.bodies.contacts.remove(contact);
    }
  }

  #rowsFor(b: number, other: number): Rows {
    return this.rows[this.movers[b + Mover.InverseMass]! > 0 ? 0 : other < 0 ? 2 : 1];
  }

  /** Fills in a row's geometry. */
  #measure(values: Float64Array, row: number, a: number, disc: number, b: number, other: number) {
    const { movers } = this;
    const free = movers[b + Mover.InverseMass]! > 0;
    const dx = movers[a + Mover.X]! - movers[b + Mover.X]!;
    const dy = movers[a + Mover.Y]! - movers[b + Mover.Y]!;
    const distance = length(dx, dy);
    const radius = movers[a + Mover.Radius]!;
    values[row + Row.Radius] = free ? Math.min(radius, movers[b + Mover.Radius]!) : radius;
    if (free && distance > 0) {
      values[row + Row.NormalX] = dx / distance;
      values[row + Row.NormalY] = dy / distance;
      values[row + Row.Gap] = distance - (radius + movers[b + Mover.Radius]!);
    } else {
      const pair = this.scene.measureNow(disc, other);
      values[row + Row.NormalX] = pair.normalX;
      values[row + Row.NormalY] = pair.normalY;
      values[row + Row.Gap] = pair.gap;
    }
  }

  /** Fills in its masses and materials. */
  #weigh(
    values: Float64Array,
    row: number,
    a: number,
    disc: number,
    b: number,
    other: number,
    bounces: boolean,
  ): void {
    const { scene, movers } = this;
    const friction =
      b > 0
        ? Math.min(movers[a + Mover.Friction]!, movers[b + Mover.Friction]!)
        : scene.friction(disc, other);
    const restitution =
      b > 0
        ? Math.min(movers[a + Mover.Restitution]!, movers[b + Mover.Restitution]!)
        : scene.restitution(disc, other);
    const radius = values[row + Row.Radius]!;
    const give = movers[a + Mover.InverseMass]! + movers[b + Mover.InverseMass]!;
    const turnA = movers[a + Mover.InverseInertia]!;
    const turnB = movers[b + Mover.InverseInertia]!;
    const inverseA = movers[a + Mover.InverseRadius]!;
    const inverseB = movers[b + Mover.InverseRadius]!;
    const turn = turnA * inverseA * inverseA + turnB * inverseB * inverseB;
    const resistance = scene.forces.rollingResistance ?? 0.1 * friction;
    values[row + Row.PushMass] = 1 / give;
    values[row + Row.RubMass] = 1 / (give + turnA + turnB);
    values[row + Row.BrakeMass] = turn > 0 ? 1 / turn : 0;
    values[row + Row.Friction] = friction;
    values[row + Row.Resistance] = resistance * radius;
    values[row + Row.Restitution] = bounces ? restitution : 0;

    const slide = Math.abs(
      (movers[a + Mover.StartVy]! - movers[b + Mover.StartVy]!) * values[row + Row.NormalX]! -
        (movers[a + Mover.StartVx]! - movers[b + Mover.StartVx]!) * values[row + Row.NormalY]!,
    );
    if (other >= 0) this.slide = Math.max(this.slide, slide / radius);
  }
}
