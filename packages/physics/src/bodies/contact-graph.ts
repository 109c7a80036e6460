/** A lasting contact. No event is predicted between its two sides: the ticks keep them apart. */
export class Contact {
  /** A free disc: of two such, the one with the lower slot. */
  a: number;
  /** A body or a wall. */
  b: number;
  /** The forces of the last tick, over the reduced mass, from which the next one starts. */
  load = 0;
  friction = 0;
  rolling = 0;
  /** The greatest load that it has had lately, which sets the substeps. */
  peak = 0;
  /** If an event made it, it is kept for half a tick, or the same event could come again and again. */
  keptUntil = -1;
  /** When a collision last told of it, or -1. A tick that is worked out anew tells nothing twice. */
  reportedAt = -1;
  /** The impulse of a collision within the last tick, which the next one reports. */
  owed = 0;

  constructor(a: number, b: number) {
    this.a = a;
    this.b = b;
  }

  /** Forgets its forces. */
  unload(): void {
    this.load = 0;
    this.friction = 0;
    this.rolling = 0;
  }
}

/** What a body touches in a contact. */
export const partnerIn = ({ a, b }: Contact, slot: number): number => a + b - slot;

/** A torque on a contact's `a` has the other sign as seen from its `b`, and back again. */
export const torqueOn = ({ a }: Contact, slot: number, torque: number): number =>
  a === slot ? torque : -torque;

const NONE: readonly Contact[] = [];

/** The lasting contacts of each body. */
export class ContactGraph {
  /** By slot, in the order of the partners. A list is replaced and never changed, so loops are safe. */
  readonly #lists: (readonly Contact[])[] = [];

  of(slot: number): readonly Contact[] {
    return slot < this.#lists.length ? this.#lists[slot]! : NONE;
  }

  between(disc: number, other: number): Contact | undefined {
    for (const contact of this.of(disc)) if (partnerIn(contact, disc) === other) return contact;
    return undefined;
  }

  /** In the order of `a`, then `b`. */
  all(): Contact[] {
    return this.#lists.flatMap((list, slot) => list.filter(({ a }) => a === slot));
  }

  add(contact: Contact): Contact {
    this.#insert(contact.a, contact);
    if (contact.b >= 0) this.#insert(contact.b, contact);
    return contact;
  }

  remove(contact: Contact): void {
    for (const slot of [contact.a, contact.b]) {
      if (slot >= 0) this.#lists[slot] = this.of(slot).filter((each) => each !== contact);
    }
  }

  /** @param moved gives each slot's place in the copy, in the same order */
  copy(moved = (slot: number) => slot): ContactGraph {
    const graph = new ContactGraph();
    for (const contact of this.all()) {
      const ends = { a: moved(contact.a), b: contact.b < 0 ? contact.b : moved(contact.b) };
      graph.add(Object.assign(new Contact(0, 0), contact, ends));
    }
    return graph;
  }

  #insert(slot: number, contact: Contact): void {
    while (this.#lists.length <= slot) this.#lists.push(NONE);
    const list = this.of(slot).slice();
    let index = list.length;
    for (; index > 0 && partnerIn(list[index - 1]!, slot) > partnerIn(contact, slot); index--) {
      list[index] = list[index - 1]!;
    }
    list[index] = contact;
    this.#lists[slot] = list;
  }
}
