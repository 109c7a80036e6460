import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RULES, withTests } from '../../src/contract/index.js';

/** In per cent, as the teacher's page gives them. */
const COSTS = { access: 25, money: 20, breakdown: 15, state: 12, refusal: 10, answer: 6, edge: 2 };
const HARMS = ['answer', 'refusal', 'state', 'breakdown', 'money', 'access'];
const CORE = RULES.filter(({ tier }) => tier === 'core');
const BASIC = CORE.filter(({ id, method }) => id === method);
const anyFault = fc.tuple(fc.constantFrom(...CORE.map(({ id }) => id)), fc.constantFrom(...HARMS));
const anyFaults = fc.uniqueArray(anyFault, { selector: ([id]) => id, minLength: 1, maxLength: 12 });
const sum = (values) => values.reduce((total, value) => total + value, 0);
const product = (values) => values.reduce((total, value) => total * Math.max(0, value), 1);

/** The report of a run in which these rules failed, each with its harm and the rules that it blocks. */
function marked(faults, weights) {
  const rules = RULES.map((rule) => {
    const [, harm] = faults.find(([id]) => id === rule.id) ?? [];
    const [cause] = faults.find(([, , blocked]) => blocked?.includes(rule.id)) ?? [];
    if (harm) return { ...rule, status: 'failed', harm };
    if (cause) return { ...rule, status: 'skipped', reasonCode: 'blocked', cause };
    return { ...rule, status: 'passed' };
  });
  return withTests({ strict: false, rules, assignment: { version: 1, weights } }, []);
}

/** The formula of the teacher's page, for faults that leave every method working. */
function markByHand(faults, weights) {
  const byMethod = new Map();
  for (const [id, harm] of faults) {
    const { method = id, kind, layer } = RULES.find((rule) => rule.id === id);
    const isRare = ['lookalike', 'unusual', 'sequences'].includes(kind);
    const cost = isRare ? Math.min(COSTS[harm], Math.max(6, (COSTS[harm] * 2) / 3)) : COSTS[harm];
    const costs = [...(byMethod.get(method)?.costs ?? []), cost];
    byMethod.set(method, { costs, weight: weights[`${layer}.*`] });
  }
  const methods = [...byMethod.values()];
  return product(methods.map(({ costs, weight }) => 1 - (weight * Math.min(30, sum(costs))) / 100));
}

test("the mark is that of the teacher's formula, and the deductions are the rest, dearest first", () => {
  const anyWeight = fc.constantFrom(1, 0, 0.5, 2, 4);
  const anyWeights = fc.record({
    'account.*': fc.constant(1),
    'card.*': anyWeight,
    'atm.*': anyWeight,
  });
  const anyHarm = fc.constantFrom(...Object.keys(COSTS));
  const anyCharges = fc.uniqueArray(
    fc.tuple(anyFault, anyHarm).map(([[id], harm]) => [id, harm]),
    { selector: ([id]) => id, maxLength: 30, size: 'max' },
  );
  fc.assert(
    fc.property(anyCharges, anyWeights, (faults, weights) => {
      const { mark, deductions } = marked(faults, { ...weights });
      const costs = deductions.map(({ cost }) => cost);
      expect(mark).toBeCloseTo(markByHand(faults, weights), 3);
      expect(deductions.map(({ rule }) => rule).sort()).toEqual(faults.map(([id]) => id).sort());
      expect(mark + sum(costs)).toBeCloseTo(1, 10);
      expect(costs).toEqual(costs.toSorted((a, b) => b - a));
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

test('each fault takes its part of what was lost, and the dearest takes the rounding', () => {
  const { mark, deductions } = marked([
    ['account.deposit.result', 'answer'],
    ['account.sequences', 'refusal'],
    ['card.types', 'money'],
  ]);
  // 0.94 × (1 − 0.0667) × 0.8 is left, and the rest is split as 6 : 6.67 : 20.
  expect(mark).toBe(0.7019);
  expect(deductions).toEqual([
    { rule: 'card.types', harm: 'money', cost: 0.1826, operations: [] },
    { rule: 'account.sequences', harm: 'refusal', cost: 0.0608, operations: [] },
    {
      rule: 'account.deposit.result',
      harm: 'answer',
      cost: 0.0547,
      operations: ['account.deposit'],
    },
  ]);
});

test('a stub takes the share of the methods that it blocks, and another fault does not', () => {
  const { mark, deductions } = marked([
    ['card.deposit', 'useless', ['atm.deposit', 'atm.deposit.negative']],
    ['card.pin-change', 'state'],
  ]);
  expect(mark).toBeCloseTo((1 - 2 / BASIC.length) * 0.7 * 0.88, 4);
  expect(deductions).toMatchObject([
    { operations: ['card.deposit', 'atm.deposit'] },
    { operations: ['card.pin-change'] },
  ]);
  expect(deductions[0].cost / deductions[1].cost).toBeCloseTo((0.3 + 2 / BASIC.length) / 0.12, 2);
});

test('unless a method is useless, a fault takes at most a third with all that it blocks', () => {
  const all = BASIC.map(({ id }) => id);
  expect(marked([['account.empty', 'money', all]]).mark).toBe(0.6667);
  expect(marked([['account.empty', 'money', all]], { 'account.empty': 2 }).mark).toBe(0.3333);
  const withStub = [
    ['account.empty', 'useless', all],
    ['card.types', 'answer'],
  ];
  expect(marked(withStub).mark).toBe(0);
});

test.each([
  [{ 'account.*': 0, 'card.*': 60, 'atm.*': 30 }, 0.6],
  [{ 'account.*': 0.5, 'card.*': 2, 'atm.*': 2 }, 0.6],
  [{ 'account.*': 4, 'card.*.*': 2, 'card.*': 1, 'atm.*': 4 }, 0.6],
  [{ '*': 0 }, 1],
])('under the weights %j, a card that loses money leaves %d', (weights, mark) => {
  expect(marked([['card.deposit.negative', 'money']], weights).mark).toBe(mark);
});
