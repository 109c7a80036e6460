import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inRunningOrder } from '../../src/contract/blame/order.js';
import { defineRules } from '../../src/contract/rules/all.js';
import { anyAssignment } from '../assignment/arbitrary.js';
import { LAYERS, METHODS, RULES, termsOf } from '../../src/contract/index.js';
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

test('under any assignment, each rule rests only on rules that are run before it', () => {
  fc.assert(
    fc.property(anyAssignment, (assignment) => {
      const rules = [...inRunningOrder(defineRules(termsOf(assignment))).values()];
      const before = new Set();
      for (const { id, grounds } of rules) {
        expect(
          grounds.filter(({ rule }) => !before.has(rule)),
          id,
        ).toEqual([]);
        before.add(id);
      }
      // Hardening may spoil static state, so no core rule comes after it.
      expect(rules.map(({ tier }) => tier)).toEqual(rules.map(({ tier }) => tier).sort());
    }),
    { numRuns: 20 },
  );
});
