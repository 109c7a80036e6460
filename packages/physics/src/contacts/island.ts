import { type Contact, partnerIn } from '../bodies/contact-graph.js';
import { length } from '../bodies/forces.js';
import { Detail, detailsAt, Flag, Motion, motionAt, Side } from '../bodies/layout.js';
import { coordinate, spin } from '../bodies/path.js';
import type { Scene } from '../bodies/scene.js';
import type { Forecast } from '../prediction/forecast.js';
import { Crowd, Lasting } from '../tolerances.js';
import { isSlow, paceOf } from './scale.js';
import { End, grown, Mover, Row, Rows } from './tables.js';

/**
 * The discs that lean on one another, and what they lean on. Each tick gathers it anew, in an order
 * that follows from the slots alone. The first mover stands for everything that is still.
 */
export class Island {
  movers = new Float64Array(4 * Mover.Size);
  /** The slot of each mover. */
  readonly slots: number[] = [Side.None];
  /** Between discs, with fixed bodies, and with walls. The later have the last word in each pass. */
  readonly rows = [new Rows(), new Rows(), new Rows()] as const;
  /** Its free discs that still lean. */
  discs = 0;
  /** Whether it has a driven body. */
  driven = false;
  /** Whether any of its discs has a deceleration. */
  slowed = false;
  /** Whether any was in a crowd at its last tick. */
  crowded = false;
  /** Where each slot's mover starts, or 0. */
  #places = new Int32Array(0);
  #followed = 1;
  readonly #near: number[] = [];
  readonly #scene: Scene;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  /** Follows contacts outwards from a disc, and ends those that have parted. Every disc is anchored. */
  gather(seed: number): void {
    const { flags } = this.#scene.bodies;
    if (this.#places.length < flags.length) this.#places = new Int32Array(flags.length);
    for (let index = 1; index < this.slots.length; index++) this.#places[this.slots[index]!] = 0;
    this.slots.length = 1;
    for (const rows of this.rows) rows.count = 0;
    this.discs = 0;
    this.driven = false;
    this.slowed = false;
    this.crowded = false;
    this.#followed = 1;
    this.#join(seed);
    this.#followAll();
  }

  /** For a crowd: adds the discs and the rows of the contacts that may begin within so many seconds. */
  widen(forecast: Forecast, seconds: number): void {
    const { bodies } = this.#scene;
    for (let index = 1; index < this.slots.length; index++) {
      const disc = this.slots[index]!;
      if (bodies.is(disc, Flag.Leaning)) this.#lookAround(forecast, disc, seconds);
    }
  }

  /** Returns where a body's mover starts. */
  #join(slot: number): number {
    const scene = this.#scene;
    const { bodies, now } = scene;
    if (slot < 0) return 0;
    if (this.#places[slot]! > 0) return this.#places[slot]!;
    const free = bodies.isFree(slot);
    if (!free && !bodies.is(slot, Flag.Driven) && bodies.detail(slot, Detail.Spin) === 0) return 0;
    if (free) scene.anchor(slot);
    else this.driven ||= bodies.is(slot, Flag.Driven);

    const at = (this.slots.push(slot) - 1) * Mover.Size;
    if (at === this.movers.length) this.movers = grown(this.movers, new Float64Array(2 * at));
    const { movers } = this;
    const { motion, details } = bodies;
    const path = motionAt(slot);
    const more = detailsAt(slot);
    const radius = motion[path + Motion.Radius]!;
    const inverseMass = free ? 1 / details[more + Detail.Mass]! : 0;
    movers[at + Mover.InverseMass] = inverseMass;
    movers[at + Mover.InverseInertia] = inverseMass * scene.turning(slot);
    movers[at + Mover.InverseRadius] = 1 / radius;
    movers[at + Mover.X] = motion[path + Motion.X]!;
    movers[at + Mover.Y] = motion[path + Motion.Y]!;
    movers[at + Mover.StartVx] = motion[path + Motion.Vx]!;
    movers[at + Mover.StartVy] = motion[path + Motion.Vy]!;
    movers[at + Mover.StartRim] =
      (free ? details[more + Detail.Spin]! : spin(bodies, slot, now)) * radius;
    movers[at + Mover.StartRollX] = details[more + Detail.RollX]!;
    movers[at + Mover.StartRollY] = details[more + Detail.RollY]!;
    movers[at + Mover.Radius] = radius;
    movers[at + Mover.GravityScale] = free ? details[more + Detail.GravityScale]! : 0;
    movers[at + Mover.Deceleration] = details[more + Detail.Deceleration]!;
    movers[at + Mover.Friction] = details[more + Detail.Friction]!;
    movers[at + Mover.Fall] = free ? radius / paceOf(scene, slot) : Infinity;
    movers[at + Mover.Reach] = 0;
    this.slowed ||= details[more + Detail.Deceleration]! > 0;
    this.crowded ||= bodies.is(slot, Flag.Crowded);
    this.#places[slot] = at;
    return at;
  }

  #followAll(): void {
    const { bodies } = this.#scene;
    for (; this.#followed < this.slots.length; this.#followed++) {
      const disc = this.slots[this.#followed]!;
      if (!bodies.isFree(disc)) continue;
      const at = this.#followed * Mover.Size;
      const contacts = bodies.contacts.of(disc);
      for (let index = 0; index < contacts.length; index++) {
        const contact = contacts[index]!;
        const other = partnerIn(contact, disc);
        const otherAt = this.#join(other);
        // A contact of two discs is followed from the earlier.
        if (otherAt > at || !bodies.isFree(other)) this.#follow(contact, at, disc, otherAt, other);
      }
      if (bodies.contacts.of(disc).length > 0) this.discs++;
      else bodies.setState(disc, 0);
    }
  }

  #follow(contact: Contact, a: number, disc: number, b: number, other: number): void {
    const scene = this.#scene;
    const { bodies } = scene;
    if (contact.owed > 0 && contact.reportedAt < scene.now) {
      scene.pending.push(scene.describe(disc, other, contact.owed));
      contact.owed = 0;
    }
    const crowded = bodies.eitherIs(disc, other, Flag.Crowded);
    const rows = this.#addRow(contact, a, disc, b, other, crowded);
    if (contact.keptUntil >= scene.now) return;
    const { movers } = this;
    const { values } = rows;
    const row = (rows.count - 1) * Row.Size;
    const radius = values[row + Row.Radius]!;
    if (values[row + Row.Gap]! <= Lasting.Gap * radius) {
      const parting =
        (movers[a + Mover.StartVx]! - movers[b + Mover.StartVx]!) * values[row + Row.NormalX]! +
        (movers[a + Mover.StartVy]! - movers[b + Mover.StartVy]!) * values[row + Row.NormalY]!;
      // The tick's own errors are less than twice a slow speed. Anything faster is an exact impact,
      // unless this is a crowd, or is a flight, unless the contact still carries a load.
      if (
        parting < 0 ? crowded : contact.load > 0 || values[row + Row.Gap]! < -Lasting.Gap * radius
      )
        return;
      if (isSlow(parting / 2, paceOf(scene, disc), radius)) return;
    }
    rows.count--;
    bodies.contacts.remove(contact);
  }

