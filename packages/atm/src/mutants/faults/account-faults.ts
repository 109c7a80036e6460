import type { Terms } from '../../assignment/terms.js';
import { isAmount } from '../model-account.js';
import { type Fault, faultsOf } from './fault.js';
import { lowestBalance } from './wording.js';

export const accountFaults = ({ overdraft }: Terms): Fault[] => [
  ...faultsOf('IAccount.accountStatus', [
    {
      id: 'account-opens-with-money',
      rule: 'account.empty',
      description: 'A new account starts with 100.',
      account: () => ({ purse: { balance: 100 } }),
    },
    {
      id: 'account-static-balance',
      rule: 'account.independent',
      description: 'All accounts share one static balance.',
      account: (_self, _correct, { purse }) => ({ purse }),
    },
    {
      id: 'account-status-drops-grosze',
      rule: 'account.balance.any-amount',
      description: 'The balance is reported in whole złoty.',
      account: (_self, correct) => ({ accountStatus: () => Math.floor(correct.accountStatus()) }),
    },
  ]),
  ...faultsOf('IAccount.depositFunds', [
    {
      id: 'account-deposit-replaces',
      rule: 'account.deposit',
      description: 'A deposit replaces the balance instead of adding to it.',
      account: (self) => ({
        depositFunds: (amount) =>
          self.mayDeposit(amount) ? self.add(amount - self.purse.balance) : self.refuse(),
      }),
    },
    {
      id: 'account-deposit-not-stored',
      rule: 'account.deposit',
      description: 'A deposit returns the new balance but does not store it.',
      account: (self) => ({
        depositFunds: (amount) =>
          self.mayDeposit(amount) ? self.purse.balance + amount : self.refuse(),
      }),
    },
    {
      id: 'account-deposit-returns-amount',
      rule: 'account.deposit.result',
      description: 'A deposit returns the amount instead of the balance.',
      account: (self, correct) => ({
        depositFunds: (amount) => {
          const balance = correct.depositFunds(amount);
          return self.mayDeposit(amount) ? amount : balance;
        },
      }),
    },
    {
      id: 'account-deposit-negative',
      rule: 'account.deposit.negative',
      description: 'A negative deposit lowers the balance.',
      account: (_self, correct) => ({
        mayDeposit: (amount) => correct.mayDeposit(Math.abs(amount)),
      }),
    },
    {
      id: 'account-deposit-absolute',
      rule: 'account.deposit.negative',
      description: 'A negative deposit is booked as a positive one.',
      account: (_self, correct) => ({
        depositFunds: (amount) => correct.depositFunds(Math.abs(amount)),
      }),
    },
    {
      id: 'account-deposit-refuses-7-grosze',
      rule: 'account.deposit.any-amount',
      description: 'A deposit of 0.07 is refused, because 0.07 × 100 is not whole in doubles.',
      account: (_self, correct) => ({
        mayDeposit: (amount) => correct.mayDeposit(amount) && (amount * 100) % 1 === 0,
      }),
    },
    {
      id: 'account-deposit-truncates',
      rule: 'account.deposit.any-amount',
      description: 'A deposit of 0.29 adds 0.28, because grosze are truncated instead of rounded.',
      account: (self) => ({
        depositFunds: (amount) =>
          self.mayDeposit(amount) ? self.add(Math.trunc(amount * 100) / 100) : self.refuse(),
      }),
    },
    {
      id: 'account-deposit-minimum',
      rule: 'account.deposit.any-amount',
      description: 'A deposit below 1 złoty is refused.',
      account: (_self, correct) => ({
        mayDeposit: (amount) => correct.mayDeposit(amount) && amount >= 1,
      }),
    },
    {
      id: 'account-single-precision',
      rule: 'account.deposit.any-amount',
      description: 'The balance is a float, which loses grosze on large sums.',
      account: (self, correct) => ({
        add: (change) => (self.purse.balance = Math.fround(correct.add(change))),
      }),
    },
    {
      id: 'account-overflow',
      rule: 'account.deposit.unusual',
      needsHugeAmounts: true,
      description: 'Grosze are counted in 32 bits, so a balance above 21 million turns negative.',
      account: (self, correct) => ({
        add: (change) => (self.purse.balance = (Math.round(correct.add(change) * 100) | 0) / 100),
      }),
    },
    {
      id: 'account-deposit-nan',
      rule: 'account.deposit.not-finite',
      tier: 'edge',
      description: 'A deposit of NaN ruins the balance.',
      account: (_self, correct) => ({
        mayDeposit: (amount) => Number.isNaN(amount) || correct.mayDeposit(amount),
      }),
    },
    {
      id: 'account-deposit-infinity',
      rule: 'account.deposit.not-finite',
      tier: 'edge',
      description: 'A deposit of Infinity is accepted.',
      account: (_self, correct) => ({
        mayDeposit: (amount) => amount === Infinity || correct.mayDeposit(amount),
      }),
    },
  ]),
  ...faultsOf('IAccount.withdrawFunds', [
    {
      id: 'account-withdraw-adds',
      rule: 'account.withdraw',
      description: 'A withdrawal adds its amount.',
      account: (self) => ({
        withdrawFunds: (amount) => (self.mayWithdraw(amount) ? self.add(amount) : self.refuse()),
      }),
    },
    {
      id: 'account-withdraw-returns-old',
      rule: 'account.withdraw.result',
      description: 'A withdrawal returns the balance from before it.',
      account: (self, correct) => ({
        withdrawFunds: (amount) => {
          const before = self.purse.balance;
          correct.withdrawFunds(amount);
          return before;
        },
      }),
    },
    {
      id: 'account-withdraw-negative',
      rule: 'account.withdraw.negative',
      description: 'A negative withdrawal raises the balance.',
      account: (_self, correct) => ({
        mayWithdraw: (amount) => correct.mayWithdraw(Math.abs(amount)),
      }),
    },
    {
      id: 'account-overdraft',
      rule: 'account.withdraw.overdraft',
      description: `A withdrawal can take the balance below ${lowestBalance(overdraft)}.`,
      account: (self) => ({ mayWithdraw: (amount) => isAmount(amount, self.choices) }),
    },
    {
      id: 'account-overdraft-unless-empty',
      rule: 'account.withdraw.overdraft',
      description: `A withdrawal checks only that the balance is above ${lowestBalance(overdraft)}.`,
      account: (self) => ({
        mayWithdraw: (amount) => isAmount(amount, self.choices) && self.available() > 0,
      }),
    },
    {
      id: 'account-overdraft-by-grosze',
      rule: 'account.withdraw.overdraft',
      description: 'The check for funds ignores the grosze of the amount.',
      account: (self) => ({
        mayWithdraw: (amount) =>
          isAmount(amount, self.choices) && Math.floor(amount) <= self.available(),
      }),
    },
    {
      id: 'account-overdraft-empties',
      rule: 'account.withdraw.overdraft',
      description: overdraft
        ? 'Withdrawing too much takes all that the overdraft allows.'
        : 'Withdrawing too much empties the account.',
      account: (self) => ({
        withdrawFunds: (amount) =>
          isAmount(amount, self.choices)
            ? self.add(-Math.min(amount, self.available()))
            : self.refuse(),
      }),
    },
    {
      id: 'account-exact-refused',
      rule: 'account.withdraw.exact',
      description: 'The whole balance cannot be withdrawn.',
      account: (self, correct) => ({
        mayWithdraw: (amount) => correct.mayWithdraw(amount) && amount !== self.purse.balance,
      }),
    },
    {
      id: 'account-fee-after-fifty',
      rule: 'account.sequences',
      description: 'Every withdrawal after the fiftieth costs an extra grosz.',
      account: (self, correct) => {
        let count = 0;
        return {
          withdrawFunds: (amount) =>
            correct.withdrawFunds(
              self.mayWithdraw(amount) && ++count > 50 ? amount + 0.01 : amount,
            ),
        };
      },
    },
    {
      id: 'account-plain-doubles',
      rule: 'account.withdraw.rounding',
      applies: overdraft === 0,
      tier: 'edge',
      description: 'Rounding makes it refuse 0.20 from 0.30 − 0.10.',
      account: (self) => ({
        add: (change) => (self.purse.balance += change),
        mayWithdraw: (amount) => isAmount(amount, self.choices) && amount <= self.purse.balance,
      }),
    },
    {
      id: 'account-withdraw-nan',
      rule: 'account.withdraw.not-finite',
      tier: 'edge',
      description: 'A withdrawal of NaN ruins the balance.',
      account: (_self, correct) => ({
        mayWithdraw: (amount) => Number.isNaN(amount) || correct.mayWithdraw(amount),
      }),
    },
    {
      id: 'account-refusal-minus-one',
      rule: 'account.refusal',
      tier: 'edge',
      description: 'A refused withdrawal returns −1 instead of the balance.',
      account: (self) => ({
        withdrawFunds: (amount) => (self.mayWithdraw(amount) ? self.add(-amount) : -1),
      }),
    },
  ]),
];
