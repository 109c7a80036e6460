import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createFight, finishFight, KNOBS, odds, shiftRoll, step } from '../src/index.js';
import { enumerate } from './oracle.js';
import { anySeed, anySetup, runs, SIX, slowTest, SPECIFIED, sum } from './setups.js';

const small = anySetup({ hp: 5, damage: 5, heroes: 3 });
const medium = anySetup({ hp: 30, damage: 14, heroes: 6 });
const COIN = { hp: 1, damage: [0, 1] };

function expectSameChances(actual, expected) {
  const indexes = Array.from({ length: Math.max(actual.length, expected.length) }, (_, i) => i);
  const errors = indexes.map((i) => Math.abs((actual[i] ?? 0) - (expected[i] ?? 0)));
  expect(Math.max(0, ...errors)).toBeLessThan(2e-12);
}

describe('reference values', () => {
  test('the specified duel', () => {
    const result = odds({
      dragon: { hp: [50, 100], damage: [5, 20] },
      hero: { hp: [25, 75], damage: [1, 12] },
      first: 'dragon',
    });
    expect(result.heroWins).toBeCloseTo(0.0017576394723137, 15);
    expect(result.meanRounds).toBeCloseTo(4.525017444010272, 13);
    expect(result).toEqual(odds({ dragon: {}, hero: {} }));
  });

  test('the same with the hero first', () => {
    expect(odds({ ...SPECIFIED, first: 'hero' }).dragonWins).toBeCloseTo(0.9929469857546468, 14);
  });

  test('one hit point each and damage 0-1', () => {
    const { heroWins, meanRounds, rounds, remainder } = odds({ dragon: COIN, hero: COIN });
    expect(heroWins).toBeCloseTo(1 / 3, 15);
    expect(meanRounds).toBeCloseTo(4 / 3, 14);
    expect(rounds).toHaveLength(21);
    expect(remainder * 4 ** 20).toBeCloseTo(1, 12);
  });
});

describe('laws', () => {
  test('the calculation equals playing every roll of a small fight', () => {
    fc.assert(
      fc.property(small, (setup) => {
        const [actual, expected] = [odds(setup), enumerate(setup)];
        for (const key of ['heroWins', 'dragonWins', 'stalemate']) {
          expect(actual[key]).toBeCloseTo(expected[key], 11);
        }
        expect(actual.meanRounds).toBeCloseTo(expected.meanRounds, 8);
        expectSameChances(actual.rounds, expected.rounds);
        expectSameChances(actual.heroSurvives, expected.heroSurvives);
        expectSameChances(actual.hpLeft.dragon, expected.hpLeft.dragon);
        expectSameChances(actual.hpLeft.hero, expected.hpLeft.hero);
      }),
      runs(250),
    );
  });

  test('the chances sum to 1, however they are split', () => {
    fc.assert(
      fc.property(medium, (setup) => {
        const { heroWins, dragonWins, stalemate, rounds, remainder, hpLeft } = odds(setup);
        expect(heroWins + dragonWins + stalemate).toBeCloseTo(1, 14);
        expect(sum(rounds) + remainder + stalemate).toBeCloseTo(1, 12);
        expect(sum(hpLeft.hero)).toBeCloseTo(heroWins, 12);
        expect(sum(hpLeft.dragon)).toBeCloseTo(dragonWins, 12);
        expect(remainder).toBeLessThan(1e-12);
        for (const list of [rounds, hpLeft.hero, hpLeft.dragon]) {
          expect(list.every((chance) => chance >= 0)).toBe(true);
          expect(list.at(-1)).not.toBe(0);
        }
      }),
    );
  });

  test('more hit points, damage or armour never hurt', () => {
    const amount = fc.integer({ min: 1, max: 9 });
    fc.assert(
      fc.property(medium, fc.constantFrom(...KNOBS), fc.nat(), amount, (setup, knob, pick, by) => {
        const [side, stat] = knob.split('-');
        const better = structuredClone(setup);
        const creature =
          side === 'hero' ? better.heroes[pick % setup.heroes.length] : better.dragon;
        creature[stat] = shiftRoll(creature[stat], by);
        const wins = `${side}Wins`;
        expect(odds(better)[wins]).toBeGreaterThanOrEqual(odds(setup)[wins] - 1e-13);
      }),
    );
  });

  slowTest.each([
    ['a duel', { dragon: { name: 'D', damage: '2d6-1' }, hero: { name: 'H', hp: 70, armor: 2 } }],
    ['a party', { dragon: { name: 'D', hp: '4d40+160', armor: 1 }, heroes: SIX, first: 'hero' }],
  ])('the odds of %s agree with many seeded fights', (_, setup) => {
    const count = 1500;
    const ends = Array.from(
      { length: count },
      (_, seed) => finishFight(createFight({ ...setup, seed })).state,
    );
    const expectShare = (chance, happened) => {
      const deviation = Math.sqrt((chance * (1 - chance)) / count);
      const share = ends.filter(happened).length / count;
      expect(Math.abs(share - chance)).toBeLessThanOrEqual(4 * deviation + 1 / count);
    };
    const { heroWins, heroSurvives, rounds } = odds(setup);
    expect(Math.abs(heroWins - 0.5)).toBeLessThan(0.45);
    expectShare(heroWins, (end) => end.outcome === 'hero');
    heroSurvives.forEach((chance, i) => expectShare(chance, (end) => end.heroes[i].hp > 0));
    rounds.forEach((chance, round) => expectShare(chance, (end) => end.rounds === round));
  });
});

