// The rules of a turn, where they can be seen without counting many fights.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createFight, estimate, finishFight, odds, step } from '../src/index.js';
import { anySeed, differences, runs } from './setups.js';
import { simulate } from './simulation.js';

const between = (min, max) => fc.integer({ min, max });
const one = (hp, more) => ({ name: 'Someone', hp, attacks: [], ...more });
const TURN = { type: 'turn' };

/** A set-up in which no die decides anything. */
const anyForegone = (() => {
  const attack = fc.record({
    damage: between(0, 3),
    times: between(1, 3),
    targets: between(1, 3),
    recharge: fc.constantFrom(undefined, undefined, 1),
  });
  const creature = fc.record({
    hp: between(1, 9),
    armor: between(0, 2),
    attacks: fc.array(attack, { maxLength: 3 }),
  });
  const side = fc.array(creature, { minLength: 1, maxLength: 3 });
  const speeds = fc.shuffledSubarray([0, 20, 40, 60, 80, 100], { minLength: 6 });
  const order = fc.constantFrom('sides', 'simultaneous', 'initiative', 'alternate');
  return fc
    .tuple(side, side, speeds, order, fc.constantFrom('dragon', 'hero'))
    .map(([a, b, speeds, order, first]) => {
      const [dragons, heroes] = [a, b].map((list, side) =>
        list
          .slice(0, order === 'alternate' ? 1 : 3)
          .map((given, index) => one(1, { ...given, initiative: speeds[3 * side + index] })),
      );
      return { dragons, heroes, order, first };
    });
})();

test('a fight with no luck in it ends alike when it is played, sampled and simulated', () => {
  fc.assert(
    fc.property(anyForegone, anySeed, (setup, seed) => {
      const expected = simulate(setup, 1);
      const { state } = finishFight(createFight({ ...setup, seed }));
      expect(expected[state.outcome] ?? expected[`${state.outcome}Wins`]).toBe(1);
      for (const subject of [setup, state]) {
        expect(differences(estimate(subject, { seed, fights: 2 }), expected, () => 0)).toEqual([]);
      }
    }),
    runs(60),
  );
});

test.each([
  ['first', 1, 0],
  ['first', 2, 1],
  ['random', 1, 1],
])('aiming at the %s with %i targets, a blow harms %i behind a wall', (target, targets, harmed) => {
  const dragon = one(1, { target, attacks: [{ damage: 1, targets }] });
  const setup = { dragon, heroes: [one(1, { armor: 1 }), one(3)] };
  const heroSurvives = [1, 1 - harmed];
  expect(estimate(setup, { seed: 1, fights: 5 })).toMatchObject({ stalemate: 1, heroSurvives });
  const { state } = finishFight(createFight({ ...setup, seed: 1 }));
  expect(state.heroes.map(({ hp }) => Math.sign(hp))).toEqual(heroSurvives);
});

test.each(['dragon', 'hero'])(
  'the dead make no more alternating blows, with the %s first',
  (first) => {
    const striker = one(2, { attacks: [{ damage: 1, times: 3 }] });
    const setup = { dragon: striker, hero: striker, first, order: 'alternate' };
    for (const weaker of ['dragon', 'hero']) {
      const uneven = { ...setup, [weaker]: { ...striker, hp: 1 } };
      const played = finishFight(createFight({ ...uneven, seed: 1 })).state;
      const left = weaker === first ? [0, 1] : [0, 0, 1];
      for (const result of [odds(uneven), odds(played), estimate(uneven, { seed: 1, fights: 1 })]) {
        expect(result.hpLeft[weaker === 'hero' ? 'dragon' : 'hero']).toEqual(left);
      }
    }
  },
);

test('a harmless attack that is always ready hides the others, from the first turn on', () => {
  const dragon = one(1, { attacks: [{ damage: 0, recharge: 1 }, { damage: 9 }] });
  const setup = { dragon, hero: one(1) };
  expect(step(createFight({ ...setup, seed: 1 }), TURN).state.outcome).toBe('stalemate');
  expect(estimate(setup, { seed: 1, fights: 1, rounds: 0 }).stalemate).toBe(1);
});

test('those hit by one blow share a roll, and those hit by a 20 share another', () => {
  const attacks = [{ damage: [1, 1000], critical: [2001, 3000], toHit: 20, targets: 20 }];
  const setup = { dragon: one(1, { attacks }), hero: one(9999, { count: 20 }) };
  fc.assert(
    fc.property(anySeed, (seed) => {
      const { events } = step(createFight({ ...setup, seed }), TURN);
      const hits = events.filter(({ missed }) => missed === false);
      expect(hits.filter(({ roll, critical }) => roll > 2000 !== critical)).toEqual([]);
      const kinds = (key) => new Set(hits.map((hit) => hit[key])).size;
      expect(kinds('roll')).toBe(kinds('critical'));
    }),
    runs(10),
  );
});

test('one who has yet to roll initiative beats a roll of 11 half of the time', () => {
  const striker = one(1, { attacks: [{ damage: 1 }] });
  const fight = createFight({ dragon: striker, hero: striker, order: 'initiative', seed: 1 });
  fight.heroes[0].initiativeRoll = 11;
  const { dragonWins, margin } = estimate(fight, { seed: 1 });
  expect(Math.abs(dragonWins - 0.5)).toBeLessThan(2 * margin);
});

test('a save that cannot fail halves the damage, rounded down', () => {
  const attacks = [{ damage: [6, 9], save: { dc: 0, half: true } }];
  const { hpAfter } = odds({ dragon: one(1, { attacks }), hero: one(5) }, { rounds: 1 });
  expect(hpAfter.hero).toEqual([0, 0.5, 0.5]);
});

test('a fight goes on while anyone has a blow that can land', () => {
  const striker = (hitChance) => one(1, { attacks: [{ damage: 1, hitChance }] });
  const outcome = (heroes) =>
    step(createFight({ dragon: one(9), heroes, seed: 1 }), TURN).state.outcome;
  expect(outcome([striker(0), striker(0)])).toBe('stalemate');
  expect(outcome([striker(0), striker(0.5)])).toBeNull();
});
