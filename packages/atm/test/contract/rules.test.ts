import { expect, test } from 'vitest';
import { LAYERS, METHODS, RULES } from '../../src/contract/index.js';
import { DEMO_CUSTOMERS } from '../../src/index.js';

test('ids are unique, and each method has a basic rule that bears its name', () => {
  expect(new Set(RULES.map(({ id }) => id)).size).toBe(RULES.length);
  const basic = RULES.filter(({ method, kind }) => method && !kind).map(({ id }) => id);
  expect(basic.sort()).toEqual(Object.keys(METHODS).sort());
});

test('no caller can change the exported tables', () => {
  const isFrozen = (value) =>
    Object(value) !== value || (Object.isFrozen(value) && Object.values(value).every(isFrozen));
  expect([RULES, METHODS, LAYERS, DEMO_CUSTOMERS].filter((table) => !isFrozen(table))).toEqual([]);
});
