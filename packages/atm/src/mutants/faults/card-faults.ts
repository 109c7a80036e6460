import { isAmount, ModelAccount } from '../model-account.js';
import { type Fault, faultsOf } from './fault.js';

export const cardFaults = (): Fault[] => [
  ...faultsOf('ICreditCard.addAccount', [
    {
      id: 'card-link-lost',
      rule: 'card.deposit',
      description: 'The card forgets the account that it is given.',
      card: () => ({ addAccount: () => undefined }),
    },
    {
      id: 'card-links-again',
      rule: 'card.link.once',
      description: 'A second account replaces the first.',
      card: (self, correct) => ({
        addAccount: (account) => {
          self.account = undefined;
          correct.addAccount(account);
        },
      }),
    },
    {
      id: 'card-links-again-when-empty',
      rule: 'card.link.once',
      description: 'A second account replaces the first if that is empty.',
      card: (self, correct) => ({
        addAccount: (account) => {
          if (self.account?.accountStatus() === 0) self.account = undefined;
          correct.addAccount(account);
        },
      }),
    },
    {
      id: 'card-links-a-copy',
      rule: 'card.deposit',
      description: 'The card keeps a copy of the account, so the real one never changes.',
      card: (self, correct) => ({
        addAccount: (account) => {
          const copy = new ModelAccount(self.choices, self.terms);
          copy.add(account?.accountStatus() ?? 0);
          correct.addAccount(copy);
        },
      }),
    },
  ]),
  ...faultsOf('ICreditCard.getAccount', [
    {
      id: 'card-hides-account',
      rule: 'card.get-account',
      edition: 2,
      description: 'GetAccount always gives null.',
      card: () => ({ getAccount: () => null }),
    },
  ]),
  ...faultsOf('ICreditCard.depositFunds', [
    {
      id: 'card-deposit-no-effect',
      rule: 'card.deposit',
      description: 'A deposit by card returns true and adds nothing.',
      card: (self) => ({
        depositFunds: (amount) =>
          (!!self.account && isAmount(amount, self.choices)) || self.refuse(),
      }),
    },
    {
      id: 'card-deposit-twice',
      rule: 'card.deposit',
      description: 'A deposit by card is booked twice.',
      card: (self, correct) => ({
        depositFunds: (amount) => correct.depositFunds(amount) && self.book(amount),
      }),
    },
    {
      id: 'card-deposit-negative',
      rule: 'card.deposit.negative',
      description: 'A negative deposit by card lowers the balance.',
      card: (self, correct) => ({
        depositFunds: (amount) =>
          self.canPay(-amount) ? self.book(amount) : correct.depositFunds(amount),
      }),
    },
    {
      id: 'card-deposit-negative-says-true',
      rule: 'card.deposit.negative',
      description: 'A negative deposit by card changes nothing but returns true.',
      card: (self, correct) => ({
        depositFunds: (amount) => (!!self.account && amount < 0) || correct.depositFunds(amount),
      }),
    },
    {
      id: 'card-deposit-unlinked',
      rule: 'card.deposit.unlinked',
      description: 'A card without an account reports a successful deposit.',
      card: (self, correct) => ({
        depositFunds: (amount) => !self.account || correct.depositFunds(amount),
      }),
    },
    {
      id: 'card-deposit-nan-says-true',
      rule: 'card.deposit.not-finite',
      tier: 'edge',
      description: 'A deposit of NaN by card returns true.',
      card: (_self, correct) => ({
        depositFunds: (amount) => Number.isNaN(amount) || correct.depositFunds(amount),
      }),
    },
  ]),
  ...faultsOf('ICreditCard.withdrawFunds', [
    {
      id: 'card-withdraw-no-effect',
      rule: 'card.withdraw',
      description: 'A withdrawal by card returns true and takes nothing.',
      card: (self) => ({ withdrawFunds: (amount) => self.canPay(amount) || self.refuse() }),
    },
    {
      id: 'card-withdraw-negative',
      rule: 'card.withdraw.negative',
      description: 'A negative withdrawal by card raises the balance.',
      card: (self, correct) => ({
        withdrawFunds: (amount) =>
          self.account && isAmount(-amount, self.choices)
            ? self.book(-amount)
            : correct.withdrawFunds(amount),
      }),
    },
    {
      id: 'card-overdraft-says-true',
      rule: 'card.withdraw.overdraft',
      description: 'Withdrawing too much by card changes nothing but returns true.',
      card: (self, correct) => ({
        withdrawFunds: (amount) =>
          self.canPay(amount)
            ? correct.withdrawFunds(amount)
            : (!!self.account && isAmount(amount, self.choices)) || self.refuse(),
      }),
    },
    {
      id: 'card-exact-says-false',
      rule: 'card.withdraw.exact',
      description: 'Withdrawing the whole balance by card takes it but returns false.',
      card: (self, correct) => ({
        withdrawFunds: (amount) =>
          correct.withdrawFunds(amount) && self.account!.accountStatus() !== 0,
      }),
    },
    {
      id: 'card-withdraw-compares-doubles',
      rule: 'card.withdraw.any-amount',
      description:
        'The card checks a withdrawal by comparing doubles exactly, so 0.20 from 10.10 is taken but returns false.',
      card: (self, correct) => ({
        withdrawFunds: (amount) => {
          const before = self.account?.accountStatus() ?? 0;
          return correct.withdrawFunds(amount) && before - self.account!.accountStatus() === amount;
        },
      }),
    },
    {
      id: 'card-withdraw-unlinked',
      rule: 'card.withdraw.unlinked',
      description: 'A card without an account reports a successful withdrawal.',
      card: (self, correct) => ({
        withdrawFunds: (amount) => !self.account || correct.withdrawFunds(amount),
      }),
    },
  ]),
];
