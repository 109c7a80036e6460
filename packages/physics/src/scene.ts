import { Bodies } from './bodies.js';
import { createBox } from './box.js';
import { createContact } from './contact.js';
import { Is, M, motionAt, Side } from './layout.js';
import { setTouching, type Touches } from './touches.js';
import type { WorldOptions } from './types.js';

/** A touch ends only this far out, so that rounding at its edge cannot report it twice. */
const PARTED = 1 + 1e-6;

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
  /** The momentum that changed hands in the last collision. */
  impulse = 0;
  /** How far its two sides had come, in radii, since either last changed course. */
  flight = 0;
  readonly box;
  readonly bodies = new Bodies();
  readonly touches: Touches = new Map();
  readonly contact = createContact(this.bodies);

  constructor(options: WorldOptions) {
    this.box = createBox(options);
  }

  /**
   * Stores a disc's present position. This happens only when its course changes, so the frame rate
   * cannot change the rounding.
   */
  anchor(slot: number): void {
    const { bodies, contact, touches, now } = this;
    const { motion } = bodies;
    const at = motionAt(slot);
    const elapsed = now - motion[at + M.Since]!;
    motion[at + M.X]! += motion[at + M.Vx]! * elapsed;
    motion[at + M.Y]! += motion[at + M.Vy]! * elapsed;
    motion[at + M.Since] = now;
    if (touches.size === 0) return;
    // On straight courses a pair touches only once, so its parting need not be known any sooner.
    const id = bodies.idAt(slot);
    contact.time = now;
    for (const other of touches.get(id) ?? []) {
      contact.measure(slot, bodies.find(other));
      if (!contact.within(PARTED)) setTouching(touches, id, other, false);
    }
  }

  /**
   * Returns the first wall in a disc's way, and sets `contact.time` to when it gets there. A disc
   * that is in the wall already does so at once.
   */
  predictWall(disc: number): number {
    const { motion } = this.bodies;
    const { contact } = this;
    const at = motionAt(disc);
    let first: number = Side.Left;
    contact.time = Infinity;
    for (let axis = 0; axis < 2; axis++) {
      const speed = motion[at + M.Vx + axis]!;
      const wall = 2 * axis + +(speed > 0);
      const stop = this.box.lines[wall]! + (speed > 0 ? -1 : 1) * motion[at + M.Radius]!;
      const wait = (stop - motion[at + axis]!) / speed;
      const time = motion[at + M.Since]! + (wait > 0 ? wait : 0);
      if (speed === 0 || time >= contact.time) continue;
      contact.time = time;
      first = Side.Left + wall;
    }
    return first;
  }

  /** Whether two bodies can still collide or touch. */
  mayMeet(a: number, b: number): boolean {
    const { bodies } = this;
    const flags = bodies.flags[a]! | bodies.flags[b]!;
    if (flags & Is.Filtered && !bodies.meet(a, b)) return false;
    return a !== b && !(flags & Is.Sensor && this.touches.get(bodies.idAt(a))?.has(bodies.idAt(b)));
  }
}
