// The contract reads every object through accountStatus and isPinValid, which may be wrong themselves.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { falseCounterexamples, setbacks } from '../../bench/laws.js';
import { checkContract, formatFault } from '../../src/contract/index.js';
import { buildImplementation } from '../../src/mutants/index.js';
import { chargesOf, hang, isLong, resultOf, unwritten } from './helpers.js';
import { changing, secondEdition, slipping, starting, studentWho } from './students.js';

const judged = (...changes) => checkContract(studentWho(...changes));

describe('a balance', () => {
  const RULE = 'account.balance.any-amount';
  const showing = (shown) => changing('account.accountStatus', ({ self }) => shown(self.balance));
  const onGrosze = (slip) => (balance) => (balance % 1 === 0 ? balance : slip(balance));

  test('that is cut to fewer places is a wrong answer of accountStatus, and nothing else', async () => {
    const anyCut = fc.constantFrom('floor', 'ceil', 'round');
    await fc.assert(
      fc.asyncProperty(anyCut, fc.constantFrom(1, 10), fc.nat(), async (cut, parts, seed) => {
        const fresh = () => studentWho(showing((balance) => Math[cut](balance * parts) / parts));
        const report = await checkContract(fresh(), { seed });
        expect(chargesOf(report)).toEqual({ [RULE]: 'answer' });
        expect(formatFault(resultOf(report, RULE))).toBe(
          'Account.accountStatus returns a wrong value',
        );
        expect(await falseCounterexamples(report, fresh)).toEqual([]);
      }),
      { numRuns: isLong ? 20 : 2 },
    );
  });

  test.each([
    ['truncated to grosze', (balance) => Math.trunc(balance * 100) / 100, 'answer'],
    ['given as a float', Math.fround, 'answer'],
    ['given with a decimal comma', onGrosze((balance) => `${balance}`.replace('.', ',')), 'answer'],
    ['not given for grosze', onGrosze(unwritten), 'refusal'],
    ['never given for grosze', onGrosze(hang), 'breakdown'],
  ])('that is %s is one fault, of accountStatus', async (_how, shown, harm) => {
    expect(chargesOf(await judged(showing(shown)))).toEqual({ [RULE]: harm });
  });

  test('that is hidden below zero is one fault of accountStatus, under any overdraft', async () => {
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 1, max: 1_000_000 }), async (grosze) => {
        const assignment = { version: 1, overdraft: grosze / 100 };
        const bank = buildImplementation({ assignment, mutant: 'account-debt-hidden' });
        expect(chargesOf(await checkContract(bank, { assignment }))).toEqual({ [RULE]: 'answer' });
      }),
      { numRuns: isLong ? 20 : 2, examples: [[1]] },
    );
  });

  test('that a deposit returns rightly but stores cut is a fault of the deposit', async () => {
    const storesCut = changing('account.depositFunds', ({ self, proceed }) => {
      const balance = proceed();
      self.balance = Math.floor(balance);
      return balance;
    });
    expect(chargesOf(await judged(storesCut))).toEqual({ 'account.deposit.any-amount': 'money' });
  });

  test('that is shown cut is no excuse for a deposit that books the wrong sum', async () => {
    const doubles = slipping(
      'account.depositFunds',
      ({ amount }) => amount === 0.3,
      ({ proceed }) => proceed(0.6),
    );
    expect(chargesOf(await judged(showing(Math.floor), doubles))).toEqual({
      [RULE]: 'answer',
      'account.deposit.any-amount': 'money',
    });
  });
});

describe('a check that takes any PIN', () => {
  const takesAnyPin = changing('card.isPinValid', () => true);
  const losing = (name) =>
    changing(name, ({ self, args, proceed }) => {
      const card = name.startsWith('atm') ? args[0] : self;
      const { pin } = card;
      const answer = proceed();
      card.pin = pin;
      return answer;
    });
  const changesOnce = changing(
    'card.changePin',
    ({ self, proceed }) => !self.hasChanged && (self.hasChanged = proceed()),
  );

  test.each([
    ['stores nothing', 'card.pin-change', 'useless', [losing('card.changePin')]],
    [
      'stores nothing after Init',
      'card.pin-change',
      'useless',
      [secondEdition, losing('card.changePin')],
    ],
    ['always says false', 'card.pin-change', 'useless', [changing('card.changePin', () => false)]],
    ['always throws', 'card.pin-change', 'useless', [changing('card.changePin', unwritten)]],
    ['works once', 'card.pin-change', 'refusal', [changesOnce]],
    ['is lost at the ATM', 'atm.pin-change', 'useless', [losing('atm.changePinCard')]],
    ['throws at the ATM', 'atm.pin-change', 'useless', [changing('atm.changePinCard', unwritten)]],
  ])('makes a change that %s no milder', async (_how, rule, harm, changes) => {
    const fresh = () => studentWho(takesAnyPin, ...changes);
    const [both, mended] = [await checkContract(fresh()), await judged(...changes)];
    expect(chargesOf(mended)).toEqual({ [rule]: harm });
    expect(chargesOf(both)).toEqual({ [rule]: harm, 'card.pin-check.wrong': 'access' });
    expect(both.mark).toBeCloseTo(0.75 * mended.mark, 3);
    expect(setbacks(both, mended)).toEqual([]);
    expect(await falseCounterexamples(both, fresh)).toEqual([]);
  });

  test.each(['1234', null])(
    'leaves a change working on a card that starts with %s',
    async (pin) => {
      const report = await judged(takesAnyPin, starting('CreditCard', { pin }));
      expect(report.deductions).toHaveLength(2);
      expect(Object.values(chargesOf(report))).not.toContain('useless');
      expect(resultOf(report, 'card.pin-change.malformed').status).toBe('passed');
    },
  );
});
