import fc from 'fast-check';
import { expect, test } from 'vitest';
import { termsOf } from '../../src/assignment/terms.js';
import { buildWithFaults } from '../../src/mutants/build.js';
import {
  buildImplementation,
  mutantCounts,
  MUTANTS,
  mutantsOf,
  VARIANTS,
} from '../../src/mutants/index.js';
import { anyAssignment } from '../assignment/arbitrary.js';

const idsOf = (mutants) => mutants.map(({ id }) => id);
const grosze = (amount) => Math.round(amount * 100);

function says(call) {
  try {
    return call();
  } catch {
    return false;
  }
}

/** The demands of the four variations that an implementation does not meet, by name. */
function unmet(implementation, assignment) {
  const { pinLength, defaultPin, overdraft, maxWithdrawal, lockAfter } = termsOf(assignment);
  const missed = [];
  const demand = (name, isMet) => isMet || missed.push(name);

  function bank(balance = 0) {
    const [account, card] = [implementation.createAccount(), implementation.createCard()];
    const atm = implementation.createAtm();
    card.addAccount(account);
    if (balance > 0) account.depositFunds(balance);
    if (balance < 0) says(() => account.withdrawFunds(-balance));
    const logIn = (pin = defaultPin) => says(() => atm.checkPinAndLogIn(card, pin));
    const calls = {
      account: (amount) => account.withdrawFunds(amount),
      card: (amount) => card.withdrawFunds(amount),
      atm: (amount) => atm.withdrawFunds(card, amount),
      transfer: (amount) => atm.transfer(card, implementation.createAccount(), amount),
      deposit: (amount) => atm.depositFunds(card, amount),
    };
    function moved(call, amount) {
      const before = account.accountStatus();
      logIn();
      says(() => calls[call](amount));
      return Math.abs(grosze(account.accountStatus()) - grosze(before)) / 100;
    }
    return { card, logIn, moved };
  }

  demand('default PIN', bank().card.isPinValid(defaultPin));
  for (const length of [4, pinLength - 1, pinLength, pinLength + 1]) {
    const pin = '7'.repeat(length);
    const isTaken = says(() => bank().card.changePin(defaultPin, pin, pin));
    demand('PIN length', isTaken === (length === pinLength));
  }
  demand('last digit', !bank().card.isPinValid('1'.padStart(pinLength, '0')));

  for (const call of ['account', 'card', 'atm', 'transfer']) {
    const nearLimit = (left) => bank((grosze(left) - grosze(overdraft)) / 100);
    demand('to the overdraft', nearLimit(0.01).moved(call, 0.01) === 0.01);
    demand('past the overdraft', nearLimit(0).moved(call, 0.01) === 0);
  }
  demand('out of debt', bank(-overdraft).moved('deposit', 1) === 1);

  if (maxWithdrawal < Infinity) {
    const { moved } = bank(9_000_000);
    const above = (grosze(maxWithdrawal) + 1) / 100;
    for (const time of ['once', 'again'])
      demand(time, moved('atm', maxWithdrawal) === maxWithdrawal);
    demand('above the limit', moved('atm', above) === 0);
    for (const call of ['account', 'card', 'transfer', 'deposit']) {
      demand('no limit', moved(call, above) === above);
    }
  }

  if (lockAfter) {
    const { card, logIn } = bank();
    const guess = (times) => Array.from({ length: times }, () => logIn('9'.repeat(pinLength)));
    guess(lockAfter - 1);
    demand('not locked early', logIn());
    guess(lockAfter);
    demand('locked', !logIn() && !logIn());
    const pin = '7'.repeat(pinLength);
    demand('locked for good', !says(() => card.changePin(defaultPin, pin, pin)));
  }
  return missed;
}

const anyNamedVariant = fc.constantFrom(...Object.values(VARIANTS));

test('every variant follows its assignment, to the grosz and to the digit', () => {
  fc.assert(
    fc.property(anyAssignment, anyNamedVariant, (assignment, choices) => {
      expect(unmet(buildImplementation({ assignment, choices }), assignment)).toEqual([]);
    }),
    { numRuns: 60 },
  );
});

