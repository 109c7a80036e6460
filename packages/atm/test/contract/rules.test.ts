import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inRunningOrder } from '../../src/contract/blame/order.js';
import { defineRules } from '../../src/contract/rules/all.js';
import { scriptsOf } from '../../src/contract/rules/definition.js';
import { Harness } from '../../src/contract/run/harness.js';
import { runScript } from '../../src/contract/run/run-script.js';
import { firstSetting, inSecondEdition } from '../../src/contract/run/setting.js';
import { buildImplementation, VARIANTS } from '../../src/mutants/index.js';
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

const FULLEST = [
  { version: 1, overdraft: 500, maxWithdrawal: 2000, lockAfter: 3 },
  { version: 1, choices: VARIANTS.plain },
  { version: 1, choices: VARIANTS.contrary },
];

test('a rule names no ground that is misspelt, which would be left out in silence', () => {
  const rules = FULLEST.flatMap((assignment) => defineRules(termsOf(assignment)));
  // Only some methods have a case such as `limit`.
  const ids = rules.flatMap(({ id, kind }) => [
    id,
    ...Object.keys(METHODS).map((method) => `${method}.${kind}`),
  ]);
  const named = rules.flatMap(({ restsOn = [], needs = [] }) => [...restsOn, ...needs.flat()]);
  expect(named.map((ground) => ground.rule ?? ground).filter((id) => !ids.includes(id))).toEqual(
    [],
  );
});

test.each([undefined, ...FULLEST])(
  'no rule passes idly: each of its scripts puts it to the test, under %j',
  async (assignment) => {
    const terms = termsOf(assignment);
    const variant = { assignment, edition: 2, choices: { login: 'required' } };
    const bank = { ...buildImplementation(variant), copyPin: String };
    const setting = inSecondEdition(firstSetting(new Harness(bank), terms, new Set()));
    const traits = {
      edition: 2,
      hasStringIdentity: true,
      demandsLogin: terms.choices.login !== 'optional',
      overlaps: () => true,
    };
    const isNew = ({ id }) => !assignment || !RULES.some((usual) => usual.id === id);
    const idle = [];
    for (const rule of defineRules(terms).filter(isNew)) {
      if (!rule.scripts || rule.judgedByAnyCall || rule.notApplicable?.(traits)) continue;
      const scripts = scriptsOf(rule, 1);
      if (scripts.length === 0) idle.push(rule.id);
      for (const [index, script] of scripts.entries()) {
        if (!(await runScript(script, setting)).upheld.has(rule.id))
          idle.push(`${rule.id} ${index}`);
      }
    }
    expect(idle).toEqual([]);
  },
);