  /** Returns the rows that end with the new one. */
  #addRow(
    contact: Contact | undefined,
    a: number,
    disc: number,
    b: number,
    other: number,
    bounces: boolean,
  ): Rows {
    const scene = this.#scene;
    const { movers } = this;
    const free = movers[b + Mover.InverseMass]! > 0;
    const rows = this.rows[free ? 0 : other < 0 ? 2 : 1];
    const index = rows.add(contact);
    const { values, ends } = rows;
    const row = index * Row.Size;
    ends[index * End.Size + End.A] = a;
    ends[index * End.Size + End.B] = b;
    ends[index * End.Size + End.SlotA] = disc;
    ends[index * End.Size + End.SlotB] = other;

    const dx = movers[a + Mover.X]! - movers[b + Mover.X]!;
    const dy = movers[a + Mover.Y]! - movers[b + Mover.Y]!;
    const distance = length(dx, dy);
    let radius = movers[a + Mover.Radius]!;
    let friction = movers[a + Mover.Friction]!;
    if (free && distance > 0) {
      values[row + Row.NormalX] = dx / distance;
      values[row + Row.NormalY] = dy / distance;
      values[row + Row.Gap] = distance - (radius + movers[b + Mover.Radius]!);
    } else {
      const { normalX, normalY, gap } = scene.measureNow(disc, other);
      values[row + Row.NormalX] = normalX;
      values[row + Row.NormalY] = normalY;
      values[row + Row.Gap] = gap;
    }
    if (free) radius = Math.min(radius, movers[b + Mover.Radius]!);
    friction = free ? Math.min(friction, movers[b + Mover.Friction]!) : scene.friction(disc, other);

    const give = movers[a + Mover.InverseMass]! + movers[b + Mover.InverseMass]!;
    const turnA = movers[a + Mover.InverseInertia]!;
    const turnB = movers[b + Mover.InverseInertia]!;
    const inverseA = movers[a + Mover.InverseRadius]!;
    const inverseB = movers[b + Mover.InverseRadius]!;
    const turn = turnA * inverseA * inverseA + turnB * inverseB * inverseB;
    const resistance = scene.forces.rollingResistance ?? friction / 10;
    values[row + Row.PushMass] = 1 / give;
    values[row + Row.RubMass] = 1 / (give + turnA + turnB);
    values[row + Row.BrakeMass] = turn > 0 ? 1 / turn : 0;
    values[row + Row.Friction] = friction;
    values[row + Row.Resistance] = turn > 0 ? resistance * radius : 0;
    values[row + Row.Restitution] = bounces ? scene.restitution(disc, other) : 0;
    values[row + Row.Radius] = radius;
    return rows;
  }

  #lookAround(forecast: Forecast, disc: number, seconds: number): void {
    const scene = this.#scene;
    const { bodies, now } = scene;
    const { motion, flags } = bodies;
    const { lines } = scene.walls;
    const a = this.#places[disc]!;
    const x = this.movers[a + Mover.X]!;
    const y = this.movers[a + Mover.Y]!;
    const radius = this.movers[a + Mover.Radius]!;
    const reach = this.#reachOf(a, seconds);
    const near = this.#near;
    let size = 0;
    /** Whether anything nearby moves in a way that this tick does not decide. */
    let exposed = false;
    const count = forecast.near(disc);
    for (let index = 0; index < count; index++) {
      const other = forecast.found[index]!;
      const member = this.#places[other]! > 0;
      const leaning = (flags[other]! & Flag.Leaning) !== 0;
      if ((leaning && member && this.#places[other]! <= a) || !scene.mayMeet(disc, other)) continue;
      const solid = !(flags[other]! & (Flag.Sensor | Flag.Driven));
      if (!solid || !(flags[other]! & (Flag.Supported | Flag.Fixed))) {
        exposed = true;
        continue;
      }
      const dx = x - coordinate(motion, other, Motion.X, now);
      const dy = y - coordinate(motion, other, Motion.Y, now);
      const widest = (radius + motion[motionAt(other) + Motion.Radius]!) * (1 + Crowd.Skin);
      if (dx * dx + dy * dy >= widest * widest) {
        exposed ||= leaning && !member && bodies.detail(other, Detail.Until) > now;
      } else if (!bodies.contacts.between(disc, other)) {
        let place = size++;
        for (; place > 0 && near[place - 1]! > other; place--) near[place] = near[place - 1]!;
        near[place] = other;
      }
    }
    for (let index = 0; index < size; index++) {
      const other = near[index]!;
      if (index > 0 && other === near[index - 1]) continue;
      const b = this.#join(other);
      this.#followAll();
      if (bodies.is(other, Flag.Fixed)) this.#speculate(a, disc, b, other, reach);
      else if (!bodies.is(other, Flag.Leaning)) exposed = true;
      else this.#speculate(a, disc, b, other, reach + this.#reachOf(b, seconds));
    }
    const margin = radius + reach;
    if (x - margin < lines[0]!) this.#speculateOnWall(a, disc, Side.Left, reach);
    if (x + margin > lines[1]!) this.#speculateOnWall(a, disc, Side.Right, reach);
    if (y - margin < lines[2]!) this.#speculateOnWall(a, disc, Side.Top, reach);
    if (y + margin > lines[3]!) this.#speculateOnWall(a, disc, Side.Bottom, reach);
    this.movers[a + Mover.Reach] = exposed ? 0 : 0.99 * reach;
  }

  /** How far a disc may come in the tick, with room to be pushed. */
  #reachOf(at: number, seconds: number): number {
    const { movers } = this;
    const speed = length(movers[at + Mover.StartVx]!, movers[at + Mover.StartVy]!);
    const radius = movers[at + Mover.Radius]!;
    return Math.min(Crowd.Skin * radius, 2 * (Lasting.Gap * radius + speed * seconds));
  }

  #speculateOnWall(a: number, disc: number, side: number, reach: number): void {
    const scene = this.#scene;
    if (!scene.blocks(disc, side) || scene.bodies.contacts.between(disc, side)) return;
    this.#speculate(a, disc, 0, side, reach);
  }

  #speculate(a: number, disc: number, b: number, other: number, reach: number): void {
    const rows = this.#addRow(undefined, a, disc, b, other, true);
    if (rows.values[(rows.count - 1) * Row.Size + Row.Gap]! >= reach) rows.count--;
  }
}
