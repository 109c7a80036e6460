import { formatBoard, parseBoard } from '../board-text.js';
import {
  checkChoice,
  checkFlag,
  checkKeys,
  checkNumber,
  checkSize,
  checkText,
  checkWhole,
} from '../checks.js';
import type { DealOptions } from '../deal.js';
import { LinkError } from '../errors.js';
import { kindsByGroup } from '../groups.js';
import { LIMITS } from '../limits.js';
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

/** A level's name, or a level of your own. */
export type AnyLevel = Level | OwnLevel;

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

function cleanText(name: string, value: string): string {
  const text = formatBoard(parseBoard(checkText(name, value), { spreadsheet: true }));
  if (!/[,;]/.test(text)) return text;
  throw new LinkError('invalid-board', `${name} has a comma or a semicolon that parts no cells`);
}

/** Gives the clean value of each key. A game code names a key by its place, so new ones go last. */
const CHECKS: Record<keyof OwnLevel, Check> = {
  rows: side,
  cols: side,
  shape: cleanText,
  board: cleanText,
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

/** A level's name, or a frozen copy of a level, with its texts as `formatBoard` writes them. */
export function checkLevel(level: AnyLevel): AnyLevel {
  if (typeof level !== 'object') return checkChoice('level', level, LEVEL_NAMES);
  checkKeys('level', level, LEVEL_KEYS);
  const given = LEVEL_KEYS.filter((key) => level[key] !== undefined);
  const clean: OwnLevel = Object.fromEntries(
    given.map((key) => [key, CHECKS[key](`level.${key}`, level[key] as never)]),
  );
  checkLayout(clean);
  checkSize('the length of the level', JSON.stringify(clean).length, LIMITS.levelLength);
  return Object.freeze(clean);
}

/** All that a level says, with the {@link RULES} that it does not set filled in. */
export const describeLevel = (level: AnyLevel): OwnLevel & Rules => ({
  ...RULES,
  ...(typeof level === 'object' ? level : LEVELS[level]),
});
