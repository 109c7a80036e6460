// Fights near the limits on their numbers. Taken one result at a time, each would pass the limit on
// steps, so that they are worked out at all shows that the work grows no faster than it must.
import { describe, expect, test } from 'vitest';
import { estimate, exactOdds, LIMITS, odds } from '../src/index.js';
import { refusal, sum } from './setups.js';

const MOST = LIMITS.points;
const EVEN = [1, MOST];
const HARMLESS = { hp: 1, attacks: [] };

const afterOneTurn = (attack, dragon = {}) =>
  odds(
    { hero: { hp: 1, attacks: [attack] }, dragon: { ...HARMLESS, hp: EVEN, ...dragon } },
    { rounds: 1 },
  );

describe('odds', () => {
  // Against even hit points from 1 up, the chance to kill is the mean damage over their most.
  test.each([
    ['a range', { damage: EVEN }, 50_000.5],
    ['dice', { damage: '2d50000' }, 50_001],
    ['dice that can do nothing', { damage: '2d50000-2' }, 49_999],
    ['a range that can miss', { damage: EVEN, hitChance: 0.5 }, 25_000.25],
    ['a number that can miss', { damage: MOST, hitChance: 0.5 }, 50_000],
    ['a narrow table', { damage: { weights: { 1: 1, 4: 1 } } }, 2.5],
  ])('take a blow of %s at the widest hit points', (_, attack, mean) => {
    expect(afterOneTurn(attack).heroWins).toBeCloseTo(mean / MOST, 11);
  });

  test('take the widest table at narrow hit points, but not at the widest', () => {
    const attack = { damage: { weights: { 0: 1, [MOST]: 1 } } };
    expect(afterOneTurn(attack, { hp: MOST }).heroWins).toBe(0.5);
    expect(refusal(() => afterOneTurn(attack))).toMatch(/^limit-exceeded/);
  });

  test.each([
    ['a range', EVEN, 1],
    ['dice', '2d50000', 2],
    ['weights', { weights: { 1: 1, [MOST]: 1 } }, 1],
  ])('add up the widest hit points of a party, rolled by %s', (_, hp, least) => {
    const { hpAfter } = odds({ dragon: {}, heroes: [{ hp: EVEN }, { hp }] }, { rounds: 0 });
    expect(hpAfter.hero.findIndex((chance) => chance > 0)).toBe(1 + least);
    expect(hpAfter.hero.length - 1).toBe(2 * MOST);
  });

  test.each([
    ['dice', { damage: [1, 50_000] }, 50_001],
    ['ranges that can miss', { damage: [1, 50_000], hitChance: 0.5 }, 25_000.5],
  ])('take several wide %s at one who steps up', (_, attack, mean) => {
    // The first blow of the turn kills the one in front.
    const heroes = [
      { hp: 1, attacks: [{ damage: 1 }] },
      { hp: 1, attacks: [{ ...attack, times: 2 }] },
    ];
    const { meanHpLost } = odds(
      { heroes, dragons: [HARMLESS, { ...HARMLESS, hp: MOST }] },
      { rounds: 1 },
    );
    expect(meanHpLost.dragon).toBeCloseTo(1 + mean, 5);
  });

  test('follow a duel only as long as the weaker one lasts', () => {
    const slow = { hp: EVEN, damage: 1 };
    const quick = { hp: 2, damage: 1 };
    for (const first of ['hero', 'dragon']) {
      const blows = first === 'hero' ? 2 : 1;
      expect(odds({ dragon: slow, hero: quick, first }).heroWins).toBeCloseTo(blows / MOST, 15);
    }
  });

  test('follow the widest duel to its end when the blows are large', () => {
    const { meanRounds } = odds({ dragon: { hp: EVEN, damage: 0 }, hero: { damage: 25_000 } });
    expect(meanRounds).toBeCloseTo(2.5, 10);
  });

  test.each([
    ['a hit in a thousand', 1, 0.001],
    ['tens of thousands of hits', 40_000, 0.5],
  ])('follow a duel that waits for %s', (_, hp, hitChance) => {
    const hero = { hp: 1, attacks: [{ damage: 1, hitChance }] };
    const { meanRounds } = odds({ hero, dragon: { ...HARMLESS, hp } });
    expect(meanRounds / (hp / hitChance)).toBeCloseTo(1, 9);
  });

  test('keep the digits of a small chance where one side is a party', () => {
    const weak = { hp: 1, attacks: [{ damage: 1, hitChance: 1e-19 }] };
    const sure = { hp: 1, damage: 1 };
    const party = { ...weak, count: 2 };
    expect(odds({ hero: party, dragon: sure }).heroWins * 1e19).toBeCloseTo(1, 12);
    expect(odds({ dragon: party, hero: sure }).dragonWins * 1e19).toBeCloseTo(3, 12);
  });

  test('cut the last turns of a crowded fight, and account for them', () => {
    const side = { count: 2, hp: 25, damage: { weights: { 1: 1, 9: 9 } } };
    const { rounds, remainder } = odds({ dragon: side, hero: side });
    expect(remainder).toBeGreaterThan(0);
    expect(sum(rounds) + remainder).toBeCloseTo(1, 12);
  });
});

