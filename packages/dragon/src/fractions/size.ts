import { damageRange, type Landing } from '../blow.js';
import { type Dice, endsOf, isPlain, plainFaces, type Term } from '../rolls/dice.js';
import { stepsToKeep } from '../rolls/keep.js';
import type { Attacker } from './attacker.js';
import { exactChance, sum, wholeWeights } from './ways.js';

/** Steps that an operation on big integers costs however small they are. */
const STEPS_PER_OPERATION = 80;

const total = <Item>(items: readonly Item[], size: (item: Item) => number) =>
  items.reduce((all, item) => all + size(item), 0);

const turnDamage = ({ phases }: Attacker, end: 'least' | 'most') =>
  total(phases.flat(), (blow) => damageRange(blow)[end]);

function mostHitsToKill(attacker: Attacker): number {
  if (turnDamage(attacker, 'most') === 0) return 1;
  return Math.ceil(Math.max(1, attacker.targetHp.max) / Math.max(1, turnDamage(attacker, 'least')));
}

/** The most hits that a side can land. An enemy that never misses cuts the duel short. */
export function mostHits(own: Attacker, enemy: Attacker): number {
  const lasts = turnDamage(enemy, 'least') > 0 ? mostHitsToKill(enemy) : Infinity;
  return Math.min(mostHitsToKill(own), lasts);
}

const bitsOf = (count: bigint) => (count > 1n ? count.toString(2).length : 0);

function bitsOfTerm(term: Term): number {
  return 'weights' in term ? bitsOf(sum(wholeWeights(term))) : term.count * Math.log2(term.faces);
}

/** The 64-bit words in the number of ways to roll the dice. */
const wordsOf = ({ terms }: Dice) => total(terms, bitsOfTerm) / 64;

function wordsOfTurn({ phases }: Attacker): number {
  const wordsOfLanding = (landing: Landing) =>
    wordsOf(landing.roll) + bitsOf(exactChance(landing).denominator) / 64;
  return total(phases.flat(), (blow) => Math.max(0, ...blow.map(wordsOfLanding)));
}

function operationsToRoll(dice: Dice): number {
  const passesOf = (term: Term) => {
    if (isPlain(term)) return term.count;
    const [min, max] = endsOf(term);
    return 'weights' in term ? term.weights.length : max - min;
  };
  const keeping = total(dice.terms, (term) =>
    'weights' in term || isPlain(term) ? 0 : stepsToKeep(term) / STEPS_PER_OPERATION,
  );
  return (dice.max - dice.min) * total(dice.terms, passesOf) + keeping;
}

/** Whether the turn is one blow of one range, whose ways change only twice. */
function isOneRange({ phases }: Attacker): boolean {
  const [landing, ...others] = phases.flat(2);
  if (!landing || others.length > 0) return false;
  return landing.roll.terms.every(isPlain) && plainFaces(landing.roll).length <= 1;
}

function stepsToCount(own: Attacker, enemy: Attacker): number {
  const { phases, targetHp } = own;
  const blows = phases.flat();
  const hits = mostHits(own, enemy);
  const most = turnDamage(own, 'most');
  const words = wordsOf(targetHp) + hits * wordsOfTurn(own);
  const changes = isOneRange(own) ? 2 : most - turnDamage(own, 'least') + 2;
  const rolling = total([targetHp, ...blows.flat().map(({ roll }) => roll)], operationsToRoll);
  const joining = most * total(blows.slice(1), (blow) => damageRange(blow).most);
  const eachHit = Math.max(1, targetHp.max) * (changes + 2) + (phases.length - 1) * most;
  const stepsPerOperation = STEPS_PER_OPERATION + words * (1 + wordsOfTurn(own));
  return (hits * eachHit + rolling + joining) * stepsPerOperation;
}

/** An estimate, from above, of the steps that a duel's fractions take. */
export function stepsForFractions(a: Attacker, b: Attacker): number {
  const [rows, columns] = [mostHits(a, b), mostHits(b, a)];
  const words = (rows + columns) * (wordsOfTurn(a) + wordsOfTurn(b));
  const neverMiss = turnDamage(a, 'least') > 0 && turnDamage(b, 'least') > 0;
  const products = (neverMiss ? rows : rows * columns) * a.phases.length;
  // Euclid's algorithm divides about 40 times for each word, and runs twice.
  const reducing = 200 * words ** 2;
  const race = rows * columns * 2 * STEPS_PER_OPERATION + (products * words ** 2) / 4;
  return stepsToCount(a, b) + stepsToCount(b, a) + race + reducing;
}
