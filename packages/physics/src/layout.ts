// Enums, because the bundler inlines them, which it does not promise for constants.

/** A body's numbers in `Bodies.motion`: one cache line, with all that a prediction reads. */
export const enum M {
  X,
  Y,
  Vx,
  Vy,
  /** The time at which the body was at X and Y. */
  Since,
  /** For a segment, that of the circle around it. */
  Radius,
  Mass,
  Restitution,
  Size,
}

/** A body's numbers in `Bodies.details`. */
export const enum D {
  Id,
  BouncedAt,
  Group,
  Mask,
  X1,
  Y1,
  X2,
  Y2,
  Size,
}

/** The bits of `Bodies.flags`. */
export const enum Is {
  Fixed = 1,
  Segment = 2,
  Sensor = 4,
  /** Its group or mask is not the default. */
  Filtered = 8,
  IgnoringWalls = 16,
  Removed = 32,
  /** Any of Segment, Sensor and Filtered. */
  Special = 14,
}

/** A disc's partner in a collision is a slot or one of these, so walls come first in a tie. */
export const enum Side {
  Left = -4,
  Right = -3,
  Top = -2,
  Bottom = -1,
}

export const enum Rounding {
  /**
   * An approach slower than 3e-15 of the two speeds is rounding error. A bounce could not undo it,
   * and would be found again for ever. This is the square of that share.
   */
  Squared = 1e-29,
}

/** Keeps every slot as it is, but shows the compiler that an index cannot overflow. */
export const enum Slot {
  Bits = 0x3fffff,
}

/** Where a body starts in `Bodies.motion`. */
export function motionAt(slot: number): number {
  return (slot & Slot.Bits) * M.Size;
}
