import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RULES, withTests } from '../../src/contract/index.js';

const HARMS = ['answer', 'refusal', 'state', 'breakdown', 'money', 'access'];
const CORE = RULES.filter(({ tier }) => tier === 'core');
const anyFault = fc.tuple(fc.constantFrom(...CORE.map(({ id }) => id)), fc.constantFrom(...HARMS));
const anyFaults = fc.uniqueArray(anyFault, { selector: ([id]) => id, minLength: 1, maxLength: 12 });

/** The report of a run in which these rules failed, each with its harm. */
function marked(faults) {
  const harms = new Map(faults);
  const rules = RULES.map((rule) =>
    harms.has(rule.id)
      ? { ...rule, status: 'failed', harm: harms.get(rule.id) }
      : { ...rule, status: 'passed' },
  );
  return withTests({ strict: false, rules }, []);
}

test('the deductions and the mark sum to 1', () => {
  fc.assert(
    fc.property(anyFaults, (faults) => {
      const { mark, deductions } = marked(faults);
      expect(deductions.map(({ rule }) => rule).sort()).toEqual(faults.map(([id]) => id).sort());
      expect(deductions.reduce((sum, { cost }) => sum + cost, mark)).toBeCloseTo(1, 10);
    }),
  );
});

test('mending a fault never lowers the mark', () => {
  fc.assert(
    fc.property(anyFaults, (faults) => {
      expect(marked(faults.slice(1)).mark).toBeGreaterThanOrEqual(marked(faults).mark);
    }),
  );
});

test('one fault costs 5% to 35%, and a grave one at least twice a wrong answer', () => {
  const cost = (id, harm) => 1 - marked([[id, harm]]).mark;
  const wrongAnswer = Math.max(...CORE.map(({ id }) => cost(id, 'answer')));
  for (const { id } of CORE) {
    for (const harm of HARMS) expect(Math.abs(cost(id, harm) - 0.2)).toBeLessThanOrEqual(0.15);
    expect(Math.min(cost(id, 'money'), cost(id, 'access'))).toBeGreaterThanOrEqual(2 * wrongAnswer);
  }
});

test('a method with many faults is still worth more than a stub', () => {
  const faults = CORE.filter(({ method }) => method === 'atm.transfer').map(({ id }) => [
    id,
    'money',
  ]);
  expect(marked(faults).mark).toBeGreaterThan(marked([['atm.transfer', 'useless']]).mark);
});
