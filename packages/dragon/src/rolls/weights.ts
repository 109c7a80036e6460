import { invalid, type Subject, tooLarge } from '../errors.js';
import { LIMITS } from '../limits.js';
import { type Dice, sumOf, type Weighted } from './dice.js';

const PAIR = /^(\d+):(\d*\.?\d+(?:e[+-]?\d+)?)$/;

/** Checks results and their weights. */
export function readWeights(given: [result: string, weight: unknown][], subject: Subject): Dice {
  if (given.length > LIMITS.weights) throw tooLarge(subject, `${LIMITS.weights} results`);
  const byResult = new Map<number, number>();
  let total = 0;
  for (const [result, weight] of given) {
    if (!/^\d+$/.test(result)) {
      throw invalid(subject, `must have whole results from 0 up, not ${JSON.stringify(result)}`);
    }
    if (typeof weight !== 'number' || !(weight >= 0) || !Number.isFinite((total += weight))) {
      throw invalid(subject, `must have a finite number from 0 up as the weight of ${result}`);
    }
    if (weight > 0) byResult.set(Number(result), (byResult.get(Number(result)) ?? 0) + weight);
  }
  if (total === 0) throw invalid(subject, 'must have a weight above 0');
  return sumOf([{ weights: [...byResult].sort(([a], [b]) => a - b) }], 0);
}

/** Reads a weighted roll such as `0:3 5:1`, if the text is one. */
export function parseWeights(text: string, subject: Subject): Dice | undefined {
  const pairs = text
    .replace(/ ?: ?/g, ':')
    .split(/[,;] ?| /)
    .map((pair) => PAIR.exec(pair));
  if (!pairs.every((pair) => pair !== null)) return undefined;
  return readWeights(
    pairs.map(([, result, weight]) => [result!, Number(weight)]),
    subject,
  );
}

/** The weights by result, with a constant added. Results below zero become zero. */
export function writeWeights({ weights }: Weighted, constant: number): Record<number, number> {
  const written: Record<number, number> = {};
  for (const [result, weight] of weights) {
    const shifted = Math.max(0, result + constant);
    written[shifted] = (written[shifted] ?? 0) + weight;
  }
  return written;
}
