import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DragonError } from '../src/index.js';

// Mutation testing runs the suite once a mutant, so it gets a lighter one. That can only lower the score.
const MUTATING = 'STRYKER_MUTATOR_WORKER' in process.env;
export const slowTest = test.skipIf(MUTATING);
export const runs = (count) => ({ numRuns: MUTATING ? Math.ceil(count / 6) : count });

export const SPECIFIED = { dragon: { name: 'Wawelski' }, hero: { name: 'Twardowski' } };
export const SIX = ['warrior', 'mage', 'priest', 'hunter', 'rogue', 'druid'].map((kind) => ({
  name: kind,
  class: kind,
}));

const between = (min, max) => fc.integer({ min, max });

function anyRoll(least, most, lowestBonus) {
  return fc.oneof(
    between(least, most),
    fc.tuple(between(least, most), between(least, most)).map((ends) => ends.sort((a, b) => a - b)),
    fc
      .tuple(between(1, 2), between(1, Math.ceil(most / 2)), between(lowestBonus, 1))
      .map(([count, faces, bonus]) => `${count}d${faces}${bonus < 0 ? '' : '+'}${bonus}`),
  );
}

export function anySetup({ hp, damage, heroes }) {
  const creature = fc.record({
    name: fc.constant('Someone'),
    hp: anyRoll(1, hp, 0),
    damage: anyRoll(0, damage, -2),
    armor: fc.oneof(fc.constant(0), between(0, 3)),
  });
  return fc.record({
    dragon: creature,
    heroes: fc.array(creature, { minLength: 1, maxLength: heroes }),
    first: fc.constantFrom('dragon', 'hero'),
  });
}

export const anySeed = between(0, 2 ** 32 - 1);
export const sum = (list) => list.reduce((a, b) => a + b, 0);

/** The code and message of the error that a call throws. */
export function refusal(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(DragonError);
    expect(error.name).toBe('DragonError');
    return `${error.code}: ${error.message}`;
  }
  return 'accepted';
}
