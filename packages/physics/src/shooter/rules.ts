/**
 * The game's measures, in units of the field and seconds. The field spans (0, 0) to (width, height),
 * and y grows downwards. Replays depend on every one of them.
 */
export const RULES = Object.freeze({
  seconds: 60,
  width: 640,
  height: 480,
  firstRadius: 80,
  /** The hit that removes a ball and makes none. */
  lastHit: 6,
  ballSpeed: 260,
  bulletRadius: 5,
  bulletSpeed: 320,
  /** The cannon turns about (x, y), below the field, by up to `maxAngle` degrees each way. */
  cannon: Object.freeze({ x: 320, y: 520, length: 36, maxAngle: 70 } as const),
} as const);

/** The options of the world that the game is played in. */
export const FIELD = { width: RULES.width, height: RULES.height };

/** The game's clock ticks in whole milliseconds, so that a shot's time is short and exact as text. */
export const toMilliseconds = (seconds: number): number => Math.round(seconds * 1000);
