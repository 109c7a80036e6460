import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Account, Atm, AtmError, CreditCard, LIMITS, toGrosze } from '../src/index.js';
import { accountWith, anyGrosze, reasonOf } from './helpers.js';

test('an account agrees with a sum of big integers, to the grosz', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.boolean(), anyGrosze)), (operations) => {
      const account = new Account();
      let grosze = 0n;
      for (const [deposit, size] of operations) {
        const call = () => account[deposit ? 'depositFunds' : 'withdrawFunds'](size / 100);
        const after = grosze + BigInt(deposit ? size : -size);
        if (after < 0n) expect(reasonOf(call)).toBe('insufficient-funds');
        else if (after > 10n ** 15n) expect(reasonOf(call)).toBe('limit-exceeded');
        else expect(call()).toBe(Number((grosze = after)) / 100);
        expect(account.accountStatus()).toBe(Number(grosze) / 100);
      }
    }),
  );
});

test.each([
  ...[0, -0, -1, NaN, Infinity, '5', 5n, null, undefined, [5]].map((a) => [a, 'invalid-amount']),
  ...[1e-12, 0.001, 0.005, 1.005, 9.999, 1.00000001].map((a) => [a, 'fraction-of-grosz']),
  ...[LIMITS.maxAmount + 0.01, 1e300].map((a) => [a, 'limit-exceeded']),
])('the amount %s is refused as %s', (amount, reason) => {
  const account = accountWith(10);
  expect(reasonOf(() => account.depositFunds(amount))).toBe(reason);
  expect(reasonOf(() => account.withdrawFunds(amount))).toBe(reason);
  expect(account.accountStatus()).toBe(10);
});

test('the noise of arithmetic is no fraction of a grosz', () => {
  expect([0.1 + 0.2, 0.3 - 0.1, 10.1 - 9.9].map(toGrosze)).toEqual([30, 20, 20]);
});

test('an account can be filled to the limit and emptied', () => {
  const account = accountWith(LIMITS.maxAmount);
  expect(reasonOf(() => account.depositFunds(0.01))).toBe('limit-exceeded');
  expect(account.withdrawFunds(LIMITS.maxAmount)).toBe(0);
});

test.each([
  [Account, 'accountStatus depositFunds withdrawFunds'],
  [CreditCard, 'addAccount changePin depositFunds isPinValid withdrawFunds'],
  [Atm, 'accountStatus changePinCard checkPinAndLogIn depositFunds transfer withdrawFunds'],
])('%o has no public member beyond its interface', (Class, methods) => {
  const members = [...Reflect.ownKeys(Class.prototype), ...Reflect.ownKeys(new Class())];
  expect(members.filter((name) => name !== 'constructor').sort()).toEqual(methods.split(' '));
});

test('every reason has a sentence of its own', () => {
  const reasons = `invalid-amount fraction-of-grosz unreadable-amount ambiguous-amount
    insufficient-funds limit-exceeded wrong-pin malformed-pin pin-mismatch card-locked unknown-card
    unknown-account no-account already-linked not-logged-in wrong-account same-account declined
    refund-failed invalid-argument breakdown rule-broken`.split(/\s+/);
  const sentences = reasons.map((reason) => String(new AtmError(reason)));
  for (const sentence of sentences) expect(sentence).toMatch(/^AtmError: [A-Z].*\.$/);
  expect(new Set(sentences).size).toBe(reasons.length);
});