test('a certain result is exactly 1, whatever the rounding on the way', () => {
  for (const hp of [[1, 7], [50, 100], '3d7']) {
    expect(odds({ dragon: { hp, armor: 12 }, hero: { hp } }).dragonWins).toBe(1);
    expect(odds({ dragon: { hp }, hero: { armor: 20 } })).toMatchObject({
      heroWins: 1,
      heroSurvives: [1],
    });
    const heroes = [
      { hp, damage: 0 },
      { damage: 0, armor: 20 },
    ];
    expect(odds({ dragon: { hp }, heroes }).stalemate).toBe(1);
  }
});

describe('small chances', () => {
  test('keep their digits', () => {
    // The hero wins only by rolling 10 in each of 200 turns.
    const { heroWins } = odds({
      dragon: { hp: 2000, damage: 1 },
      hero: { hp: 201, damage: [1, 10] },
    });
    expect(heroWins * 1e200).toBeCloseTo(1, 11);
  });

  test('are not cut from a fight that has a last turn', () => {
    const { rounds, remainder } = odds(SPECIFIED);
    expect([rounds.length - 1, remainder]).toEqual([15, 0]);
  });

  test.each([
    [{ dragon: { hp: 1, damage: [0, 1] }, hero: { hp: 1, damage: 0 } }],
    [{ dragon: { hp: 60, damage: [0, 1] }, hero: { hp: 1, damage: 1 } }],
    [{ dragon: { hp: 1, damage: 1 }, hero: { hp: 60, damage: [0, 1] } }],
  ])('are cut where either side can miss', (setup) => {
    expect(odds(setup).rounds).toHaveLength(41);
  });
});

describe('a fight that cannot end', () => {
  test('is reported as a stalemate', () => {
    expect(odds({ dragon: { damage: 0 }, hero: { damage: 0 } })).toEqual({
      heroWins: 0,
      dragonWins: 0,
      stalemate: 1,
      meanRounds: Infinity,
      rounds: [],
      remainder: 0,
      heroSurvives: [1],
      hpLeft: { dragon: [], hero: [] },
    });
  });

  test('may set in only when the one hero who can do damage has fallen', () => {
    const result = odds({
      dragon: { hp: 1, damage: 5 },
      heroes: [COIN, { damage: 0, armor: 5 }],
      first: 'hero',
    });
    expect(result).toMatchObject({ heroWins: 0.5, stalemate: 0.5, heroSurvives: [0.5, 1] });
  });
});

describe('a fight in progress', () => {
  test('has the odds of its survivors, after the turns that it has had', () => {
    fc.assert(
      fc.property(medium, anySeed, fc.nat(6), (setup, seed, turns) => {
        let fight = createFight({ ...setup, seed });
        while (fight.rounds < turns && !fight.outcome) fight = step(fight, { type: 'turn' }).state;
        fc.pre(fight.outcome !== 'hero' && fight.outcome !== 'dragon');
        const numbers = ({ hp, damage, armor }) => ({ hp, damage, armor });
        const living = fight.heroes.filter(({ hp }) => hp > 0);
        const rest = odds({
          dragon: numbers(fight.dragon),
          heroes: living.map(numbers),
          first: setup.first,
        });
        expect(odds(fight)).toEqual({
          ...rest,
          meanRounds: rest.meanRounds + fight.rounds,
          rounds: rest.rounds.length ? [...Array(fight.rounds).fill(0), ...rest.rounds] : [],
          heroSurvives: fight.heroes.map((hero) => rest.heroSurvives[living.indexOf(hero)] ?? 0),
        });
      }),
    );
  });

  test.each([5, 50])('with no luck in it has the same odds at its start and its end', (hp) => {
    const hero = { name: 'H', hp: 2, damage: 1 };
    const dragon = { name: 'D', hp, damage: 1 };
    const fight = createFight({ dragon, heroes: [hero, hero, hero], seed: 1 });
    expect(odds(finishFight(fight).state)).toEqual(odds(fight));
  });
});
