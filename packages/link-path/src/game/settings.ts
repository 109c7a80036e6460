import { checkChoice, checkObject, checkSeed, refuse } from '../checks.js';
import { type Shift, SHIFTS } from '../shift.js';
import { type AnyLevel, checkLevel, describeLevel, type Level } from './level.js';

/** The clock modes: the level's time, the same with 2 seconds more for each match, or no limit. */
export const CLOCKS = Object.freeze(['timed', 'relaxed', 'untimed'] as const);

/** One of {@link CLOCKS}. */
export type Clock = (typeof CLOCKS)[number];

/** All that decides a game before its first move. */
export interface GameOptions<L extends AnyLevel = Level> {
  /** A level's name, or a level of your own. Default: `'easy'`. */
  readonly level?: L;
  /** Default: `'none'`. */
  readonly shift?: Shift;
  /** Default: `'timed'`. */
  readonly clock?: Clock;
  /** A whole number from 0 to 2³² − 1. */
  readonly seed: number;
}

export type Settings = Required<GameOptions<AnyLevel>>;

export function settingsOf(options: GameOptions<AnyLevel>): Settings {
  const { level = 'easy', shift = 'none', clock = 'timed', seed } = checkObject('options', options);
  const settings = {
    level: checkLevel(level),
    shift: checkChoice('shift', shift, SHIFTS),
    clock: checkChoice('clock', clock, CLOCKS),
    seed: checkSeed(seed),
  };
  const { seconds } = describeLevel(settings.level);
  if (clock !== 'untimed' && !seconds)
    refuse('level.seconds', `given for the ${clock} clock`, seconds);
  return settings;
}
