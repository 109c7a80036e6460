import { check, Integer, refuseSurplus } from '../check.js';
import { invalid, type Subject, tooLarge } from '../errors.js';
import { LIMITS } from '../limits.js';
import { between, type Dice, fixed, plus, type Pool } from './dice.js';
import { formatSum, parseSum } from './notation.js';
import { parseWeights, readWeights, writeWeights } from './weights.js';

/**
 * A random whole number: fixed (`7`), a range with both ends included (`[5, 20]`, `'5-20'`), dice
 * (`'2d6+3'`, `'9+2d6-1d4'`, `'4d6kh3'`), or results with weights (`{ weights: { 0: 3, 5: 1 } }`).
 */
export type Roll =
  number | readonly number[] | string | { readonly weights: Readonly<Record<number, number>> };

const RANGE = /^(\d+)(?:-|\.\.)(\d+)$/;
const LONGEST_SUM = 1000;
const LONGEST_WEIGHTS = 40 * LIMITS.weights;

function readInteger(given: unknown, subject: Subject): number {
  // A duel has a dozen ends of ranges, and the schema is slow beside the duel's odds.
  return Number.isSafeInteger(given) ? (given as number) : check(Integer, given, subject);
}

function readCount(given: unknown, subject: Subject): number {
  const count = readInteger(given, subject);
  if (count < 0) throw invalid(subject, `must be 0 or more, not ${count}`);
  return count;
}

function readRange(low: unknown, high: unknown, subject: Subject): Dice {
  const min = readCount(low, subject);
  const max = readInteger(high, subject);
  if (min > max) throw invalid(subject, `runs from ${min} down to ${max}; put the lower end first`);
  return between(min, max);
}

function parseText(text: string, subject: Subject): Dice | undefined {
  const weighted = text.includes(':');
  const longest = weighted ? LONGEST_WEIGHTS : LONGEST_SUM;
  if (text.length > longest) throw tooLarge(subject, `${longest} characters`);
  const plain = text
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/[‐‑‒–—−]/g, '-');
  if (weighted) return parseWeights(plain, subject);
  // Without its space, `2d6 3` would read as another roll.
  if (/\d \d/.test(plain)) return undefined;
  const packed = plain.replaceAll(' ', '');
  const range = RANGE.exec(packed);
  return range ? readRange(Number(range[1]), Number(range[2]), subject) : parseSum(packed, subject);
}

function weightsIn(roll: unknown): object | undefined {
  const { weights, ...others } = (roll ?? {}) as { weights?: unknown };
  const isTable = typeof weights === 'object' && weights !== null;
  return isTable && Object.keys(others).length === 0 ? weights : undefined;
}

function readAnyForm(roll: unknown, subject: Subject): Dice {
  if (typeof roll === 'number') return fixed(readCount(roll, subject));
  if (Array.isArray(roll) && roll.length === 2) return readRange(roll[0], roll[1], subject);
  if (typeof roll === 'string') {
    const dice = parseText(roll, subject);
    if (dice) return dice;
    const forms = 'a whole number (7), a range (5-20) or dice (2d6+3)';
    throw invalid(subject, `must be ${forms}, not ${JSON.stringify(roll)}`);
  }
  const weights = weightsIn(roll);
  if (weights) return readWeights(Object.entries(weights), subject);
  const forms = "a whole number, a range [min, max], dice such as '2d6+3' or { weights }";
  throw invalid(subject, `must be ${forms}`);
}

/** Checks a roll. */
export function readRoll(roll: unknown, subject: Subject): Dice {
  const dice = readAnyForm(roll, subject);
  if (dice.max > LIMITS.points) throw tooLarge(subject, `${LIMITS.points}: it reaches ${dice.max}`);
  return dice;
}

/** The plainest roll for these dice. Only dice notation can reach below zero. */
export function writeRoll({ isRange, terms, constant, min, max }: Dice): Roll {
  const [first] = terms;
  if (!first) return Math.max(0, min);
  if ('weights' in first) return { weights: writeWeights(first, constant) };
  return isRange && min >= 0 ? [min, max] : formatSum(terms as Pool[], constant);
}

/** The same as text. */
export function rollText(dice: Dice): string {
  const roll = writeRoll(dice);
  if (typeof roll !== 'object') return String(roll);
  if (!('weights' in roll)) return roll.join('-');
  return Object.entries(roll.weights)
    .map((pair) => pair.join(':'))
    .join(' ');
}

/** A roll as text that is itself a roll: `7`, `5-20`, `2d6+3` or, with weights, `0:3 5:1`. */
export function formatRoll(roll: Roll): string {
  refuseSurplus('formatRoll', 1, arguments.length);
  return rollText(readRoll(roll, 'the roll'));
}

/** The lowest and the highest result of a roll. */
export function rollRange(roll: Roll): [min: number, max: number] {
  refuseSurplus('rollRange', 1, arguments.length);
  const { min, max } = readRoll(roll, 'the roll');
  return [min, max];
}

/** A roll with a fixed amount added: `[5, 20]` and 2 give `[7, 22]`, and `'2d6'` gives `'2d6+2'`. */
export function shiftRoll(roll: Roll, amount: number): Roll {
  refuseSurplus('shiftRoll', 2, arguments.length);
  const shifted = writeRoll(plus(readRoll(roll, 'the roll'), check(Integer, amount, 'the amount')));
  readRoll(shifted, 'the shifted roll');
  return shifted;
}
