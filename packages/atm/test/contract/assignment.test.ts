import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  checkContract,
  formatResult,
  parseAssignment,
  registerContract,
  rulesOf,
  withTests,
} from '../../src/contract/index.js';
import { buildImplementation, MUTANTS, mutantsOf, VARIANTS } from '../../src/mutants/index.js';
import { anyAssignment } from '../assignment/arbitrary.js';
import {
  anyVariant,
  blamedIn,
  blemishes,
  intercepted,
  isLong,
  objectionTo,
  resultOf,
  withStatus,
} from './helpers.js';
import { student } from './students.js';

const VARIED = { version: 1, pinLength: 6, overdraft: 500, maxWithdrawal: 2000, lockAfter: 3 };
const SMALLEST = { version: 1, pinLength: 3, overdraft: 0.01, maxWithdrawal: 1, lockAfter: 1 };
const settling = (choices) => ({ version: 1, choices });
const judge = (assignment, mutant, options) =>
  checkContract(buildImplementation({ assignment, mutant, edition: 2 }), {
    assignment,
    ...options,
  });
const broughtBy = (assignment) =>
  mutantsOf({ assignment, edition: 2 }).filter(
    ({ id }) => !MUTANTS.some((usual) => usual.id === id),
  );

test('for any assignment, a correct variant passes and a mutant is caught', async () => {
  await fc.assert(
    fc.asyncProperty(anyAssignment, anyVariant, fc.nat(), async (assignment, variant, seed) => {
      const under = { ...variant, assignment };
      const correct = await checkContract(buildImplementation(under), {
        assignment,
        seed,
        strict: true,
      });
      expect(blemishes(correct)).toEqual([]);
      expect(correct.mark).toBe(1);
      // The assignment's own mutants come last.
      const mutants = mutantsOf(under);
      for (const { id, tier } of [mutants[seed % mutants.length], mutants.at(-1 - (seed % 20))]) {
        const mutant = buildImplementation({ ...under, mutant: id });
        const report = await checkContract(mutant, { assignment, seed, strict: tier === 'edge' });
        expect(report.passed, id).toBe(false);
      }
    }),
    {
      numRuns: isLong ? 30 : 2,
      examples: [[SMALLEST, { edition: 1, choices: VARIANTS.contrary }, 0]],
    },
  );
});

test.each([VARIED, settling(VARIANTS.plain), settling(VARIANTS.contrary)])(
  'a correct solution of %j passes, and the report records the assignment',
  async (assignment) => {
    expect(await judge(assignment, undefined, { strict: true })).toMatchObject({
      passed: true,
      mark: 1,
      assignment,
    });
  },
);

describe.each([VARIED, settling(VARIANTS.plain), settling(VARIANTS.contrary)])(
  'under the assignment %#',
  (assignment) => {
    test.each(broughtBy(assignment))('$id is charged once', async ({ id, rule }) => {
      const report = await judge(assignment, id);
      expect(report.deductions).toHaveLength(1);
      expect(resultOf(report, rule).status).toMatch(/failed|inherited/);
    });
  },
);

test.each(['card.depositFunds', 'card.withdrawFunds', 'card.addAccount'])(
  'a card that must work before Init is at fault if %s does not',
  async (method) => {
    const assignment = settling({ beforeInit: 'default-pin' });
    const initialised = new Set();
    const fussy = intercepted(buildImplementation({ edition: 2 }), (name, args, original, self) => {
      if (name === 'card.init') initialised.add(self);
      if (name === method && !initialised.has(self)) throw new Error('call Init first');
      return original(...args);
    });
    const id = 'card.choice.before-init';
    expect(blamedIn(await objectionTo(id, fussy, { assignment }))).toBe(id);
  },
);

test.each(['ignored', 'throws'])(
  'where a second Init is settled as %s, one that replaces the PIN is a fault',
  async (secondInit) => {
    const { deductions } = await judge(settling({ secondInit }), 'card-init-again');
    expect(deductions).toMatchObject([{ rule: 'card.choice.second-init', cost: 0.12 }]);
  },
);

test('an edge rule counts once it is weighed by its full id, and not by a pattern', async () => {
  const id = 'account.deposit.not-finite';
  const tierUnder = (weights) => resultOf({ rules: rulesOf({ version: 1, weights }) }, id).tier;
  expect([{ [id]: 1 }, { [id]: 0 }, { 'account.*': 2 }].map(tierUnder)).toEqual([
    'core',
    'edge',
    'edge',
  ]);
  const report = await judge({ version: 1, weights: { [id]: 5 } }, 'account-deposit-nan');
  expect(report).toMatchObject({ passed: false, mark: 0.9 });
});

