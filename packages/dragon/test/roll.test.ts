import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createFight, formatRoll, odds, rollRange, shiftRoll } from '../src/index.js';
import { distribution, results } from './oracle.js';
import { anyRoll, anySeed, byLuck, differences, refusal, runs } from './setups.js';

test.each([
  [7, '7'],
  [[7, 7], '7'],
  [[5, 20], '5-20'],
  ['17', '17'],
  ['15-20', '15-20'],
  [' 5 \t–\u00a0 20\r\n', '5-20'],
  ['5..20', '5-20'],
  ['0-100000', '0-100000'],
  ['2d6+3', '2d6+3'],
  ['12D10 − 13', '12d10-13'],
  ['2k6', '2d6'],
  ['d20', '1d20'],
  ['d8 + 12d14+d8+1', '2d8+12d14+1'],
  ['100d1000', '100d1000'],
  ['d6-100000', '1d6-100000'],
  ['9+2d6', '2d6+9'],
  ['1d8+3+1d6', '1d8+1d6+3'],
  ['2d6 − 1d4', '2d6-1d4'],
  ['-1 + 2 D 6 + -2', '2d6-3'],
  ['20-d4', '20-1d4'],
  ['d6-d6+d6', '2d6-1d6'],
  ['5+3', '8'],
  ['d%', '1d100'],
  ['4d6kh3', '4d6kh3'],
  ['4K6 k3', '4d6kh3'],
  ['4d6dl1+4d6dh', '4d6kh3+4d6kl3'],
  ['2d20KL', '2d20kl1'],
  ['2d6kh2', '2d6'],
  [{ weights: { 5: 1, 0: 3, 9: 0 } }, '0:3 5:1'],
  ['5: 0.25, 0: 1e-7', '0:1e-7 5:0.25'],
  [' 12 :1e10;3:.5,  0:2 ', '0:2 3:0.5 12:10000000000'],
  ['1:2 01:3', '1:5'],
  ['-d4', '-1d4'],
  ['-d4-2', '-1d4-2'],
  ['20-d4+d6', '20-1d4+1d6'],
  ['2d6+4d6kh3+d6', '3d6+4d6kh3'],
  ['20d50kh1', '20d50kh1'],
  ['21d100', '21d100'],
  ['1'.padEnd(1000), '1'],
])('%j reads as %s', (roll, text) => {
  expect(formatRoll(roll)).toBe(text);
});

test.each([
  [NaN, 'must be a whole number, not NaN'],
  [1.5, 'must be a whole number, not 1.5'],
  [[1, '2'], 'must be a whole number, not "2"'],
  [-1, 'must be 0 or more, not -1'],
  [[9, 3], 'runs from 9 down to 3; put the lower end first'],
  ['0d6', 'needs dice with at least one face'],
  ['2d0', 'needs dice with at least one face'],
  ['80-20', 'runs from 80 down to 20; put the lower end first'],
  ['2d6kh3', 'must keep from 1 to 2 of its 2 dice, not 3'],
  ['2d6dl2', 'must keep from 1 to 2 of its 2 dice, not 0'],
  [{ weights: {} }, 'must have a weight above 0'],
  [{ weights: { 1.5: 1 } }, 'must have whole results from 0 up, not "1.5"'],
  ...[-1, NaN, Infinity, '1'].map((weight) => [
    { weights: { 2: weight } },
    'must have a finite number from 0 up as the weight of 2',
  ]),
  ...['x1:2', '1:2x', '1:2 3'].map((text) => [
    text,
    `must be a whole number (7), a range (5-20) or dice (2d6+3), not "${text}"`,
  ]),
  [{ weights: { 2: true } }, 'must have a finite number from 0 up as the weight of 2'],
  ...[
    null,
    {},
    { weights: '12' },
    { weights: null },
    [1],
    [1, 2, 3],
    { length: 2 },
    { weights: { 1: 1 }, bonus: 2 },
  ].map((roll) => [
    roll,
    "must be a whole number, a range [min, max], dice such as '2d6+3' or { weights }",
  ]),
  ...['', '5,20', '2.5', '-3', '1 2', 'x2d6', '2d6+', '1-2-3', '2d6 3', '2d6++1', 'd6d6', '1:'].map(
    (text) => [text, `must be a whole number (7), a range (5-20) or dice (2d6+3), not "${text}"`],
  ),
])('%j is refused', (roll, problem) => {
  for (const entry of [formatRoll, rollRange, (given) => shiftRoll(given, 1)]) {
    expect(refusal(() => entry(roll))).toBe(`invalid-argument: the roll ${problem}`);
  }
});

