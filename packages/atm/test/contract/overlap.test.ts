import fc from 'fast-check';
import { expect, test } from 'vitest';
import { falseCounterexamples, outcomeOf } from '../../bench/laws.js';
import { checkContract, inPolish } from '../../src/contract/index.js';
import { AtmError } from '../../src/index.js';
import {
  buildAsyncImplementation,
  buildImplementation,
  MUTANTS,
  RACY_MUTANTS,
} from '../../src/mutants/index.js';
import { anyAssignment } from '../assignment/arbitrary.js';
import {
  anyVariant,
  blamedIn,
  blemishes,
  faultIn,
  hang,
  intercepted,
  isLong,
  objectionTo,
  resultOf,
  unwritten,
  withStatus,
} from './helpers.js';

const RULES = ['atm.deposit.overlap', 'atm.withdraw.overlap', 'atm.transfer.overlap'];
const movesMoney = (name) => /^atm\.(.*Funds|transfer)/.test(name);

/** A correct bank that sends each call through `whenBusy` if another is under way. */
function conflicting(whenBusy, variant) {
  let underWay = 0;
  return intercepted(buildImplementation(variant), async (name, args, original) => {
    if (!movesMoney(name)) return original(...args);
    const isSecond = underWay++ > 0;
    await null;
    const isBusy = underWay > 1 || isSecond;
    await null;
    underWay--;
    const proceed = () => original(...args);
    return isBusy ? whenBusy(proceed, isSecond) : proceed();
  });
}

test('a bank with a lock or a queue passes, under any assignment and with any choices', async () => {
  const anyGuard = fc.constantFrom('lock', 'queue');
  await fc.assert(
    fc.asyncProperty(
      anyGuard,
      anyAssignment,
      anyVariant,
      fc.nat(),
      async (guard, assignment, variant, seed) => {
        const bank = buildAsyncImplementation({ ...variant, assignment, guard });
        const report = await checkContract(bank, { assignment, seed, strict: true });
        expect(blemishes(report)).toEqual([]);
        expect(withStatus(report, 'passed')).toEqual(expect.arrayContaining(RULES));
      },
    ),
    { numRuns: isLong ? 40 : 3 },
  );
});

test.each(RACY_MUTANTS)(
  '$id is caught under any assignment, by two calls at once',
  async ({ id, rule }) => {
    expect(MUTANTS.map((mutant) => mutant.id)).not.toContain(id);
    await fc.assert(
      fc.asyncProperty(anyAssignment, fc.nat(), async (assignment, seed) => {
        const fresh = () => buildAsyncImplementation({ mutant: id, assignment });
        const message = await objectionTo(rule, fresh(), { assignment, seed });
        expect(blamedIn(message)).toBe(rule);
        const code = message.match(/(?<=^ {4}).*/gm).join('\n');
        expect(/Promise\.all\(.*/.exec(code)[0].match(/atm\d?\./g)).toHaveLength(2);
        expect(message).toContain(`Actual:   ${await outcomeOf(code, fresh())}\n`);
      }),
      { numRuns: isLong ? 20 : 1 },
    );
  },
);

test('a bank that pays the same money out twice is charged once, for making money', async () => {
  const fresh = () => buildAsyncImplementation({ mutant: 'race-withdrawal-unlocked' });
  const report = await checkContract(fresh());
  expect(report.deductions).toMatchObject([{ rule: RULES[1], harm: 'money', cost: 0.2 }]);
  expect(withStatus(report, 'inherited')).toEqual([RULES[2]]);
  expect(resultOf(report, RULES[1]).counterexample).toMatchObject({
    code: expect.stringMatching(
      /\nawait Promise.all\(\[atm.withdrawFunds\(card, 100\), atm2.withdrawFunds\(card2, 100\)\]\);$/,
    ),
    expected: '[true, false] or [false, true]',
    actual: '[true, true]',
  });
  expect(resultOf(inPolish(report), RULES[1]).counterexample.expected).toContain('] lub [');
  expect(await falseCounterexamples(report, fresh)).toEqual([]);
});

test('a call may be refused for a conflict, but only if another goes through', async () => {
  const conflict = () => Promise.reject(new Error('conflict'));
  const firstWins = conflicting((proceed, isSecond) => (isSecond ? conflict() : proceed()));
  expect(await objectionTo(RULES[2], firstWins)).toBeUndefined();
  expect(await objectionTo(RULES[0], conflicting(conflict))).toMatch(
    /^Atm.depositFunds refuses what it must do[^]*100\).catch\(\(\) => false\)\]\);\n\nExpected: \[true, true\]\nActual: +\[false, false\]/,
  );
});

test('a refusal that is not clean is a fault', async () => {
  const lying = conflicting((proceed, isSecond) => proceed() && !isSecond);
  expect(await objectionTo(RULES[0], lying)).toMatch(
    /makes or loses money[^]*\/\/ \[true, false\]/,
  );
});

test('a deadlock that an adapter reports is a fault of that rule', async () => {
  const stuck = conflicting(() => Promise.reject(new AtmError('breakdown', 'no answer in 2 s')));
  expect(await objectionTo(RULES[0], stuck)).toMatch(
    /hangs or crashes[^]*Promise.all[^]*an answer\n.*no answer in 2 s/,
  );
});

test('a fault that shows one call at a time is not charged again when calls overlap', async () => {
  const overdrawn = conflicting((proceed) => proceed(), { mutant: 'atm-overdraft' });
  expect(blamedIn(await objectionTo(RULES[1], overdrawn))).toBe('atm.withdraw.overdraft');
});

test('the rules do not apply to synchronous code', async () => {
  const report = await checkContract(buildImplementation());
  expect(
    report.rules.filter(({ reasonCode }) => reasonCode === 'no-overlap').map(({ id }) => id),
  ).toEqual(RULES);
});

test('calls at once are written unawaited, in the names given, and guarded if one of them threw', async () => {
  const spoiled = conflicting((proceed, isSecond) => (proceed(), !isSecond || unwritten()));
  const notation = { methodNames: { 'atm.deposit': 'pay' } };
  expect(faultIn(await objectionTo(RULES[0], spoiled, { notation }))).toMatchObject({
    harm: 'money',
    lines: expect.arrayContaining([
      'await Promise.all([atm.pay(card, 100).catch(() => false), atm2.pay(card2, 100).catch(() => false)]); // [true, false]',
    ]),
  });
});

test('calls at once that all say no, yet move money, have made money', async () => {
  const lying = conflicting((proceed) => !proceed());
  expect(faultIn(await objectionTo(RULES[0], lying))).toMatchObject({
    harm: 'money',
    expected: '[true, true]',
  });
});

test('the line that shows a wrong balance after calls at once is that of the account at fault', async () => {
  const unpaid = conflicting((proceed, isSecond) => isSecond || proceed());
  const fault = faultIn(await objectionTo(RULES[0], unpaid));
  expect(fault).toMatchObject({ expected: '200', actual: '100' });
});

test('overlapping calls are judged where no login can be made, if none is needed', async () => {
  const racy = conflicting((proceed, isSecond) => isSecond || proceed());
  const createAtm = () => ({ ...racy.createAtm(), checkPinAndLogIn: unwritten });
  expect(blamedIn(await objectionTo(RULES[0], { ...racy, createAtm }))).toBe(RULES[0]);
});

test('a hang in just one of the calls at once is a hang', async () => {
  const stuck = conflicting((proceed, isSecond) => (isSecond ? hang() : proceed()));
  expect(faultIn(await objectionTo(RULES[0], stuck))).toMatchObject({
    harm: 'breakdown',
    actual: 'no answer',
  });
});
