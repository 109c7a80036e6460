// The numbers that the solver works on, packed so that a pass reads memory in order.

import type { Contact } from '../bodies/contact-graph.js';
import { length } from '../bodies/forces.js';

/** A disc of an island, or something fixed that it touches. */
export const enum Mover {
  Vx,
  Vy,
  /** Its spin × its radius. */
  Rim,
  /** How far it has come in this tick. */
  Dx,
  Dy,
  InverseMass,
  /** How much an impulse along the rim changes `Rim`. */
  InverseInertia,
  InverseRadius,
  /** Its velocities before the forces of this substep. */
  BaseVx,
  BaseVy,
  BaseRim,
  RollX,
  RollY,
  /** As the tick starts. */
  X,
  Y,
  StartVx,
  StartVy,
  StartRim,
  StartRollX,
  StartRollY,
  Radius,
  GravityScale,
  Deceleration,
  Friction,
  Restitution,
  /** The acceleration that decides what is slow for it. */
  Pace,
  /** In a crowd, it has a row for each disc that it could meet if neither came farther than this. */
  Reach,
  /** While it comes less far than this, it meets nothing that it has no row for. */
  Safe,
  /** The rows of its contacts with later discs run from the first of these to before the second. */
  FirstRow,
  EndRow,
  Size,
}

/** A mover's speed as the tick starts. */
export const startSpeed = (movers: Float64Array, at: number): number =>
  length(movers[at + Mover.StartVx]!, movers[at + Mover.StartVy]!);

/** Its speed as far as the tick has been solved. */
export const speedOf = (movers: Float64Array, at: number): number =>
  length(movers[at + Mover.Vx]!, movers[at + Mover.Vy]!);

/** A contact, or in a crowd one that may begin within the tick. It is taken to be flat. */
export const enum Row {
  NormalX,
  NormalY,
  /** As the tick starts. */
  Gap,
  /** The impulses of one substep: across the contact, along it, and against rolling. */
  Push,
  Rub,
  Brake,
  /** The impulse of each kind that changes its speed by one. */
  PushMass,
  RubMass,
  BrakeMass,
  /** The most `Rub` and `Brake` for each unit of `Push`. */
  Friction,
  Resistance,
  /** The share of its gap that it may close in a substep, while it pushes. */
  Ease,
  /** The whole impulse across it in this tick, and the part of that which was a bounce. */
  Total,
  Bounce,
  Restitution,
  /** That of the smaller free disc. */
  Radius,
  /** The forces of the last tick, as a contact keeps them. */
  LastPush,
  LastRub,
  LastBrake,
  Size,
}

/** A row's numbers in `Rows.ends`. */
export const enum End {
  /** Where its two movers start in their table. */
  A,
  B,
  /** Their slots, or a wall's side. */
  SlotA,
  SlotB,
  Size,
}

export function grown<Table extends Float64Array | Int32Array>(table: Table, larger: Table): Table {
  larger.set(table);
  return larger;
}

export class Rows {
  count = 0;
  values = new Float64Array(4 * Row.Size);
  ends = new Int32Array(4 * End.Size);
  /** The lasting contact of each row that has one. */
  readonly contacts: (Contact | undefined)[] = [];

  /** Returns where the new row starts in `values`. */
  add(contact: Contact | undefined, a: number, disc: number, b: number, other: number): number {
    const at = this.count * End.Size;
    if (at === this.ends.length) {
      this.values = grown(this.values, new Float64Array(2 * this.values.length));
      this.ends = grown(this.ends, new Int32Array(2 * at));
    }
    const { ends } = this;
    ends[at + End.A] = a;
    ends[at + End.B] = b;
    ends[at + End.SlotA] = disc;
    ends[at + End.SlotB] = other;
    this.contacts[this.count] = contact;
    return this.count++ * Row.Size;
  }
}
