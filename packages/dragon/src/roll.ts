import { check, Integer } from './check.js';
import { between, type Dice, plus } from './dice.js';
import { DragonError } from './errors.js';
import { LIMITS } from './limits.js';

/**
 * A random whole number: fixed (`7`), a range with both ends included (`[5, 20]`, `'5-20'`), or
 * dice (`'2d6+3'`, `'d8+2d4-1'`).
 */
export type Roll = number | readonly number[] | string;

const RANGE = /^(\d+)(?: ?(?:-|\.\.) ?(\d+))?$/;
// Polish players write 2k6 for 2d6.
const DICE = /^(\d*[dk]\d+(?: ?\+ ?\d*[dk]\d+)*)(?: ?([+-]) ?(\d+))?$/;
const LONGEST_TEXT = 1000;

function invalid(subject: string, problem: string): DragonError {
  return new DragonError('invalid-argument', `${subject} ${problem}`);
}

function tooLarge(subject: string, limit: string): DragonError {
  return new DragonError('limit-exceeded', `${subject} is past the limit of ${limit}`);
}

function readRange(min: unknown, max: unknown, subject: string): Dice {
  const range = between(check(Integer, min, subject), check(Integer, max, subject));
  if (range.min < 0) throw invalid(subject, `must be 0 or more, not ${range.min}`);
  if (range.min > range.max) {
    throw invalid(subject, `runs from ${range.min} down to ${range.max}; put the lower end first`);
  }
  return range;
}

function readDice(terms: string, bonus: number, subject: string): Dice {
  const sides: number[] = [];
  for (const term of terms.split('+')) {
    const [countText, facesText] = term.trim().split(/[dk]/);
    const count = countText === '' ? 1 : Number(countText);
    const faces = Number(facesText);
    if (count === 0 || faces === 0) throw invalid(subject, 'needs dice with at least one face');
    if (sides.length + count > LIMITS.dice) throw tooLarge(subject, `${LIMITS.dice} dice`);
    sides.push(...new Array<number>(count).fill(faces));
  }
  const faces = sides.reduce((sum, die) => sum + die);
  if (faces > LIMITS.points) throw tooLarge(subject, `${LIMITS.points} faces`);
  if (-bonus > LIMITS.points) throw tooLarge(subject, `-${LIMITS.points}`);
  return { min: sides.length + bonus, max: faces + bonus, sides, writtenAsDice: true };
}

function readText(text: string, subject: string): Dice {
  if (text.length > LONGEST_TEXT) throw tooLarge(subject, `${LONGEST_TEXT} characters`);
  const plain = text.trim().toLowerCase().replace(/\s+/g, ' ').replace(/[–—−]/g, '-');
  const range = RANGE.exec(plain);
  if (range) return readRange(Number(range[1]), Number(range[2] ?? range[1]), subject);
  const dice = DICE.exec(plain);
  if (dice) return readDice(dice[1]!, dice[2] ? Number(dice[2] + dice[3]!) : 0, subject);
  throw invalid(
    subject,
    `must be a whole number (7), a range (5-20) or dice (2d6+3), not ${JSON.stringify(text)}`,
  );
}

function readAnyForm(roll: unknown, subject: string): Dice {
  if (typeof roll === 'string') return readText(roll, subject);
  if (typeof roll === 'number') return readRange(roll, roll, subject);
  if (Array.isArray(roll) && roll.length === 2) return readRange(roll[0], roll[1], subject);
  throw invalid(subject, "must be a whole number, a range [min, max] or dice such as '2d6+3'");
}

/** Checks a roll, which must not be able to come out below `least`. */
export function readRoll(roll: unknown, subject: string, least = -Infinity): Dice {
  const dice = readAnyForm(roll, subject);
  if (dice.max > LIMITS.points) throw tooLarge(subject, `${LIMITS.points}: it reaches ${dice.max}`);
  if (dice.min < least) throw invalid(subject, `must be ${least} or more, but can be ${dice.min}`);
  return dice;
}

/** The plainest roll for these dice. Only dice notation can reach below zero. */
export function writeRoll({ min, max, sides, writtenAsDice }: Dice): Roll {
  if (sides.length === 0) return Math.max(0, min);
  if (!writtenAsDice && min >= 0) return [min, max];
  const terms = [...new Set(sides)].map(
    (faces) => `${sides.filter((die) => die === faces).length}d${faces}`,
  );
  const bonus = min - sides.length;
  return terms.join('+') + (bonus > 0 ? '+' : '') + (bonus === 0 ? '' : String(bonus));
}

/** A roll as text that is itself a roll: `7`, `5-20` or `2d6+3`. */
export function formatRoll(roll: Roll): string {
  return [writeRoll(readRoll(roll, 'the roll'))].flat().join('-');
}

/** The lowest and the highest result of a roll. */
export function rollRange(roll: Roll): [min: number, max: number] {
  const { min, max } = readRoll(roll, 'the roll');
  return [min, max];
}

/** A roll with a fixed amount added: `[5, 20]` and 2 give `[7, 22]`, and `'2d6'` gives `'2d6+2'`. */
export function shiftRoll(roll: Roll, amount: number): Roll {
  const shifted = writeRoll(plus(readRoll(roll, 'the roll'), check(Integer, amount, 'the amount')));
  readRoll(shifted, 'the shifted roll');
  return shifted;
}
