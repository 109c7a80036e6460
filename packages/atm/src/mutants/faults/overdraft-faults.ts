import type { Terms } from '../../assignment/terms.js';
import { isAmount, isWithin } from '../model-account.js';
import type { ModelCard } from '../model-card.js';
import { type Fault, faultsOf } from './fault.js';
import { lowestBalance } from './wording.js';

const GROSZ = 0.01;

const staysAboveZero = ({ account }: ModelCard, amount: number): boolean =>
  isWithin(amount, account?.accountStatus() ?? 0);

const reachesLimit = (card: ModelCard, amount: number): boolean =>
  !!card.account && !isWithin(amount, card.available() - GROSZ);

const isGroszOver = (card: ModelCard, amount: number): boolean =>
  isAmount(amount, card.choices) &&
  !!card.account &&
  !isWithin(amount, card.available()) &&
  isWithin(amount, card.available() + GROSZ);

/** Each way of taking money gets the overdraft wrong from both sides. */
export function overdraftFaults({ overdraft }: Terms): Fault[] {
  const [limit, beyond] = [lowestBalance(overdraft), lowestBalance(overdraft + GROSZ)];
  return [
    ...faultsOf('IAccount.accountStatus', [
      {
        id: 'account-debt-hidden',
        rule: 'account.balance.any-amount',
        description: 'A balance below zero is reported as 0.',
        account: (_self, correct) => ({
          accountStatus: () => Math.max(0, correct.accountStatus()),
        }),
      },
    ]),
    ...faultsOf('IAccount.depositFunds', [
      {
        id: 'account-deposit-clears-debt',
        rule: 'account.deposit.credit',
        description: 'A deposit into a balance below zero counts from 0.',
        account: (self, correct) => ({
          depositFunds: (amount) => {
            if (self.mayDeposit(amount) && self.purse.balance < 0) self.purse.balance = 0;
            return correct.depositFunds(amount);
          },
        }),
      },
    ]),
    ...faultsOf('IAccount.withdrawFunds', [
      {
        id: 'account-credit-refused',
        rule: 'account.withdraw.credit',
        description: 'A withdrawal cannot take the balance below zero.',
        account: (self) => ({ available: () => self.purse.balance }),
      },
      {
        id: 'account-credit-limit-refused',
        rule: 'account.withdraw.credit',
        description: `A withdrawal cannot take the balance to exactly ${limit}.`,
        account: (_self, correct) => ({ available: () => correct.available() - GROSZ }),
      },
      {
        id: 'account-credit-once',
        rule: 'account.withdraw.credit',
        applies: overdraft > GROSZ,
        description: 'Once the balance is below zero, every withdrawal is refused.',
        account: (self, correct) => ({
          mayWithdraw: (amount) => self.purse.balance >= 0 && correct.mayWithdraw(amount),
        }),
      },
      {
        id: 'account-credit-grosz-over',
        rule: 'account.withdraw.overdraft',
        description: `A withdrawal can take the balance to ${beyond}.`,
        account: (_self, correct) => ({ available: () => correct.available() + GROSZ }),
      },
      {
        id: 'account-credit-each-time',
        rule: 'account.withdraw.overdraft',
        description: 'Each withdrawal gets the whole overdraft, whatever is already owed.',
        account: (_self, correct) => ({
          available: () => Math.max(overdraft, correct.available()),
        }),
      },
    ]),
    ...faultsOf('ICreditCard.withdrawFunds', [
      {
        id: 'card-credit-refused',
        rule: 'card.withdraw.credit',
        description: 'A withdrawal by card cannot take the balance below zero.',
        card: (self, correct) => ({
          withdrawFunds: (amount) =>
            staysAboveZero(self, amount) ? correct.withdrawFunds(amount) : self.refuse(),
        }),
      },
      {
        id: 'card-credit-limit-refused',
        rule: 'card.withdraw.credit',
        description: `A withdrawal by card cannot take the balance to exactly ${limit}.`,
        card: (self, correct) => ({
          withdrawFunds: (amount) =>
            reachesLimit(self, amount) ? self.refuse() : correct.withdrawFunds(amount),
        }),
      },
      {
        id: 'card-credit-grosz-over',
        rule: 'card.withdraw.overdraft',
        description: `A withdrawal by card can take the balance to ${beyond}.`,
        card: (self, correct) => ({
          withdrawFunds: (amount) =>
            isGroszOver(self, amount) ? self.book(-amount) : correct.withdrawFunds(amount),
        }),
      },
    ]),
    ...faultsOf('IAtm.withdrawFunds', [
      {
        id: 'atm-credit-refused',
        rule: 'atm.withdraw.credit',
        description: 'The ATM does not take the balance below zero.',
        atm: (_self, correct) => ({
          withdraw: (card, amount) =>
            staysAboveZero(card, amount) && correct.withdraw(card, amount),
        }),
      },
      {
        id: 'atm-credit-limit-refused',
        rule: 'atm.withdraw.credit',
        description: `The ATM does not take the balance to exactly ${limit}.`,
        atm: (_self, correct) => ({
          withdraw: (card, amount) => !reachesLimit(card, amount) && correct.withdraw(card, amount),
        }),
      },
      {
        id: 'atm-credit-grosz-over',
        rule: 'atm.withdraw.overdraft',
        description: `The ATM can take the balance to ${beyond}.`,
        atm: (_self, correct) => ({
          withdraw: (card, amount) =>
            isGroszOver(card, amount) ? card.book(-amount) : correct.withdraw(card, amount),
        }),
      },
    ]),
    ...faultsOf('IAtm.transfer', [
      {
        id: 'transfer-credit-refused',
        rule: 'atm.transfer.credit',
        description: 'A transfer cannot take the balance below zero.',
        atm: (_self, correct) => ({
          move: (card, recipient, amount) =>
            staysAboveZero(card, amount) && correct.move(card, recipient, amount),
        }),
      },
      {
        id: 'transfer-credit-limit-refused',
        rule: 'atm.transfer.credit',
        description: `A transfer cannot take the balance to exactly ${limit}.`,
        atm: (_self, correct) => ({
          move: (card, recipient, amount) =>
            !reachesLimit(card, amount) && correct.move(card, recipient, amount),
        }),
      },
      {
        id: 'transfer-credit-grosz-over',
        rule: 'atm.transfer.overdraft',
        description: `A transfer can take the balance to ${beyond}.`,
        atm: (_self, correct) => ({
          send: (card, recipient, amount) => {
            if (!recipient || recipient === card.account || !isGroszOver(card, amount)) {
              return correct.send(card, recipient, amount);
            }
            recipient.add(amount);
            return card.book(-amount);
          },
        }),
      },
    ]),
  ];
}
