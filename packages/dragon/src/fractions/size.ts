import { damageRange, type Landing } from '../blow.js';
import { type Dice, endsOf, isPlain, plainFaces, type Term } from '../rolls/dice.js';
import { stepsToKeep } from '../rolls/keep.js';
import type { Assault } from './assault.js';
import { decimalFraction } from './fraction.js';
import { sum, wholeWeights } from './ways.js';

/** Steps that an operation on big integers costs however small they are. */
const STEPS_PER_OPERATION = 80;

const total = <Item>(items: readonly Item[], size: (item: Item) => number) =>
  items.reduce((all, item) => all + size(item), 0);

const turnDamage = ({ volleys }: Assault, end: 'least' | 'most') =>
  total(volleys.flat(), (blow) => damageRange(blow)[end]);

function mostHitsToKill(assault: Assault): number {
  if (turnDamage(assault, 'most') === 0) return 1;
  return Math.ceil(Math.max(1, assault.targetHp.max) / Math.max(1, turnDamage(assault, 'least')));
}

/** The most hits that a side can land. An enemy that never misses cuts the duel short. */
export function mostHits(own: Assault, enemy: Assault): number {
  const lasts = turnDamage(enemy, 'least') > 0 ? mostHitsToKill(enemy) : Infinity;
  return Math.min(mostHitsToKill(own), lasts);
}

const bitsOf = (count: bigint) => (count > 1n ? count.toString(2).length : 0);

function bitsOfTerm(term: Term): number {
  return 'weights' in term ? bitsOf(sum(wholeWeights(term))) : term.count * Math.log2(term.faces);
}

/** The 64-bit words in the number of ways to roll the dice. */
const wordsOf = ({ terms }: Dice) => total(terms, bitsOfTerm) / 64;

function wordsOfTurn({ volleys }: Assault): number {
  const wordsOfLanding = ({ chance, damage }: Landing) =>
    wordsOf(damage) + bitsOf(decimalFraction(chance).denominator) / 64;
  return total(volleys.flat(), (blow) => Math.max(0, ...blow.map(wordsOfLanding)));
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
function isOneRange({ volleys }: Assault): boolean {
  const [landing, ...others] = volleys.flat(2);
  if (!landing || others.length > 0) return false;
  return landing.damage.terms.every(isPlain) && plainFaces(landing.damage).length <= 1;
}

function stepsToCount(own: Assault, enemy: Assault): number {
  const { volleys, targetHp } = own;
  const blows = volleys.flat();
  const hits = mostHits(own, enemy);
  const most = turnDamage(own, 'most');
  const words = wordsOf(targetHp) + hits * wordsOfTurn(own);
  const changes = isOneRange(own) ? 2 : most - turnDamage(own, 'least') + 2;
  const rolling = total([targetHp, ...blows.flat().map(({ damage }) => damage)], operationsToRoll);
  const joining = most * total(blows.slice(1), (blow) => damageRange(blow).most);
  const eachHit = Math.max(1, targetHp.max) * (changes + 2) + (volleys.length - 1) * most;
  const stepsPerOperation = STEPS_PER_OPERATION + words * (1 + wordsOfTurn(own));
  return (hits * eachHit + rolling + joining) * stepsPerOperation;
}

/** An estimate, from above, of the steps that a duel's fractions take. */
export function stepsForFractions(a: Assault, b: Assault): number {
  const [rows, columns] = [mostHits(a, b), mostHits(b, a)];
  const words = (rows + columns) * (wordsOfTurn(a) + wordsOfTurn(b));
  const neverMiss = turnDamage(a, 'least') > 0 && turnDamage(b, 'least') > 0;
  const products = (neverMiss ? rows : rows * columns) * a.volleys.length;
  // Euclid's algorithm divides about 40 times for each word, and runs twice.
  const reducing = 200 * words ** 2;
  const race = rows * columns * 2 * STEPS_PER_OPERATION + (products * words ** 2) / 4;
  return stepsToCount(a, b) + stepsToCount(b, a) + race + reducing;
}
