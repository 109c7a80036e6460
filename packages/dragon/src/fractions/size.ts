import type { Dice } from '../dice.js';
import { canHarm, type Fighter } from '../setup.js';

const leastDamage = (attacker: Fighter, target: Fighter) => attacker.damage.min - target.armor;

function mostHitsToKill(attacker: Fighter, target: Fighter): number {
  if (!canHarm(attacker, target)) return 1;
  return Math.ceil(target.hp.max / Math.max(1, leastDamage(attacker, target)));
}

/** The most hits that the attacker can land. A target that never misses cuts the duel short. */
export function mostHits(attacker: Fighter, target: Fighter): number {
  const lasts = leastDamage(target, attacker) > 0 ? mostHitsToKill(target, attacker) : Infinity;
  return Math.min(mostHitsToKill(attacker, target), lasts);
}

/** The 64-bit words in the number of ways to roll the dice. */
const wordsOf = ({ sides }: Dice) => sides.reduce((sum, faces) => sum + Math.log2(faces), 0) / 64;

/** Steps that an operation on big integers costs however small they are. */
const STEPS_PER_OPERATION = 80;

function stepsToCount(attacker: Fighter, target: Fighter): number {
  const { damage } = attacker;
  const hits = mostHits(attacker, target);
  const words = wordsOf(target.hp) + hits * wordsOf(damage);
  const changes = damage.sides.length > 1 ? damage.max - damage.min + 2 : 2;
  const stepsPerChange = STEPS_PER_OPERATION + words * (1 + wordsOf(damage));
  const rolling = [target.hp, damage].map(({ min, max, sides }) => (max - min) * sides.length);
  return (hits * target.hp.max * (changes + 2) + rolling[0]! + rolling[1]!) * stepsPerChange;
}

/** An estimate, from above, of the steps that a duel's fractions take. */
export function stepsForFractions(a: Fighter, b: Fighter): number {
  const [rows, columns] = [mostHits(a, b), mostHits(b, a)];
  const words = (rows + columns) * (wordsOf(a.damage) + wordsOf(b.damage));
  const neverMiss = leastDamage(a, b) > 0 && leastDamage(b, a) > 0;
  const products = neverMiss ? rows : rows * columns;
  // Euclid's algorithm divides about 40 times for each word, and runs twice.
  const reducing = 200 * words ** 2;
  const race = rows * columns * 2 * STEPS_PER_OPERATION + (products * words ** 2) / 4;
  return stepsToCount(a, b) + stepsToCount(b, a) + race + reducing;
}
