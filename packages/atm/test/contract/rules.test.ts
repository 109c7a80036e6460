import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { RULES } from '../../src/contract/index.js';
import { defineRules } from '../../src/contract/rules/all.js';
import { scriptsOf } from '../../src/contract/rules/definition.js';
import { MUTANTS } from '../../src/mutants/index.js';

test('a rule rests only on rules judged before it, and a core rule on no edge rule', () => {
  const earlier = new Map();
  for (const { id, tier = 'core', needs = [], inherits = [] } of defineRules()) {
    for (const other of needs) expect(earlier.get(other), `${id} needs ${other}`).toBe('core');
    for (const other of tier === 'core' ? inherits : [])
      expect(earlier.get(other)).not.toBe('edge');
    earlier.set(id, tier);
  }
});

// Ids are promised to users, and what each rule rests on decides whom a report blames.
test('the rules and the mutants', () => {
  const line = ({ needs = [], inherits = [] }, index) =>
    `${Object.values(RULES[index]).join(' ')} <${needs.length > 5 ? needs.length : needs}> <${inherits}>`;
  expect(defineRules().map(line).join('\n')).toMatchSnapshot();
  expect(MUTANTS.map((mutant) => Object.values(mutant).join(' ')).join('\n')).toMatchSnapshot();
});

test('a seed stands for the same scripts', () => {
  const spell = (_key, value) =>
    ['symbol', 'number'].includes(typeof value) ? String(value) : value;
  const scripts = JSON.stringify(
    defineRules().map((rule) => scriptsOf(rule, 1)),
    spell,
  );
  expect(createHash('sha256').update(scripts).digest('hex')).toMatchSnapshot();
});
