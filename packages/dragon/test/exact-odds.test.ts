import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exactOdds, odds } from '../src/index.js';
import { anySetup, refusal, PARTY, runs, SIX, SKIRMISH, SPECIFIED } from './setups.js';

const text = ({ numerator, denominator }) => `${numerator}/${denominator}`;
const value = ({ numerator, denominator }) => Number((numerator << 200n) / denominator) / 2 ** 200;

test('the specified duel', () => {
  const { heroWins, meanRounds } = exactOdds(SPECIFIED);
  expect(text(heroWins)).toBe('550714017978075665429838548483/313325927559605435728931195977728');
  expect(value(meanRounds)).toBeCloseTo(4.525017444010272, 14);
});

test('misses without end are summed, not cut', () => {
  const coin = { hp: 1, damage: [0, 1] };
  const { heroWins, dragonWins, meanRounds } = exactOdds({ dragon: coin, hero: coin });
  expect([heroWins, dragonWins, meanRounds].map(text)).toEqual(['1/3', '2/3', '4/3']);
});

test('a certain result is 0/1 and 1/1', () => {
  const { heroWins, dragonWins } = exactOdds({ dragon: { armor: 12 }, hero: {} });
  expect([heroWins, dragonWins].map(text)).toEqual(['0/1', '1/1']);
});

test('the fractions equal the floating-point odds, which come by another method', () => {
  fc.assert(
    fc.property(anySetup({ hp: 14, damage: 10, heroes: 1 }), (setup) => {
      const rounded = odds(setup);
      fc.pre(rounded.stalemate === 0);
      const exact = exactOdds(setup);
      for (const key of ['heroWins', 'dragonWins', 'draw', 'meanRounds']) {
        expect(Math.abs(value(exact[key]) - rounded[key])).toBeLessThan(
          1e-12 * rounded[key] + 1e-25,
        );
      }
    }),
    { ...runs(100), examples: [[SKIRMISH]] },
  );
});

test('chances and weights count as the decimals that they are written as', () => {
  const hero = { hp: 1, attacks: [{ damage: 1, hitChance: 0.6 }] };
  const dragon = { hp: 1, damage: { weights: { 0: 0.1, 1: 0.2 } } };
  expect(text(exactOdds({ dragon, hero }).heroWins)).toBe('3/13');
});

test('a d6 game has short fractions', () => {
  const unit = (hitChance) => ({ hp: 1, attacks: [{ damage: 1, hitChance }] });
  const exact = exactOdds({ hero: unit('1/6'), dragon: unit(' 2 / 6 '), order: 'simultaneous' });
  expect(Object.values(exact).map(text)).toEqual(['1/4', '5/8', '1/8', '9/4']);
});

test('only the proportion of weights counts, whatever their size', () => {
  const weight = fc.integer({ min: 1, max: 999 });
  fc.assert(
    fc.property(weight, weight, fc.integer({ min: -3, max: 3 }), (miss, hit, power) => {
      const weights = { 0: Number(`${miss}e${power}`), 1: Number(`${hit}e${power}`) };
      const dragon = { hp: 1, damage: { weights } };
      const { numerator, denominator } = exactOdds({ dragon, hero: { hp: 1 } }).dragonWins;
      expect(numerator * BigInt(miss + hit)).toBe(denominator * BigInt(hit));
    }),
    runs(100),
  );
});

test('a party and a stalemate are refused', () => {
  expect(refusal(() => exactOdds({ dragon: {}, heroes: SIX.slice(0, 2) }))).toBe(
    'invalid-argument: fractions need one hero, not 2',
  );
  expect(refusal(() => exactOdds(PARTY))).toBe(
    'invalid-argument: fractions need one dragon, not 2',
  );
  expect(refusal(() => exactOdds({ dragon: { armor: 12 }, hero: { armor: 20 } }))).toBe(
    'stalemate: this duel cannot end: neither side can do damage',
  );
});
