import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createFight, finishFight, KNOBS, odds, step } from '../src/index.js';
import { enumerate, results } from './oracle.js';
import {
  anyRoll,
  anySeed,
  anySetup,
  PARTY,
  refusal,
  runs,
  SIX,
  SKIRMISH,
  slowTest,
  SPECIFIED,
  sum,
  turned,
} from './setups.js';

const small = anySetup({ hp: 4, damage: 5, heroes: 2, dragons: 2 });
const medium = anySetup({ hp: 16, damage: 14, heroes: 4, dragons: 3 });
const COIN = { hp: 1, damage: [0, 1] };

function expectSameChances(actual, expected, within = 1e-12) {
  const indexes = Array.from({ length: Math.max(actual.length, expected.length) }, (_, i) => i);
  const errors = indexes.map((i) => Math.abs((actual[i] ?? 0) - (expected[i] ?? 0)));
  expect(Math.max(0, ...errors)).toBeLessThan(within);
}

function expectSameOdds(actual, expected) {
  const endings = ({ heroWins, dragonWins, stalemate, undecided }) => [
    heroWins,
    dragonWins,
    stalemate,
    undecided,
  ];
  expectSameChances(endings(actual), endings(expected));
  expect(actual.meanRounds).toBeCloseTo(expected.meanRounds, 8);
  expectSameChances(actual.rounds, expected.rounds, 1e-12 + actual.remainder);
  expectSameChances(actual.heroSurvives, expected.heroSurvives);
  expectSameChances(actual.dragonSurvives ?? [1 - actual.heroWins], expected.dragonSurvives);
  for (const side of ['dragon', 'hero']) {
    expectSameChances(actual.hpLeft[side], expected.hpLeft[side]);
    if (actual.hpAfter) expectSameChances(actual.hpAfter[side], expected.hpAfter[side]);
  }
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
    expectSameChances([heroWins, dragonWins, undecided], [0.13824, 0.36, 0.50176]);
    expectSameChances(hpAfter.hero, Object.assign([], { 0: 0.36, 5: 0.48, 14: 0.16 }));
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
      runs(60),
    );
  });

  test('so does the calculation of a few turns, which is 0 only for the impossible', () => {
    const crowd = anySetup({ hp: 7, damage: 6, heroes: 3, dragons: 3 }).map((setup) => ({
      ...setup,
      heroes: setup.heroes.map((hero, index) => (index > 1 ? { ...hero, hp: 2 } : hero)),
    }));
    fc.assert(
      fc.property(fc.oneof(small, crowd), fc.nat(3), (setup, rounds) => {
        const [actual, expected] = [odds(setup, { rounds }), enumerate(setup, rounds)];
        expectSameOdds(actual, expected);
        const endings = ['heroWins', 'dragonWins', 'stalemate', 'undecided'];
        const possible = endings.filter((key) => expected[key] > 0);
        expect(endings.filter((key) => actual[key] > 0)).toEqual(possible);
        expect(endings.some((key) => actual[key] === 1)).toBe(possible.length === 1);
      }),
      runs(80),
    );
  });

  slowTest('and that of three against three, with many blows', () => {
    const side = (toHit) =>
      [9, 14, 11].map((hp, index) => ({
        hp,
        armor: index % 2,
        armorClass: 11 + index,
        attacks: [{ damage: `1d${4 + index}+1`, toHit, times: 2 }],
      }));
    const setup = { dragons: side(6), heroes: side(7) };
    expectSameOdds(odds(setup), enumerate(setup));
  });

  slowTest('a long fight of two against two loses no more than a short one', () => {
    const side = Array(2).fill({ hp: 8, attacks: [{ damage: 1, hitChance: 0.1 }] });
    const { rounds, remainder } = odds({ dragons: side, heroes: side });
    expect(Math.abs(sum(rounds) + remainder - 1)).toBeLessThan(5e-13);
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
      runs(40),
    );
  });

  test('more of anything never hurts', () => {
    const amount = fc.integer({ min: 1, max: 9 });
    fc.assert(
      fc.property(medium, fc.constantFrom(...KNOBS), fc.nat(), amount, (setup, knob, pick, by) => {
        const side = knob.split('-')[0];
        const { length } = side === 'hero' ? setup.heroes : setup.dragons;
        const better = turned(setup, knob, by, (index) => index === pick % length);
        const wins = `${side}Wins`;
        expect(odds(better)[wins]).toBeGreaterThanOrEqual(odds(setup)[wins] - 1e-13);
      }),
      runs(40),
    );
  });

  slowTest.each([
    ['a duel', { dragon: { name: 'D', damage: '2d6-1' }, hero: { name: 'H', hp: 70, armor: 2 } }],
    ['a party', { dragon: { name: 'D', hp: '4d40+160', armor: 1 }, heroes: SIX, first: 'hero' }],
    ['alternating blows', SKIRMISH],
    [
      'two against one',
      { ...PARTY, heroes: [{ ...PARTY.heroes[0], hp: '4d6kh3-1d4', armorClass: 5 }] },
    ],
    [
      'critical hits',
      {
        dragon: {
          name: 'D',
          hp: 12,
          armorClass: 30,
          attacks: [{ damage: 1, toHit: 40, critical: '2d20kl1' }],
        },
        hero: { name: 'H', hp: 25, attacks: [{ damage: '1d4+3', toHit: 0, times: 2 }] },
      },
    ],
  ])('the odds of %s agree with many seeded fights', (_, setup) => {
    const count = process.env.QUARTET_LONG ? 10_000 : 500;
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

test('a second argument counts only if it is an object', () => {
  expect([SPECIFIED, SKIRMISH].map(odds)).toEqual([odds(SPECIFIED, {}), odds(SKIRMISH, null)]);
  expect(refusal(() => odds(SKIRMISH, { turns: 1 }))).toMatch(/turns is unknown/);
  expect(refusal(() => odds(SKIRMISH, { rounds: -1 }))).toMatch(/rounds must be 0 or more/);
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
      fc.property(
        medium,
        anySeed,
        fc.nat(3),
        fc.constantFrom({}, { rounds: 2 }),
        (setup, seed, turns, options) => {
          let fight = createFight({ ...setup, seed });
          while (fight.rounds < turns && !fight.outcome)
            fight = step(fight, { type: 'turn' }).state;
          fc.pre(fight.outcome !== 'hero' && fight.outcome !== 'dragon');
          const survivors = (members, given) =>
            given.map((member, i) => ({ ...member, hp: members[i].hp })).filter(({ hp }) => hp > 0);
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
            dragonSurvives: withDead(fight.dragons, rest.dragonSurvives ?? [1 - rest.heroWins]),
          });
        },
      ),
      runs(40),
    );
  });

  test.each([5, 50])('with no luck in it has the same odds at its start and its end', (hp) => {
    const hero = { name: 'H', hp: 2, damage: 1 };
    const dragon = { name: 'D', hp, damage: 1 };
    const fight = createFight({ dragons: [hero, dragon], heroes: [hero, hero, hero], seed: 1 });
    const { state } = finishFight(fight);
    expect(odds(state)).toEqual(odds(fight));
    expect(odds(state, { rounds: 1 })).toEqual(odds(fight, { rounds: 99 }));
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

test('the last dragon is certain to live only if the heroes cannot win', () => {
  const survival = (hero) => {
    const dragons = [
      { name: 'Imp', hp: 1, attacks: [] },
      { name: 'D', hp: 30, damage: 1 },
    ];
    const fight = createFight({ dragons, hero: { name: 'H', hp: 3, ...hero }, seed: 1 });
    const { state } = step(fight, { type: 'turn' });
    expect(state.dragons[0].hp).toBe(0);
    return odds(state).dragonSurvives;
  };
  expect(survival({ damage: 1 })).toEqual([0, 1]);
  expect(survival({ damage: { weights: { 1: 1e6, 30: 1 } } })[1]).toBeLessThan(1);
});

test('hit points that add plain dice to kept ones have the odds of playing every roll', () => {
  const plain = { hp: 4, armor: 0, damage: [1, 2] };
  const setup = { dragons: [{ ...plain, hp: '1d2+2d3kh1' }], heroes: [plain], first: 'dragon' };
  expectSameOdds(odds(setup), enumerate(setup));
});
