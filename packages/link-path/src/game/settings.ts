import { checkChoice, checkObject, checkSeed } from '../checks.js';
import { type Shift, SHIFTS } from '../shift.js';

/** The grid, the kinds of tile and the time of each level. */
export const LEVELS = Object.freeze({
  easy: Object.freeze({ rows: 6, cols: 8, kinds: 6, seconds: 90 }),
  medium: Object.freeze({ rows: 8, cols: 10, kinds: 8, seconds: 75 }),
  hard: Object.freeze({ rows: 10, cols: 12, kinds: 10, seconds: 60 }),
});

/** A key of {@link LEVELS}. */
export type Level = keyof typeof LEVELS;

export const LEVEL_NAMES = Object.keys(LEVELS) as Level[];

/** The clock modes: the level's time, the same with 2 seconds more for each match, or no limit. */
export const CLOCKS = Object.freeze(['timed', 'relaxed', 'untimed'] as const);

/** One of {@link CLOCKS}. */
export type Clock = (typeof CLOCKS)[number];

/** All that decides a game before its first move. */
export interface GameOptions {
  /** Default: `'easy'`. */
  readonly level?: Level;
  /** Default: `'none'`. */
  readonly shift?: Shift;
  /** Default: `'timed'`. */
  readonly clock?: Clock;
  /** A whole number from 0 to 2³² − 1. */
  readonly seed: number;
}

export function settingsOf(options: GameOptions): Required<GameOptions> {
  const { level = 'easy', shift = 'none', clock = 'timed', seed } = checkObject('options', options);
  return {
    level: checkChoice('level', level, LEVEL_NAMES),
    shift: checkChoice('shift', shift, SHIFTS),
    clock: checkChoice('clock', clock, CLOCKS),
    seed: checkSeed(seed),
  };
}
