import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { balance, createFight, estimate, exactOdds, odds, step } from '../src/index.js';
import {
  anySeed,
  anySetup,
  byLuck,
  differences,
  refusal,
  runs,
  SKIRMISH,
  sum,
  TABLE_RULES,
} from './setups.js';
import { simulate } from './simulation.js';

const anyLimit = fc.constantFrom(25, 0, 1, 3);

/** The means must agree within four times a bound on their deviation. */
function expectAlike(found, expected, fights) {
  expect(differences(found, expected, byLuck(fights))).toEqual([]);
  const near = (most) => (4 * most) / Math.sqrt(fights);
  for (const side of ['dragon', 'hero']) {
    const most = expected.hpAfter[side].length + expected.meanHpLost[side];
    expect(Math.abs(found.meanHpLost[side] - expected.meanHpLost[side])).toBeLessThan(near(most));
  }
  if (found.stalemate > 0) expect(found.meanRounds).toBe(Infinity);
  else if (expected.stalemate === 0) {
    const error = Math.abs(found.meanRounds - expected.meanRounds);
    const meanSquare = sum(expected.rounds.map((chance, turn) => chance * turn ** 2));
    expect(error).toBeLessThan(near(Math.sqrt(meanSquare) + expected.meanRounds + 1));
  }
}

test('an estimate agrees with the calculated odds', () => {
  const setups = anySetup({ hp: 12, damage: 9, heroes: 3, dragons: 3 });
  fc.assert(
    fc.property(setups, anySeed, anyLimit, (setup, seed, rounds) => {
      expectAlike(estimate(setup, { seed, rounds, fights: 4000 }), odds(setup, { rounds }), 4000);
    }),
    runs(80),
  );
});

test('and with an independent simulation, under every rule', () => {
  const setups = anySetup({ hp: 9, damage: 9, heroes: 3, dragons: 3, table: true });
  fc.assert(
    fc.property(setups, anySeed, fc.constantFrom(1, 2, 6), (setup, seed, rounds) => {
      expectAlike(
        estimate(setup, { seed, rounds, fights: 1000 }),
        simulate(setup, 400, rounds),
        280,
      );
    }),
    runs(30),
  );
});

test.each(Object.entries(TABLE_RULES))('it agrees with the simulation on %s', (_, setup) => {
  expectAlike(estimate(setup, { seed: 1, fights: 8000 }), simulate(setup, 2000), 1600);
});

test('a tie in initiative goes to the side `first`, then to the order of the list', () => {
  const fast = { name: 'F', hp: 1, damage: 1 };
  const tied = (setup) => {
    const fight = createFight({ ...setup, order: 'initiative', seed: 1 });
    for (const one of [...fight.dragons, ...fight.heroes]) one.initiativeRoll = 11 - one.initiative;
    const { state } = step(fight, { type: 'turn' });
    return [estimate(fight, { seed: 1, fights: 50, rounds: 1 }).heroWins, state.outcome];
  };
  const quick = { ...fast, initiative: 5 };
  expect(tied({ dragon: fast, hero: quick })).toEqual([0, 'dragon']);
  expect(tied({ dragon: quick, hero: fast, first: 'hero' })).toEqual([1, 'hero']);
  // Only the small blow and then the large one kill both.
  const dragons = [fast, { ...fast, hp: 5 }];
  expect(tied({ dragons, heroes: [fast, { ...fast, damage: 5 }], first: 'hero' })).toEqual([
    1,
    'hero',
  ]);
});

test('one point of initiative is worth 20 of the 400 throws of two d20', () => {
  const one = { hp: 1, damage: 1 };
  const setup = { dragon: one, hero: { ...one, initiative: 1 }, order: 'initiative' };
  expect(estimate(setup, { seed: 1, fights: 100_000 }).heroWins).toBeCloseTo(210 / 400, 2);
});

test('a fight goes on with the attacks that are spent', () => {
  const attacks = [
    { damage: 0, recharge: 1 },
    { damage: 1, recharge: 6 },
  ].reverse();
  const setup = { dragon: { name: 'D', attacks }, hero: { name: 'H', hp: 2, damage: 0 }, seed: 1 };
  const { state } = step(createFight(setup), { type: 'turn' });
  const { dragonWins, meanRounds } = estimate(state, { seed: 1, rounds: 1, fights: 40_000 });
  expect(dragonWins).toBeCloseTo(1 / 6, 2);
  expect(meanRounds).toBe(2);
});

describe('the margin', () => {
  test.each([30, 400])('holds in 95% of estimates from %i fights, and no more', (fights) => {
    const coin = { hp: 1, attacks: [{ damage: 1, hitChance: 0.5 }] };
    const even = { dragon: coin, hero: { hp: 1, damage: 1 } };
    const seeds = [...Array(1000).keys()];
    const within = seeds.map((seed) => {
      const { heroWins, margin } = estimate(even, { seed, fights });
      return Number(Math.abs(heroWins - odds(even).heroWins) <= margin);
    });
    // Of 1,000 estimates, the count itself has a deviation of 7.
    expect(sum(within)).toBeGreaterThan(935);
    expect(sum(within)).toBeLessThan(995);
  });

  test('is one point in a hundred by default, and never more than all', () => {
    expect(estimate(SKIRMISH, { seed: 1 }).margin).toBeCloseTo(0.00985, 5);
    expect(estimate(SKIRMISH, { seed: 1, fights: 1 }).margin).toBe(1);
  });
});

test('the seed alone decides an estimate, which has the fields of the odds', () => {
  const [a, b, c] = [1, 1, 2].map((seed) => estimate(SKIRMISH, { seed, fights: 500 }));
  expect(a).toEqual(b);
  expect(a).not.toEqual(c);
  expect(Object.keys(a)).toEqual([...Object.keys(odds(SKIRMISH)), 'margin']);
  expect(a.remainder).toBe(0);
});

test.each([
  [undefined, 'invalid-argument: the options must be an object, not undefined'],
  [{}, 'invalid-argument: seed is missing'],
  [{ seed: 1, fights: 0 }, 'invalid-argument: fights must be 1 or more, not 0'],
  [{ seed: 1, fights: 1e6 + 1 }, 'limit-exceeded: fights must be at most 1000000, not 1000001'],
])('the options %j are refused', (options, message) => {
  expect(refusal(() => estimate(SKIRMISH, options))).toBe(message);
});

test.each([
  ['order', { order: 'initiative' }],
  ['hero.target', { hero: { target: 'random' } }],
  ['dragon.attacks.1.targets', { dragon: { attacks: [{ damage: 1 }, { damage: 1, targets: 2 }] } }],
  ['hero.attacks.0.recharge', { hero: { attacks: [{ damage: 1, recharge: 5 }] } }],
])('what cannot be calculated is refused, and estimate is named: %s', (path, rule) => {
  const setup = { dragon: {}, hero: {}, ...rule };
  for (const entry of [odds, exactOdds, (given) => balance(given, { knob: 'hero-hp' })]) {
    expect(refusal(() => entry(setup))).toMatch(
      new RegExp(`^needs-estimate: ${path} is .*estimate`),
    );
  }
});
