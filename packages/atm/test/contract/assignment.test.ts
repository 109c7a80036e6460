import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  checkContract,
  formatResult,
  parseAssignment,
  registerContract,
  RULES,
  rulesOf,
  withTests,
} from '../../src/contract/index.js';
import { buildImplementation, MUTANTS, mutantsOf, VARIANTS } from '../../src/mutants/index.js';
import { anyAssignment } from '../assignment/arbitrary.js';
import { anyVariant, isLong, isMutationRun, resultOf, testSample, withStatus } from './helpers.js';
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

test.skipIf(isMutationRun)(
  'for any assignment, a correct variant passes and a mutant is caught',
  async () => {
    await fc.assert(
      fc.asyncProperty(anyAssignment, anyVariant, fc.nat(), async (assignment, variant, seed) => {
        const under = { ...variant, assignment };
        const { rules, mark } = await checkContract(buildImplementation(under), {
          assignment,
          seed,
          strict: true,
        });
        expect(rules.filter(({ status }) => status === 'failed' || status === 'skipped')).toEqual(
          [],
        );
        expect(mark).toBe(1);
        // The assignment's own mutants come last.
        const mutants = mutantsOf(under);
        for (const { id, tier } of [mutants[seed % mutants.length], mutants.at(-1 - (seed % 20))]) {
          const mutant = buildImplementation({ ...under, mutant: id });
          const report = await checkContract(mutant, { assignment, seed, strict: tier === 'edge' });
          expect(report.passed, id).toBe(false);
        }
      }),
      {
        numRuns: isLong ? 30 : 4,
        endOnFailure: true,
        examples: [[SMALLEST, { edition: 1, choices: VARIANTS.contrary }, 0]],
      },
    );
  },
);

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

describe('each variation is judged from both sides', () => {
  testSample(
    broughtBy(VARIED),
    ({ id }) => id,
    async ({ id, rule }) => {
      const report = await judge(VARIED, id);
      expect(report.passed).toBe(false);
      expect(resultOf(report, rule).status).not.toBe('passed');
    },
  );
});

describe.each(isLong ? ['plain', 'contrary'] : ['plain'])(
  'with every choice settled as in %s',
  (name) => {
    const assignment = settling(VARIANTS[name]);
    test.skipIf(isMutationRun).each(broughtBy(assignment).filter(({ choices }) => choices))(
      '$id breaks the rule of that choice alone',
      async ({ id, choices }) => {
        const { rules } = await judge(assignment, id);
        expect(
          rules.filter(({ status }) => status === 'failed').map(({ choice }) => choice),
        ).toEqual(Object.keys(choices));
      },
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
  for (const seed of [1, 2])
    expect((await checkContract(overdrawn(), { assignment, seed })).passed).toBe(true);
});

test('the wording follows the assignment', () => {
  const words = Object.fromEntries(rulesOf(VARIED).map(({ id, description }) => [id, description]));
  expect(words['card.default-pin']).toBe("A new card's PIN is 000000.");
  expect(words['card.pin-change.malformed']).toContain('exactly six digits');
  expect(words['atm.transfer.overdraft']).toContain('below −500 is refused');
  expect(words['atm.withdraw.limit']).toContain('more than 2000 is refused');
  expect(words['atm.login.lock']).toContain('after three wrong PINs in a row');
  expect(rulesOf({ version: 1 })).toEqual(RULES);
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
