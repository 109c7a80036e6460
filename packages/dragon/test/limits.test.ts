import fc from 'fast-check';
import { expect, test } from 'vitest';
import { balance, createFight, exactOdds, finishFight, LIMITS, odds } from '../src/index.js';
import { stepsForFractions } from '../src/fractions/size.js';
import { refuseLongFight } from '../src/odds/cost.js';
import { horizon } from '../src/odds/horizon.js';
import { stagesOf } from '../src/odds/stages.js';
import { readSetup } from '../src/setup.js';
import { anySetup, refusal, SIX, slowTest, sum } from './setups.js';

const mirror = (creature) => ({
  dragon: { name: 'D', ...creature },
  hero: { name: 'H', ...creature },
});
const steps = (setup) => refuseLongFight(stagesOf(readSetup(setup)));
const ADVICE = 'use fewer hit points, more damage or less armour';

slowTest('the largest numbers are worked out when the fight is short', () => {
  const { heroWins } = odds(mirror({ hp: LIMITS.points, damage: [99_999, LIMITS.points] }));
  expect(heroWins).toBeCloseTo(0.25, 14);
});

test('no duel of ranges without armour is refused up to 10,000 hit points', () => {
  for (const damage of [1, [0, 1], [1, 2], [0, 2], [0, 1000]]) {
    expect(steps(mirror({ hp: [1, 10_000], damage }))).toBeLessThan(LIMITS.steps);
  }
});

test('a fight of too many turns is refused, whether worked out or played', () => {
  const message = `limit-exceeded: this fight may last more than 250000 turns; ${ADVICE}`;
  for (const damage of ['3d100-299', '30d10-299']) {
    const setup = mirror({ hp: 1, damage });
    expect(refusal(() => odds(setup))).toBe(message);
    expect(refusal(() => finishFight(createFight({ ...setup, seed: 1 })))).toBe(message);
  }
});

test('a fight that has had too many turns has no odds', () => {
  const fight = { ...createFight({ ...mirror({}), seed: 1 }), rounds: 250_001 };
  expect(refusal(() => odds(fight))).toBe(
    'limit-exceeded: this fight has had more than 250000 turns',
  );
});

test('the limit on turns counts the whole party', () => {
  const heroes = (last) => [1e5, 1e5, last].map((hp) => ({ hp, damage: 0 }));
  const party = (last) => () => steps({ dragon: { hp: 1, damage: 1 }, heroes: heroes(last) });
  expect(refusal(party(50_000))).toBe('accepted');
  expect(refusal(party(50_001))).toMatch(/^limit-exceeded/);
});

test.each([
  ['the odds of this fight', '4.0e+10', '1.0e+9', odds],
  ['the odds of this fight', '4.0e+10', '2.5e+8', (setup) => balance(setup, { knob: 'hero-hp' })],
  ['the fractions of this duel', '8.0e+12', '1.0e+9', exactOdds],
])('%s: too many steps are refused', (what, needed, limit, entry) => {
  expect(refusal(() => entry(mirror({ hp: LIMITS.points, damage: 1 })))).toBe(
    `limit-exceeded: ${what} may take ${needed} steps, and the limit is ${limit}; ${ADVICE}`,
  );
});

test('a target outlives its horizon with less than the given chance, but not by far', () => {
  fc.assert(
    fc.property(anySetup({ hp: 40, damage: 8, heroes: 2 }), ({ dragon, heroes }) => {
      const setup = { dragon: { ...dragon, damage: 0 }, heroes };
      const { list, dragonHp } = stagesOf(readSetup(setup));
      fc.pre(list.length > 0);
      const { rounds } = odds({ ...setup, dragon: { ...setup.dragon, hp: dragonHp.max } });
      const needed = rounds.findIndex((_, round) => sum(rounds.slice(round + 1)) < 1e-6);
      const bound = horizon(list[0].volley, dragonHp.max, 1e-6);
      expect(bound).toBeGreaterThanOrEqual(needed);
      expect(bound).toBeLessThanOrEqual(1.5 * needed + 1);
    }),
  );
});

// The estimates decide what is refused, and what one release accepts the next must accept too.
test('the estimates of steps stay as they are', () => {
  const duels = {
    specified: { dragon: {}, hero: {} },
    'fixed blows': mirror({ hp: 30, damage: 2 }),
    dice: mirror({ hp: '20d6+100', damage: '3d6+2', armor: 2 }),
    'cut dice': mirror({ hp: 12, damage: '3d6', armor: 4 }),
    'cut range': mirror({ hp: 90, damage: [1, 10], armor: 4 }),
    'one side misses': { dragon: { hp: 300, damage: [2, 40] }, hero: { damage: [0, 50] } },
    'one side is harmless': { dragon: { damage: 0 }, hero: { damage: [0, 3] } },
  };
  const parties = {
    'six classes': { dragon: { hp: 1000 }, heroes: SIX },
    'a harmless hero': { dragon: { armor: 4 }, heroes: SIX },
    'an early end': { dragon: { hp: 12 }, heroes: SIX },
  };
  const lines = [
    ...Object.entries({ ...duels, ...parties }).map(
      ([name, setup]) => `${name}: ${Math.round(steps(setup))}`,
    ),
    ...Object.entries(duels).map(([name, setup]) => {
      const { dragon, heroes } = readSetup(setup);
      const both = [stepsForFractions(dragon, heroes[0]), stepsForFractions(heroes[0], dragon)];
      return `${name}, as fractions: ${both.map(Math.round).join(' or ')}`;
    }),
  ];
  expect(lines).toEqual([
    'specified: 8250',
    'fixed blows: 4800',
    'dice: 159840',
    'cut dice: 18600',
    'cut range: 211680',
    'one side misses: 26600',
    'one side is harmless: 98450',
    'six classes: 15443900',
    'a harmless hero: 2343650',
    'an early end: 6774',
    'specified, as fractions: 899578 or 899578',
    'fixed blows, as fractions: 324000 or 324000',
    'dice, as fractions: 57799982 or 57799982',
    'cut dice, as fractions: 485051 or 485051',
    'cut range, as fractions: 7576834 or 7576834',
    'one side misses, as fractions: 5104578 or 5104578',
    'one side is harmless, as fractions: 3383250 or 3383250',
  ]);
});
