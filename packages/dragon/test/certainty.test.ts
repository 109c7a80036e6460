import fc from 'fast-check';
import { expect, test } from 'vitest';
import { odds } from '../src/index.js';
import { enumerate } from './oracle.js';
import { runs } from './setups.js';

const between = (min, max) => fc.integer({ min, max });

/** Two results, of which either may be the rare one. */
const anyPair = (least, most) => fc.tuple(between(least, most), between(least, most));
const withRarity = (rarity) => (side) =>
  side.map((rolls) => {
    const [hp, damage] = rolls.map(([usual, rare]) => ({
      weights: { [rare]: rarity, [usual]: 1 },
    }));
    return { hp, damage };
  });

const verdict = (chance) => (chance === 0 ? 'never' : chance === 1 ? 'always' : 'sometimes');
const chancesOf = ({ heroWins, dragonWins, anyHeroDies, heroSurvives, dragonSurvives }) =>
  [heroWins, dragonWins, anyHeroDies, heroSurvives, dragonSurvives].flat();

test('what never or always happens does not depend on how rare a result is', () => {
  const anyFight = fc.option(between(1, 4), { freq: 3, nil: undefined }).chain((rounds) => {
    // Without a last turn, a blow that all but always missed would make the fight too long.
    const creature = fc.tuple(anyPair(1, 6), anyPair(rounds ? 0 : 1, 3));
    const side = fc.array(creature, { minLength: 1, maxLength: 2 });
    return fc.tuple(fc.constant(rounds), side, side);
  });
  const anyOrder = fc.constantFrom('sides', 'simultaneous');
  fc.assert(
    fc.property(anyFight, anyOrder, ([rounds, ...sides], order) => {
      const setupWith = (rarity) => {
        const [dragons, heroes] = sides.map(withRarity(rarity));
        return { dragons, heroes, order };
      };
      // With even weights the oracle's chances are sums of powers of two, and have no rounding.
      const expected = chancesOf(enumerate(setupWith(1), rounds)).map(verdict);
      for (const rarity of [0.3, 1e-320]) {
        expect(chancesOf(odds(setupWith(rarity), { rounds })).map(verdict)).toEqual(expected);
      }
    }),
    runs(100),
  );
});

test('a side that cannot be harmed is sure to win in the end, but not by any given turn', () => {
  const setup = { hero: { hp: 1, damage: [0, 9] }, dragon: { hp: 5, damage: 0 } };
  expect(odds(setup)).toMatchObject({ heroWins: 1, dragonSurvives: [0] });
  expect(odds(setup, { rounds: 100 }).heroWins).toBe(1 - 2 ** -53);
});

test('a win that needs one turn more than is allowed is impossible', () => {
  const setup = { hero: { hp: 1, damage: [1, 2] }, dragon: { count: 3, hp: 2, damage: 0 } };
  expect([2, 3, 6].map((rounds) => odds(setup, { rounds }).heroWins)).toEqual([0, 1 / 8, 1]);
});
