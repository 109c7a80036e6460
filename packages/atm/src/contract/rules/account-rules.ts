import type { Terms } from '../../assignment/terms.js';
import type { MethodId } from '../methods.js';
import { fund, step } from '../script.js';
import { type Definition, reading } from './definition.js';
import { callsToAll, withOddAmount } from './grounds.js';
import { moneyRules } from './money-rules.js';
import { withOneBalance, withoutBalances } from './workarounds.js';

/** Twice each is a balance that is spoilt by rounding, truncating, formatting or single precision. */
const HALF_BALANCES = [0.01, 0.29, 0.57, 4.35, 384.34, 1001, 438_271.61];

const balance = step('account.balance');
const trusted = (amount: number, call: MethodId = 'account.deposit') =>
  step(call, { amount, takenOnTrust: true });

function anyBalanceRule({ overdraft }: Terms): Definition {
  const borrow = trusted(overdraft, 'account.withdraw');
  return {
    id: 'account.balance.any-amount',
    description: `The balance is given to the grosz, up to a million${overdraft > 0 ? ', and below zero too' : ''}.`,
    scripts: () => [
      // The second answer shows that such calls are booked, so a wrong balance is no fault of theirs.
      ...HALF_BALANCES.map((amount) => [trusted(amount), trusted(amount), balance]),
      ...(overdraft > 0 ? [[borrow, trusted(overdraft), borrow, balance]] : []),
      // Where deposits return wrong sums, the scripts above show nothing.
      [fund(10.25), balance],
    ],
    needs: ['account.balance'],
  };
}

export const accountRules = (terms: Terms): Definition[] => [
  {
    id: 'account.create',
    description: 'An account can be made.',
    scripts: () => [[balance]],
  },
  {
    id: 'account.empty',
    description: 'A new account holds 0.',
    scripts: () => [[balance]],
    restsOn: ['account.independent'],
    harmOf: reading({ breakdown: 'useless' }),
    workaround: (violation, setting) =>
      violation.harm === 'money' ? { opensWithMoney: true } : withoutBalances(violation, setting),
  },
  {
    id: 'account.independent',
    description: 'Each account has a balance of its own.',
    scripts: () => [[fund(100), fund(50, 1), step('account.withdraw', { amount: 30 })]],
    workaround: withOneBalance,
    showAsFound: true,
  },
  {
    id: 'account.balance',
    description: 'Asking for the balance gives it, and changes nothing.',
    // If two deposits return the right sums, a wrong balance is no fault of theirs.
    scripts: () => [
      [trusted(100), trusted(50), balance],
      [fund(100), balance, balance],
    ],
    restsOn: ['account.empty'],
    workaround: withoutBalances,
  },
  anyBalanceRule(terms),
  ...moneyRules('account.deposit', terms),
  {
    id: 'account.deposit.result',
    description: 'A deposit returns the balance afterwards.',
    needs: ['account.deposit'],
    restsOn: [withOddAmount('account.deposit.any-amount')],
  },
  ...moneyRules('account.withdraw', terms),
  {
    id: 'account.withdraw.result',
    description: 'A withdrawal returns the balance afterwards.',
    needs: ['account.withdraw'],
    restsOn: [withOddAmount('account.deposit.any-amount')],
  },
  {
    id: 'account.types',
    description: "Each of the account's methods returns a number.",
    needs: ['account.deposit'],
    restsOn: callsToAll('account'),
    harmOf: (seen, active) => (active.has('account.balance') ? 'answer' : seen),
    workaround: (violation, setting) =>
      violation.harm === 'useless' ? withoutBalances(violation, setting) : {},
  },
  {
    id: 'account.refusal',
    isEdge: true,
    description:
      'A refused deposit or withdrawal throws or returns the balance, not a signal such as -1.',
    needs: ['account.deposit'],
    restsOn: ['account.deposit.result', 'account.withdraw.result', ...callsToAll('account')],
  },
];