describe('an estimate', () => {
  const sample = (setup, fights) => estimate(setup, { seed: 1, fights, rounds: 1 });

  test('takes many small dice as it takes one', () => {
    const hero = { hp: 1, attacks: [{ damage: '100d5', times: 100 }] };
    const { meanHpLost } = sample({ hero, dragon: { ...HARMLESS, hp: 40_000 } }, 4000);
    expect(meanHpLost.dragon / 30_000).toBeCloseTo(1, 3);
  });

  test.each([
    ['damage', { damage: EVEN, critical: 1 }],
    ['critical damage', { damage: 1, critical: EVEN }],
    ['fixed damage', { damage: MOST, critical: 1 }],
  ])('takes the largest %s among many different enemies', (_, attack) => {
    const crowd = (one) => Array.from({ length: 8 }, () => ({ ...one }));
    const heroes = crowd({ hp: 1, attacks: [{ ...attack, toHit: 20, times: 9 }] });
    expect(sample({ heroes, dragons: crowd(HARMLESS) }, 1).heroWins).toBe(1);
  });
});

describe('fractions', () => {
  const certain = { numerator: 1n, denominator: 1n };
  const longWeights = (low) => ({ weights: { [low]: 0.123456789012345, [low + 1]: 1 } });

  test('count no hits for one who does no damage', () => {
    const setup = { hero: { hp: 30_000, damage: [0, 1] }, dragon: { hp: 600, damage: 0 } };
    expect(exactOdds(setup).meanRounds).toEqual({ numerator: 1200n, denominator: 1n });
  });

  test('count only as many hits as one who never misses leaves time for', () => {
    const setup = { hero: { hp: 30_000, damage: 1 }, dragon: { hp: 3, damage: [0, 1] } };
    expect(exactOdds(setup).heroWins).toEqual(certain);
  });

  test('go further where nobody misses', () => {
    const duel = (hero, dragon) => ({
      hero: { hp: 160, damage: longWeights(hero) },
      dragon: { hp: 160, damage: longWeights(dragon) },
    });
    const { numerator, denominator } = exactOdds(duel(1, 1)).heroWins;
    expect(Number((numerator << 50n) / denominator) / 2 ** 50).toBeCloseTo(
      odds(duel(1, 1)).heroWins,
      12,
    );
    for (const setup of [duel(0, 1), duel(1, 0)]) {
      expect(refusal(() => exactOdds(setup))).toMatch(/^limit-exceeded/);
    }
  });

  test.each([
    ['a number', { hp: '1d6+20000', damage: 20_000 }],
    ['dice', { hp: 4, damage: '5d2+20000' }],
    ['kept dice', { hp: 1, damage: '3d4kh2+20000' }],
  ])('take a large constant beside %s', (_, one) => {
    expect(exactOdds({ dragon: one, hero: one }).dragonWins).toEqual(certain);
  });

  test('take a large constant beside dice, against hit points to match', () => {
    const hero = { hp: 1, damage: '2d2+20000' };
    const { heroWins } = exactOdds({ hero, dragon: { hp: 20_004, damage: 1 }, first: 'hero' });
    expect(heroWins).toEqual({ numerator: 1n, denominator: 4n });
  });

  const results = (count) =>
    Object.fromEntries(Array.from({ length: count }, (_, i) => [100 * i, 1]));
  test.each([
    ['many weights', { hp: 1, damage: { weights: results(1000) } }],
    ['two wide blows', { hp: 1, attacks: [{ damage: [1, 9000], times: 2 }] }],
    ['a wide range and a number', { hp: 9000, attacks: [{ damage: [1, 9000] }, { damage: 9000 }] }],
  ])('refuse the work of %s', (_, one) => {
    expect(refusal(() => exactOdds({ dragon: one, hero: one }))).toMatch(/^limit-exceeded/);
  });
});