test.each([
  [undefined, 'false or an exception'],
  ['returns', 'false'],
  ['throws', 'an exception'],
])(
  'where a refusal is settled as %s, a counterexample expects %s',
  async (cardRefusal, expected) => {
    const assignment = settling({ cardRefusal });
    const faulty = buildImplementation({ assignment, mutant: 'card-deposit-unlinked' });
    expect(await objectionTo('card.deposit.unlinked', faulty, { assignment })).toContain(
      `Expected: ${expected}\n`,
    );
  },
);

test('plain doubles reach an overdraft that is no multiple of 0.25, whatever the seed', async () => {
  const assignment = { version: 1, overdraft: 100.1 };
  const overdrawn = () =>
    student((account) => {
      account.withdrawFunds = function (amount) {
        if (!(amount > 0 && this.balance - amount >= -100.1)) throw new Error('bad amount');
        return (this.balance -= amount);
      };
    });
  for (const seed of isLong ? [1, 2, 3] : [1])
    expect((await checkContract(overdrawn(), { assignment, seed })).passed).toBe(true);
});

test('a rule that is off neither counts nor causes a skip', async () => {
  const assignment = {
    version: 1,
    off: ['atm.transfer'],
    choices: { sameAccountTransfer: 'accepted' },
  };
  const report = await checkContract(
    student((_account, _card, atm) => (atm.transfer = () => {})),
    { assignment },
  );
  expect(report).toMatchObject({ passed: true, mark: 1 });
  expect(withStatus(report, 'skipped')).toEqual([]);
  expect(resultOf(report, 'atm.transfer').reasonCode).toBe('off');
  expect(resultOf(report, 'atm.transfer.exact')).toMatchObject({
    reasonCode: 'needs-off',
    cause: 'atm.transfer',
  });
});

test('weights on every method, such as percentages, count by their proportions', async () => {
  const markBy = async (weights) =>
    (await judge({ version: 1, weights }, 'card-confirmation-ignored')).mark;
  expect(await markBy({ '*': 2 })).toBe(0.88);
  expect(await markBy({ 'account.*': 25, 'card.*': 50, 'atm.*': 25 })).toBe(0.76);
});

test('weights multiply what a fault costs', async () => {
  const weights = { 'card.pin-change*': 2, '*.confirmation': 1.5 };
  expect((await judge({ version: 1, weights }, 'card-confirmation-ignored')).mark).toBe(0.64);
});

test('a bare word in off is taken for every rule that has it', () => {
  expect(() => rulesOf({ version: 1, off: ['transfer'] })).toThrow('Did you mean "*transfer*"?');
});

test('registered tests are those of the assignment', () => {
  const names = [];
  const assignment = { ...VARIED, off: ['atm.transfer*'] };
  registerContract((name) => names.push(name.split(':')[0]), student(), { assignment });
  expect(names).toContain('atm.withdraw.limit');
  expect(names.filter((name) => name.startsWith('atm.transfer'))).toEqual([]);
});

test.each([
  [
    { version: 1, off: ['atm.tranfser*'] },
    'unknown rule "atm.tranfser*". Did you mean "atm.transfer"?',
  ],
  [
    '{ "version": 1,\n "weights": { "card.pin-chnage": 2 } }',
    /line 2, column 15: .* "card.pin-change"\?/,
  ],
  [{ version: 1, lockAfter: 3, choices: { lock: 'never' } }, 'contradicts'],
])('the assignment %j is refused with its cause', async (assignment, message) => {
  expect(() => parseAssignment(assignment)).toThrow(message);
  await expect(checkContract(student(), { assignment })).rejects.toThrow(message);
});

test("a teacher's tests are core rules that weigh in the mark", async () => {
  const assignment = { version: 1, off: ['test.old*'], weights: { 'test.fee': 2 } };
  const report = withTests(await judge(assignment), [
    { name: 'fine', status: 'passed' },
    { name: 'fee', status: 'failed', message: 'expected 99' },
    { name: 'old one', status: 'failed' },
    { name: 'init', status: 'not-applicable', message: 'no Init' },
  ]);
  expect(report).toMatchObject({
    passed: false,
    mark: 0.8,
    deductions: [{ rule: 'test.fee', harm: 'test', cost: 0.2 }],
  });
  expect(formatResult(resultOf(report, 'test.fee'))).toBe(
    'The teacher\'s test "fee" must pass.\nexpected 99',
  );
  expect(withTests(report, [{ name: 'fee', status: 'skipped' }]).mark).toBe(0.8);
  expect(() => rulesOf(assignment, ['fees', 'old'])).toThrow('Did you mean "test.fees"?');
});
