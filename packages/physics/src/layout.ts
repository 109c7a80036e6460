// Enums, because the bundler inlines them, which it does not promise for constants.

/** A body's numbers in `Bodies.motion`: its path, and its size. */
export const enum M {
  X,
  Y,
  Vx,
  Vy,
  /** The time at which the body had this position and velocity. */
  Since,
  /** For a segment or a box, that of the circle around it. */
  Radius,
  Ax,
  Ay,
  Size,
}

/** A body's numbers in `Bodies.details`. */
export const enum D {
  Id,
  /** When it last bounced off a body, or -1. */
  BouncedAt,
  Mass,
  Restitution,
  Friction,
  /** When its path ends by itself. For a disc that sleeps, when its support is next checked. */
  Until,
  Group,
  Mask,
  /** A segment's ends, at `M.Since`. */
  X1,
  Y1,
  X2,
  Y2,
  HalfWidth,
  HalfHeight,
  /** The place that it has stayed near, since when, and for how many bounces. */
  CalmX,
  CalmY,
  CalmSince,
  CalmBounces,
  /** When its latest quick run of bounces began, and how many it has had. */
  BurstSince,
  BurstBounces,
  /** How many bounces it has had lately with no room beside a box or a paddle. */
  Rattles,
  /** For a driven body, how many more pushes it gives before it next looks for a crush. */
  FreePushes,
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
  Box = 64,
  /** Fixed, and moving. */
  Driven = 128,
  /** At rest under gravity. */
  Asleep = 256,
  /** Wedged under gravity, and on a straight piece of path. */
  Coasting = 512,
  /** It is driven, or has been. */
  Steered = 1024,
  /** A segment or a box. */
  Edged = 66,
  /** Any of Edged, Sensor, Filtered and Driven. */
  Special = 206,
}

/** A disc's partner in an event is a slot or one of these, so they come first in a tie. */
export const enum Side {
  /** No collision: the disc's path ends by itself. */
  None = -5,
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
  /** A part of an acceleration that is less than this share of it counts as none. */
  Acceleration = 1e-9,
}

/** Keeps a slot as it is, but shows the compiler that no index can overflow: 3% of a gas's time. */
export const enum Slot {
  Bits = 0xffffff,
}

/** Where a body starts in `Bodies.motion`. */
export const motionAt = (slot: number): number => (slot & Slot.Bits) * M.Size;

/** Where a body starts in `Bodies.details`. */
export const detailsAt = (slot: number): number => (slot & Slot.Bits) * D.Size;