test("each mutant of a variation misses one of the assignment's demands", () => {
  const usual = idsOf(MUTANTS);
  fc.assert(
    fc.property(anyAssignment, anyNamedVariant, (assignment, choices) => {
      for (const { id, choices: taken } of mutantsOf({ assignment, choices })) {
        if (usual.includes(id) || taken) continue;
        const mutant = buildImplementation({ assignment, choices, mutant: id });
        expect(unmet(mutant, assignment), id).not.toEqual([]);
      }
    }),
    { numRuns: process.env.QUARTET_LONG ? 200 : 15 },
  );
});

test.each([
  [{ pinLength: 6 }, 'card-four-digit-pin-only'],
  [{ overdraft: 5 }, 'account-credit-refused'],
  [{ maxWithdrawal: 5 }, 'atm-limit-ignored'],
  [{ lockAfter: 5 }, 'card-never-locks'],
])('%j brings the mutant %s, which the usual assignment lacks', (keys, id) => {
  expect(idsOf(mutantsOf({ assignment: { version: 1, ...keys } }))).toContain(id);
  expect(idsOf(MUTANTS)).not.toContain(id);
});

test('an empty assignment has the usual mutants', () => {
  expect(mutantsOf({ assignment: { version: 1 } })).toEqual(mutantsOf());
});

test('a settled choice wins over the variant, and its other options are mutants', () => {
  const assignment = { version: 1, choices: { login: 'required' } };
  const variant = { assignment, choices: { login: 'optional' } };
  const servesAnyone = (mutant) => {
    const { createAccount, createCard, createAtm } = buildImplementation({ ...variant, mutant });
    const card = createCard();
    card.addAccount(createAccount());
    return createAtm().depositFunds(card, 1);
  };
  expect([servesAnyone(), servesAnyone('choice-login-optional')]).toEqual([false, true]);
  expect(idsOf(mutantsOf(variant).filter(({ choices }) => choices))).toEqual([
    'choice-login-optional',
    'choice-login-each-call',
  ]);
});

test('a rule that is off has no mutants', () => {
  const kept = mutantsOf({ assignment: { version: 1, off: ['atm.transfer*'] } });
  expect(kept).toEqual(mutantsOf().filter(({ method }) => method !== 'IAtm.transfer'));
});

test("descriptions give the assignment's numbers, under unique ids", () => {
  const mutants = mutantsOf({ assignment: { version: 1, pinLength: 6, overdraft: 500 } });
  expect(Object.fromEntries(mutants.map((each) => [each.id, each.description]))).toMatchObject({
    'card-default-pin-1234': "A new card's PIN is 123456.",
    'card-short-pin': 'A new PIN may have fewer than six digits.',
    'account-credit-grosz-over': 'A withdrawal can take the balance to −500.01.',
  });
  expect(new Set(idsOf(mutants)).size).toBe(mutants.length);
});

test('two faults in one step of one object both show', () => {
  const account = buildWithFaults([
    'account-deposit-nan',
    'account-deposit-infinity',
  ]).createAccount;
  expect([account().depositFunds(NaN), account().depositFunds(Infinity)]).toEqual([NaN, Infinity]);
});

test.each([
  ['account-overdraft', {}, true],
  ['account-overdraft', { off: ['account.*'] }, false],
  ['account-overdraft', { weights: { 'account.*': 0 } }, false],
  ['account-deposit-nan', {}, false],
  ['account-deposit-nan', { weights: { 'account.*': 2 } }, false],
  ['account-deposit-nan', { weights: { 'account.deposit.not-finite': 1 } }, true],
  ['account-fee-after-fifty', {}, false],
])("whether %s counts against a student's tests under %j", (id, keys, counts) => {
  const mutant = MUTANTS.find((each) => each.id === id);
  expect(mutantCounts(mutant, { assignment: { version: 1, ...keys } })).toBe(counts);
  expect(mutantCounts(mutant, { strict: true })).toBe(true);
});
