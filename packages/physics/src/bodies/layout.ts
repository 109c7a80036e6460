// Enums, because the bundler inlines them, which it does not promise for constants.

/** A body's numbers in `Bodies.motion`: the path of its centre, and its size. */
export const enum Motion {
  X,
  Y,
  Vx,
  Vy,
  /** The time at which the body had this position and velocity, and the details that change. */
  Since,
  /** For a segment or a box, that of the circle around it. */
  Radius,
  Ax,
  Ay,
  Size,
}

/** A body's numbers in `Bodies.details`. Those that every bounce reads come first. */
export const enum Detail {
  Id,
  /** When it last bounced off a body, or -1. */
  BouncedAt,
  Mass,
  Restitution,
  Friction,
  /** The spin changes evenly to `EndSpin` by `SpinUntil`, and then stays. */
  Spin,
  EndSpin,
  SpinUntil,
  /** When its path ends by itself. */
  Until,
  Angle,
  /** A leaning disc's own velocity changes evenly along its path, from the start to the end. */
  StartVx,
  StartVy,
  EndVx,
  EndVy,
  /** So does a ball's roll. */
  RollX,
  RollY,
  EndRollX,
  EndRollY,
  Deceleration,
  GravityScale,
  /** Since when a leaning disc has been slow enough to sleep. */
  CalmSince,
  /** How many bounces it has had lately with no room, and when the last one was. */
  Rattles,
  RattledAt,
  Group,
  Mask,
  /** A segment's ends. */
  X1,
  Y1,
  X2,
  Y2,
  HalfWidth,
  HalfHeight,
  Size,
}

/** The bits of `Bodies.flags`. A free disc flies, unless it is leaning or asleep. */
export const enum Flag {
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
  Asleep = 256,
  /** Moved by ticks, because it has a lasting contact. */
  Leaning = 512,
  /** It is driven, or has been. */
  Steered = 1024,
  /** It leans or sleeps in an island too large for exact impacts. */
  Crowded = 2048,
  /** Friction turns it. */
  Spins = 4096,
  ReportsLeaving = 8192,
  /** A segment or a box. */
  Edged = 66,
  /** Any of Edged, Sensor, Filtered and Driven. */
  Special = 206,
  /** Asleep or Leaning. */
  Supported = 768,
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

/** Keeps a slot as it is, but shows the compiler that no index can overflow: 3% of a gas's time. */
export const enum Slot {
  Bits = 0xffffff,
}

/** Where a body starts in `Bodies.motion`. */
export const motionAt = (slot: number): number => (slot & Slot.Bits) * Motion.Size;

/** Where a body starts in `Bodies.details`. */
export const detailsAt = (slot: number): number => (slot & Slot.Bits) * Detail.Size;
