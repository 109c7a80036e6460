// The numbers that the solver works on, packed so that a pass reads memory in order.

import type { Contact } from '../bodies/contact-graph.js';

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
  /** Its radius over the acceleration that sets its pace: the square of a fall. */
  Fall,
  /** In a crowd: while it comes no farther than this, it meets nothing but through a row. */
  Reach,
  Size,
}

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
  /** The whole impulse across it in this tick. */
  Total,
  /** The part of that which was a bounce. */
  Bounce,
  Restitution,
  /** That of the smaller free disc. */
  Radius,
  Size = 16,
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

  /** Returns the index of a new row. */
  add(contact: Contact | undefined): number {
    if (this.count * End.Size === this.ends.length) {
      this.values = grown(this.values, new Float64Array(2 * this.values.length));
      this.ends = grown(this.ends, new Int32Array(2 * this.ends.length));
    }
    this.contacts[this.count] = contact;
    return this.count++;
  }
}
