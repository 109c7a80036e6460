import { Bodies } from './bodies.js';
import { Box } from './box.js';
import { Contact } from './contact.js';
import { Is, M, motionAt, Side } from './layout.js';
import { Touches } from './touches.js';
import type { WorldOptions } from './types.js';

/** A touch ends only this far out, so that rounding at its edge cannot report it twice. */
const PARTED = 1 + 1e-6;

/** Everything that decides what happens next. All else is derived from it, for speed. */
export class Scene {
  now = 0;
  readonly box: Box;
  readonly bodies = new Bodies();
  readonly touches = new Touches();
  readonly contact = new Contact(this.bodies);

  constructor(options: WorldOptions) {
    this.box = new Box(options);
  }

  /**
   * Stores a disc's present position. This happens only when its course changes, so the frame rate
   * cannot change the rounding.
   */
  anchor(slot: number): void {
    const { motion } = this.bodies;
    const at = motionAt(slot);
    const elapsed = this.now - motion[at + M.Since]!;
    motion[at + M.X]! += motion[at + M.Vx]! * elapsed;
    motion[at + M.Y]! += motion[at + M.Vy]! * elapsed;
    motion[at + M.Since] = this.now;
    if (!this.touches.empty) this.#forgetParted(slot);
  }

  /** On straight courses a pair touches only once, so this need not be known any sooner. */
  #forgetParted(slot: number): void {
    const { bodies, contact, touches } = this;
    const id = bodies.idAt(slot);
    contact.time = this.now;
    for (const other of touches.of(id)) {
      contact.measure(slot, bodies.find(other));
      if (!contact.within(PARTED)) touches.delete(id, other);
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
    return a !== b && !(flags & Is.Sensor && this.touches.has(bodies.idAt(a), bodies.idAt(b)));
  }
}
