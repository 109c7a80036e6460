// Stored fights go on from these draws, so their number and order are part of the stored format.

import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import {
  type Attack,
  chanceOf,
  damageDone,
  type Defence,
  type Landing,
  landingsOf,
} from './blow.js';
import { type Dice, isPlain, type Term } from './rolls/dice.js';
import type { Work } from './work.js';

export type Random = RandomGenerator;

const STEPS_PER_DIE = 30;
const STEPS_PER_KEPT_DIE = 100;
const STEPS_PER_WEIGHT = 8;
const STEPS_PER_TARGET = 200;

export function seededRandom(seed: number): Random {
  const random = xoroshiro128plus(seed);
  // Near seeds start alike until the generator has jumped.
  random.jump();
  return random;
}

export const throwDie = (faces: number, random: Random) => 1 + uniformInt(random, 0, faces - 1);

/** The index of the share that a point chosen evenly below `total` falls in, or -1 past them all. */
function pick(shares: number[], total: number, random: Random): number {
  const point = uniformFloat64(random) * total;
  let sum = 0;
  return shares.findIndex((share) => point < (sum += share));
}

function throwTerm(term: Term, random: Random): number {
  if ('weights' in term) {
    const weights = term.weights.map(([, weight]) => weight);
    const total = weights.reduce((sum, weight) => sum + weight);
    return term.weights.at(pick(weights, total, random))![0];
  }
  const { sign, count, faces, kept, keep } = term;
  if (kept === count) {
    let sum = 0;
    for (let die = 0; die < count; die++) sum += throwDie(faces, random);
    return sign * sum;
  }
  const dice = Array.from({ length: count }, () => throwDie(faces, random));
  dice.sort((a, b) => (keep === 'highest' ? b - a : a - b));
  return sign * dice.slice(0, kept).reduce((sum, die) => sum + die);
}

function stepsToThrow(term: Term): number {
  if ('weights' in term) return STEPS_PER_KEPT_DIE + term.weights.length * STEPS_PER_WEIGHT;
  return (1 + term.count) * (isPlain(term) ? STEPS_PER_DIE : STEPS_PER_KEPT_DIE);
}

/** Throws the dice. The result may be below zero. */
export function throwDice({ terms, constant }: Dice, random: Random, work?: Work): number {
  return terms.reduce((sum, term) => {
    work?.spend(stepsToThrow(term));
    return sum + throwTerm(term, random);
  }, constant);
}

/** How a blow lands, if it does. One that always lands draws no random number. */
function throwToLand(landings: Landing[], random: Random): Landing | undefined {
  const chances = landings.map(chanceOf);
  return chances[0] === 1 ? landings[0] : landings[pick(chances, 1, random)];
}

/** What one blow does to each of its targets, who share the roll of damage. */
export function throwBlow(attack: Attack, targets: Defence[], random: Random, work: Work) {
  work.spend(targets.length * STEPS_PER_TARGET);
  const rolls: { usual?: number; critical?: number } = {};
  return targets.map((target) => {
    const landing = throwToLand(landingsOf(attack, target), random);
    if (!landing) return { kind: 'miss' as const, roll: 0, damage: 0 };
    const { kind, roll } = landing;
    const thrown = (rolls[kind === 'critical' ? kind : 'usual'] ??= throwDice(roll, random, work));
    return { kind, roll: Math.max(0, thrown), damage: damageDone(landing, thrown) };
  });
}

/** The enemies that a blow strikes: the one aimed at, then those in front or some at random. */
export function chooseTargets<Enemy>(aim: Enemy, living: Enemy[], most: number, random?: Random) {
  const others = living.filter((enemy) => enemy !== aim);
  const chosen = [aim];
  while (chosen.length < most && others.length > 0) {
    chosen.push(...others.splice(random ? throwDie(others.length, random) - 1 : 0, 1));
  }
  return chosen;
}
