import { expect, test } from 'vitest';
import { interval } from '../src/mutation/interval.js';

test("a small sample of many has Wilson's interval, and the whole has none", () => {
  const [low, high] = interval(81, 263, 1e12);
  expect([low.toFixed(4), high.toFixed(4)]).toEqual(['0.2553', '0.3662']);
  expect(interval(9, 10, 10)).toEqual([0.9, 0.9]);
});
