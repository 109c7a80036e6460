import { charactersOf, isTile } from '../board/characters.js';
import {
  checkChoice,
  checkFlag,
  checkKeys,
  checkNumber,
  checkObject,
  checkSize,
  checkWhole,
} from '../board/checks.js';
import type { DealOptions } from '../deal/fill.js';
import { LinkError } from '../board/errors.js';
import { checkGroups, kindsByGroup } from '../board/groups.js';
import { LIMITS } from '../board/limits.js';
import { readCells, readShape, writeCells } from '../board/text.js';
import { RULES, type Rules } from './scoring.js';

/** The grid, the kinds of tile and the time of each level. */
export const LEVELS = Object.freeze({
  easy: Object.freeze({ rows: 6, cols: 8, kinds: 6, seconds: 90 }),
  medium: Object.freeze({ rows: 8, cols: 10, kinds: 8, seconds: 75 }),
  hard: Object.freeze({ rows: 10, cols: 12, kinds: 10, seconds: 60 }),
});

/** A key of {@link LEVELS}. */
export type Level = keyof typeof LEVELS;

export const LEVEL_NAMES = Object.keys(LEVELS) as Level[];

/**
 * A level of your own: `rows`, `cols` and `kinds`; or `shape` and `kinds`; or a `board`. It may
 * also set any of the {@link RULES}.
 */
export interface OwnLevel extends Partial<Omit<DealOptions, 'seed' | 'shift'>>, Partial<Rules> {
  /** The text of a board to play as it stands, in place of a deal. */
  readonly board?: string;
  /** The time allowed, up to a day. Only a level for the `untimed` clock may leave it out. */
  readonly seconds?: number;
}

const HOUR = 3600;
const MAX_POINTS = 1_000_000;

type Check = (name: string, value: never) => unknown;

const whole =
  (min: number, max: number): Check =>
  (name, value) =>
    checkWhole(name, value, min, max);
const number =
  (min: number, max: number): Check =>
  (name, value) =>
    checkNumber(name, value, min, max);
const side: Check = (name, value) => checkSize(name, value, LIMITS.side);

/** Gives the clean value of each key. A game code names a key by its place, so new ones go last. */
const CHECKS: Record<keyof OwnLevel, Check> = {
  rows: side,
  cols: side,
  shape: readShape,
  board: (name, text) => writeCells(readCells(name, text)),
  kinds: whole(1, LIMITS.side ** 2),
  seconds: number(0.001, 24 * HOUR),
  groups: (_name, groups) => Object.freeze(kindsByGroup(groups).map((kinds) => kinds.join(''))),
  difficulty: number(0, 1),
  outside: checkFlag,
  settle: checkFlag,
  hints: whole(0, 1000),
  pointsPerMatch: whole(0, MAX_POINTS),
  maxMultiplier: whole(1, 1000),
  comboSeconds: number(0, HOUR),
  pointsPerSecondLeft: whole(0, MAX_POINTS),
  relaxedSeconds: number(0, HOUR),
};

export const LEVEL_KEYS = Object.keys(CHECKS) as (keyof OwnLevel)[];

function checkLayout(level: OwnLevel): void {
  const has = (key: keyof OwnLevel) => key in level;
  const forDeals = (['rows', 'cols', 'shape', 'kinds', 'difficulty'] as const).filter(has);
  if (has('board') && forDeals.length > 0) {
    const message = `a level with a board is not dealt, so leave out ${forDeals.join(' and ')}`;
    throw new LinkError('invalid-argument', message);
  }
  if (!has('board') && !(has('kinds') && (has('shape') || (has('rows') && has('cols'))))) {
    const message = 'a level needs rows, cols and kinds; or shape and kinds; or a board';
    throw new LinkError('invalid-argument', message);
  }
}

// These are frozen, so they stay as they were checked.
const cleanLevels = new WeakSet<OwnLevel>();

function cleanCopy(level: OwnLevel): OwnLevel {
  const misplaced = ['shift', 'clock', 'seed'].find((key) => key in level);
  if (misplaced) {
    throw new LinkError(
      'invalid-argument',
      `the key "${misplaced}" belongs beside "level", not in it`,
    );
  }
  checkKeys('level', level, LEVEL_KEYS);
  const given = LEVEL_KEYS.filter((key) => level[key] !== undefined);
  const clean: OwnLevel = Object.fromEntries(
    given.map((key) => [key, CHECKS[key](`level.${key}`, level[key] as never)]),
  );
  checkLayout(clean);
  checkSize('the length of the level', JSON.stringify(clean).length, LIMITS.levelLength);
  cleanLevels.add(clean);
  return Object.freeze(clean);
}

function withPlainShape(level: OwnLevel): OwnLevel {
  const rows = level.shape?.split('\n').map(charactersOf);
  const shape =
    rows && writeCells(rows.map((row) => row.map((cell) => (isTile(cell) ? 'x' : cell))));
  return { ...level, shape };
}

/**
 * A level's name, or a frozen copy of a level, with its texts as `formatBoard` writes them.
 *
 * In the level of a stored code or game, any kind of tile in a shape stands for `x`, and a group may
 * hold a separator. That stays, as shuffles go by the characters of the kinds.
 */
export function checkLevel(level: Level | OwnLevel, isStored: boolean): Level | OwnLevel {
  if (typeof level !== 'object') return checkChoice('level', level, LEVEL_NAMES);
  if (cleanLevels.has(checkObject('level', level))) return level;
  if (isStored) return cleanCopy(withPlainShape(level));
  checkGroups(level.groups);
  return cleanCopy(level);
}

/** As {@link describeLevel}, for a level that has been checked. */
export const withRules = (level: Level | OwnLevel): OwnLevel & Rules => ({
  ...RULES,
  ...(typeof level === 'object' ? level : LEVELS[level]),
});

/** All that a level says, with the {@link RULES} that it does not set filled in. */
export const describeLevel = (level: Level | OwnLevel): OwnLevel & Rules =>
  withRules(
    typeof level === 'object'
      ? checkKeys('level', level, LEVEL_KEYS)
      : checkChoice('level', level, LEVEL_NAMES),
  );