test.each([
  [100_001, '100000: it reaches 100001'],
  ['d6+99995', '100000: it reaches 100001'],
  ['50d2+51d2', '100 dice'],
  ['99999999999d6', '100 dice'],
  ['2d50001-9', '100000 faces'],
  ['d6-100001', '-100000'],
  ['21d6kh3', '20 dice and 1000 faces where only some are kept'],
  ['7d143kh3', '20 dice and 1000 faces where only some are kept'],
  ['1'.padEnd(1001), '1000 characters'],
])('%j is too large', (roll, limit) => {
  expect(refusal(() => formatRoll(roll))).toBe(
    `limit-exceeded: the roll is past the limit of ${limit}`,
  );
});

test('the text of a roll, and its range, are those of its results', () => {
  fc.assert(
    fc.property(anyRoll(0, 30), (roll) => {
      const ends = [Math.min(...results(roll)), Math.max(...results(roll))];
      expect(rollRange(roll)).toEqual(ends);
      expect(rollRange(formatRoll(roll))).toEqual(ends);
    }),
  );
});

test('a weighted roll has up to 1,000 results, as text too', () => {
  const text = (count) => Array.from({ length: count }, (_, result) => `${result}:1`).join(' ');
  expect(rollRange(text(1000))).toEqual([0, 999]);
  expect(refusal(() => rollRange(text(1001)))).toBe(
    'limit-exceeded: the roll is past the limit of 1000 results',
  );
});

test('weighted results may come in any order', () => {
  expect(rollRange('7:1 9:1 2:1 5:1')).toEqual([2, 9]);
});

test('a roll is calculated, and thrown, with the chances that counting its dice gives', () => {
  const examples = ['9-3d4kh1', '3d4kl2', '4d3kh2', '1d3+2d4kl1'].map((roll) => [roll, 1]);
  fc.assert(
    fc.property(anyRoll(1, 8), anySeed, (hp, seed) => {
      const [expected, thrown] = [[], []];
      const note = (list, points, chance) => (list[points] = (list[points] ?? 0) + chance);
      for (const [result, chance] of distribution(hp)) note(expected, Math.max(1, result), chance);
      const { hpAfter } = odds({ dragon: { hp }, hero: {} }, { rounds: 0 });
      expect(differences(hpAfter.dragon, expected, () => 1e-12)).toEqual([]);

      const side = { name: 'Someone', hp, count: 20 };
      for (let i = 0; i < 10; i++) {
        const { dragons, heroes } = createFight({
          dragon: side,
          hero: side,
          seed: (seed + i) >>> 0,
        });
        for (const one of [...dragons, ...heroes]) note(thrown, one.hp, 1 / 400);
      }
      expect(differences(thrown, expected, byLuck(400))).toEqual([]);
    }),
    { ...runs(20), examples },
  );
});

test('taking from a roll does what armour does', () => {
  fc.assert(
    fc.property(anyRoll(0, 30), fc.nat(12), (damage, armor) => {
      const weakened = odds({ dragon: { damage: shiftRoll(damage, -armor) }, hero: {} });
      const armoured = odds({ dragon: { damage }, hero: { armor } });
      expect(weakened.meanRounds).toBeCloseTo(armoured.meanRounds, 10);
    }),
    runs(40),
  );
});

test('a shifted roll keeps its form where it can', () => {
  expect(shiftRoll([5, 20], -5)).toEqual([0, 15]);
  expect(shiftRoll([5, 20], -9)).toBe('1d16-5');
  expect(shiftRoll('2d6+3', 2)).toBe('2d6+5');
  expect(shiftRoll(7, -9)).toBe(0);
  expect(refusal(() => shiftRoll(7, 0.5))).toMatch(/^invalid-argument: the amount must be a whole/);
  expect(refusal(() => shiftRoll(7, 99_994))).toMatch(/^limit-exceeded: the shifted roll is past/);
});
