import fc from 'fast-check';
import { Account, AtmError, CreditCard } from '../src/index.js';

export const anyGrosze = fc.oneof(
  fc.integer({ min: 1, max: 500 }),
  fc.integer({ min: 1, max: 1e15 }),
);

/** The code of the `AtmError` that the call throws, or `undefined` if it returns. */
export function reasonOf(call) {
  try {
    call();
  } catch (error) {
    if (!(error instanceof AtmError)) throw error;
    return error.code;
  }
}

export function accountWith(balance) {
  const account = new Account();
  if (balance > 0) account.depositFunds(balance);
  return account;
}

export function cardFor(account, card = new CreditCard()) {
  card.addAccount(account);
  return card;
}

function refuse(how, answer) {
  if (how === 'throws') throw new Error('no');
  return answer;
}

/** Someone else's account: it counts in doubles, and may be closed to deposits or withdrawals. */
export function foreignAccount(balance, { refusal = 'returns', closedTo = '' } = {}) {
  return {
    accountStatus: () => balance,
    depositFunds: (amount) => (closedTo === 'in' ? refuse(refusal, balance) : (balance += amount)),
    withdrawFunds: (amount) =>
      closedTo === 'out' || amount > balance ? refuse(refusal, balance) : (balance -= amount),
  };
}

/** Someone else's card, which does not show its account. */
export function foreignCard(account, refusal = 'returns') {
  const inner = cardFor(account);
  const passOn =
    (method) =>
    (...args) =>
      inner[method](...args) || refuse(refusal, false);
  const methods = ['changePin', 'isPinValid', 'depositFunds', 'withdrawFunds'];
  return Object.fromEntries(methods.map((method) => [method, passOn(method)]));
}
