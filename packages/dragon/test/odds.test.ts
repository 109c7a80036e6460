import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createFight, finishFight, KNOBS, odds, step } from '../src/index.js';
import { enumerate, results, speltOut } from './oracle.js';
import {
  anyRoll,
  anySeed,
  anySetup,
  differences,
  PARTY,
  refusal,
  runs,
  SKIRMISH,
  SPECIFIED,
  sum,
  turned,
} from './setups.js';

const small = anySetup({ hp: 4, damage: 5, heroes: 2, dragons: 2 });
const medium = anySetup({ hp: 16, damage: 14, heroes: 4, dragons: 3 });
const COIN = { hp: 1, damage: [0, 1] };

const unit = (count, hitChance) => ({ hp: 1, count, attacks: [{ damage: 1, hitChance }] });

function expectSameOdds(actual, expected) {
  expect(differences(actual, expected, () => 1e-12)).toEqual([]);
  expect(actual.meanRounds).toBeCloseTo(expected.meanRounds, 8);
  expect(actual.meanHpLost.hero).toBeCloseTo(expected.meanHpLost.hero, 11);
  expect(actual.meanHpLost.dragon).toBeCloseTo(expected.meanHpLost.dragon, 11);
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

  test('a knight against an ogre and an imp', () => {
    expect(odds(PARTY).heroWins).toBeCloseTo(0.99710025069, 11);
  });

  test('one turn of alternating blows', () => {
    const { heroWins, dragonWins, undecided, hpAfter } = odds(SKIRMISH, { rounds: 1 });
    const hero = Object.assign([], { 0: 0.36, 5: 0.48, 14: 0.16 });
    const found = [heroWins, dragonWins, undecided, hpAfter.hero];
    expect(differences(found, [0.13824, 0.36, 0.50176, hero], () => 1e-12)).toEqual([]);
  });

  test('five units against four, firing at once', () => {
    const heroes = [unit(3, '1/6'), unit(2, '3/6')];
    const { heroWins, draw } = odds({ heroes, dragon: unit(4, '2/6'), order: 'simultaneous' });
    expect(heroWins).toBeCloseTo(0.7938806381, 11);
    expect(draw).toBeCloseTo(0.0305895859, 11);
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
      fc.property(small, (setup) => expectSameOdds(odds(setup), enumerate(setup))),
      runs(80),
    );
  });

  test('so does the calculation of a few turns, which is 0 only for the impossible', () => {
    const crowd = anySetup({ hp: 4, damage: 4, heroes: 3, dragons: 3 });
    fc.assert(
      fc.property(fc.oneof(small, crowd), fc.nat(3), (setup, rounds) => {
        const [actual, expected] = [odds(setup, { rounds }), enumerate(setup, rounds)];
        expectSameOdds(actual, expected);
        const endings = ['heroWins', 'dragonWins', 'draw', 'stalemate', 'undecided'];
        const possible = endings.filter((key) => expected[key] > 0);
        expect(endings.filter((key) => actual[key] > 0)).toEqual(possible);
        expect(endings.some((key) => actual[key] === 1)).toBe(possible.length === 1);
        const { anyHeroDies, heroSurvives } = actual;
        expect([anyHeroDies > 0, heroSurvives[0] < 1]).toEqual(
          Array(2).fill(expected.anyHeroDies > 0),
        );
        expect([anyHeroDies < 1, heroSurvives[0] > 0]).toEqual(
          Array(2).fill(expected.heroSurvives[0] > 0),
        );
      }),
      runs(200),
    );
  });

  test.each(['sides', 'simultaneous'])('and that of three against three, by %s', (order) => {
    const side = (toHit) =>
      [5, 8, 6].map((hp, index) => ({
        hp,
        armor: index % 2,
        armorClass: 11 + index,
        attacks: [{ damage: `1d${2 + index}+1`, toHit, times: 2 }],
      }));
    const setup = { dragons: side(9), heroes: side(10), order };
    expectSameOdds(odds(setup), enumerate(setup));
  });

  test.each(['sides', 'simultaneous'])('and that of crowds of the weak, by %s', (order) => {
    const setup = { dragons: [{ ...unit(4, 0.5), hp: 2 }], heroes: [unit(7, 0.6)], order };
    for (const first of ['dragon', 'hero']) {
      expectSameOdds(odds({ ...setup, first }), enumerate({ ...setup, first }));
    }
  });

  test('under simultaneous fire it does not matter who is first, even among 20 a side', () => {
    const side = unit(20, '5/6');
    const { heroWins, dragonWins } = odds({ dragon: side, hero: side, order: 'simultaneous' });
    expect(heroWins).toBeCloseTo(dragonWins, 12);
  });

  test('a long fight of two against two loses no more than a short one', () => {
    const side = { ...unit(2, 0.1), hp: 8 };
    const { rounds, remainder } = odds({ dragon: side, hero: side });
    expect(Math.abs(sum(rounds) + remainder - 1)).toBeLessThan(5e-13);
  });

  test('the chances sum to 1, however they are split', () => {
    fc.assert(
      fc.property(medium, (setup) => {
        const { heroWins, dragonWins, draw, stalemate, rounds, remainder, hpLeft } = odds(setup);
        expect(heroWins + dragonWins + draw + stalemate).toBeCloseTo(1, 14);
        expect(sum(rounds) + remainder + stalemate).toBeCloseTo(1, 12);
        expect(sum(hpLeft.hero)).toBeCloseTo(heroWins, 12);
        expect(sum(hpLeft.dragon)).toBeCloseTo(dragonWins, 12);
        expect(remainder).toBeLessThan(1e-12);
        for (const list of [rounds, hpLeft.hero, hpLeft.dragon]) {
          expect(list.every((chance) => chance >= 0)).toBe(true);
          expect(list.at(-1)).not.toBe(0);
        }
      }),
      runs(40),
    );
  });

  test('more of anything never hurts', () => {
    const amount = fc.integer({ min: 1, max: 9 });
    fc.assert(
      fc.property(medium, fc.constantFrom(...KNOBS), fc.nat(), amount, (setup, knob, pick, by) => {
        const side = knob.split('-')[0];
        const { length } = speltOut(side === 'hero' ? setup.heroes : setup.dragons);
        const better = turned(setup, knob, by, pick % length);
        const wins = `${side}Wins`;
        expect(odds(better)[wins]).toBeGreaterThanOrEqual(odds(setup)[wins] - 1e-12);
      }),
      runs(40),
    );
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

test('a result that is not certain is never 0 or 1, however near', () => {
  const tank = { hp: 3000, damage: [1, 2] };
  const gnat = { hp: 30, attacks: [{ damage: 1, toHit: 0 }] };
  for (const setup of [
    { dragon: gnat, hero: { hp: 3000, damage: [0, 2] } },
    { dragon: { hp: 2000, damage: [1, 9] }, hero: { ...tank, hp: 17_000 } },
    {
      dragons: [gnat, gnat],
      heroes: [
        { ...gnat, hp: 900 },
        { hp: 900, damage: [0, 9] },
      ],
    },
  ]) {
    const { heroWins, dragonWins, heroSurvives } = odds(setup);
    expect(heroWins).toBeCloseTo(1, 14);
    for (const chance of [heroWins, ...heroSurvives]) expect(chance).toBeLessThan(1);
    expect(dragonWins).toBeGreaterThan(0);
  }
  expect(odds({ dragon: gnat, hero: tank })).toMatchObject({ heroWins: 1, dragonWins: 0 });
});

test.each([
  [3, 'invalid-argument: the options must be an object, not 3'],
  [{ rounds: -1 }, 'invalid-argument: rounds must be 0 or more, not -1'],
  [{ rounds: 250_001 }, 'limit-exceeded: rounds must be at most 250000, not 250001'],
  [{ rounds: 250_000 }, 'accepted'],
])('the options %j', (options, message) => {
  expect(refusal(() => odds(SKIRMISH, options))).toBe(message);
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
    expect(odds({ dragon: { damage: 0 }, hero: { damage: 0 } })).toMatchObject({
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
      fc.property(
        medium,
        anySeed,
        fc.nat(3),
        fc.constantFrom({}, { rounds: 2 }),
        (setup, seed, turns, options) => {
          let fight = createFight({ ...setup, seed });
          while (fight.rounds < turns && !fight.outcome)
            fight = step(fight, { type: 'turn' }).state;
          fc.pre(!fight.outcome || fight.outcome === 'stalemate');
          const survivors = (members, given) =>
            speltOut(given)
              .map((member, i) => ({ ...member, hp: members[i].hp }))
              .filter(({ hp }) => hp > 0);
          const withDead = (members, chances) =>
            members.map(({ hp }) => (hp ? chances.shift() : 0));
          const dragons = survivors(fight.dragons, setup.dragons);
          const heroes = survivors(fight.heroes, setup.heroes);
          const rest = odds({ ...setup, dragons, heroes }, options);
          expectSameOdds(odds(fight, options), {
            ...rest,
            meanRounds: rest.meanRounds + fight.rounds,
            rounds: [...Array(fight.rounds).fill(0), ...rest.rounds],
            heroSurvives: withDead(fight.heroes, rest.heroSurvives),
            dragonSurvives: withDead(fight.dragons, rest.dragonSurvives),
            anyHeroDies: heroes.length < fight.heroes.length ? 1 : rest.anyHeroDies,
          });
        },
      ),
      runs(40),
    );
  });

  test.each([
    [1, 'sides'],
    [5, 'sides'],
    [50, 'sides'],
    [7, 'simultaneous'],
  ])('with no luck in it has the same odds at its start and its end', (hp, order) => {
    const hero = { name: 'H', hp: 2, damage: 1 };
    const dragons = [hero, { name: 'D', hp, damage: 1 }];
    const fight = createFight({ dragons, hero: { ...hero, count: 3 }, order, seed: 1 });
    const meanHpLost = { dragon: 0, hero: 0 };
    expect(odds(finishFight(fight).state)).toEqual({ ...odds(fight), meanHpLost });
  });
});

test('a critical hit of any form of roll does the damage that counting its dice gives', () => {
  fc.assert(
    fc.property(anyRoll(0, 8), (damage) => {
      // Only a 20 lands.
      const hero = { hp: 1, attacks: [{ damage, toHit: -20 }] };
      const { hpAfter } = odds({ hero, dragon: { hp: 50, attacks: [] } }, { rounds: 1 });
      const done = hpAfter.dragon.flatMap((chance, hp) => (chance > 0 && hp < 50 ? [50 - hp] : []));
      expect(done.reverse()).toEqual(results(damage, true).filter((result) => result > 0));
    }),
    runs(200),
  );
});

test('hit points that add plain dice to kept ones have the odds of playing every roll', () => {
  const plain = { hp: 4, armor: 0, damage: [1, 2] };
  const setup = { dragons: [{ ...plain, hp: '1d2+2d3kh1' }], heroes: [plain], first: 'dragon' };
  expectSameOdds(odds(setup), enumerate(setup));
});
