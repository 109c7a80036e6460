import { checkChoice, checkKeys, checkObject, checkSeed, refuse } from '../board/checks.js';
import { LinkError } from '../board/errors.js';
import { type Shift, SHIFTS } from '../board/shift.js';
import { checkLevel, type Level, LEVEL_KEYS, type OwnLevel, withRules } from './level.js';

/** The clock modes: the level's time, the same with 2 seconds more for each match, or no limit. */
export const CLOCKS = Object.freeze(['timed', 'relaxed', 'untimed'] as const);

/** One of {@link CLOCKS}. */
export type Clock = (typeof CLOCKS)[number];

/** All that decides a game before its first move. */
export interface GameOptions {
  /** A level's name, or a level of your own. Default: `'easy'`. */
  readonly level?: Level | OwnLevel;
  /** Default: `'none'`. */
  readonly shift?: Shift;
  /** Default: `'timed'`. */
  readonly clock?: Clock;
  /** A whole number from 0 to 2³² − 1. */
  readonly seed: number;
}

export type Settings = Required<GameOptions>;

const OPTION_KEYS = ['level', 'shift', 'clock', 'seed'];
const GAME_KEYS = [
  ...OPTION_KEYS,
  ...'status board pairsLeft selected hinted hintsLeft score combo comboSecondsLeft secondsLeft secondsPlayed shuffles history log'.split(
    ' ',
  ),
];

/** Checks a game's options, or takes them from a game, and fills in the defaults. */
export function settingsOf(options: GameOptions, isFromCode = false): Settings {
  const isGame = 'pairsLeft' in checkObject('options', options);
  const misplaced = !isGame && LEVEL_KEYS.find((key) => key in options);
  if (misplaced) {
    const message = `the key "${misplaced}" belongs inside "level", as in { level: { ${misplaced}: … } }`;
    throw new LinkError('invalid-argument', message);
  }
  checkKeys(isGame ? 'the game' : 'options', options, isGame ? GAME_KEYS : OPTION_KEYS);
  const { level = 'easy', shift = 'none', clock = 'timed', seed } = options;
  const settings = {
    level: checkLevel(level, isGame || isFromCode),
    shift: checkChoice('shift', shift, SHIFTS),
    clock: checkChoice('clock', clock, CLOCKS),
    seed: checkSeed(seed),
  };
  const { seconds } = withRules(settings.level);
  if (clock !== 'untimed' && !seconds)
    refuse('level.seconds', `given for the ${clock} clock`, seconds);
  return settings;
}
