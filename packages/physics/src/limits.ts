/** What this package accepts. Past these, a call throws `limit-exceeded`. */
export const LIMITS = Object.freeze({
  /** Discs, segments and boxes in one world. */
  bodies: 2_000_000,
  /** The greatest coordinate, size, velocity or time. Its inverse is the least size. */
  magnitude: 1e30,
  /** The greatest mass. Its inverse is the least. */
  mass: 1e90,
  /** Values in the `data` of one body, and how deep they may be nested. */
  dataValues: 1_000_000,
  dataDepth: 64,
  /** Shots in the script of a shooter's replay. */
  shots: 10_000,
} as const);
