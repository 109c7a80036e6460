import type { Terms } from '../../assignment/terms.js';
import { isAmount, isWithin } from '../model-account.js';
import { type Fault, faultsOf } from './fault.js';
import { zloty } from './wording.js';

/** The ATM's limit on one withdrawal: too loose, too tight, or applied where there is none. */
export const limitFaults = ({ maxWithdrawal: limit }: Terms): Fault[] => [
  ...faultsOf('IAccount.withdrawFunds', [
    {
      id: 'account-withdraw-limited',
      rule: 'account.withdraw.no-limit',
      description: `The account itself refuses a withdrawal above ${zloty(limit)}.`,
      account: (_self, correct) => ({
        mayWithdraw: (amount) => amount <= limit && correct.mayWithdraw(amount),
      }),
    },
  ]),
  ...faultsOf('ICreditCard.withdrawFunds', [
    {
      id: 'card-withdraw-limited',
      rule: 'card.withdraw.no-limit',
      description: `The card itself refuses a withdrawal above ${zloty(limit)}.`,
      card: (_self, correct) => ({ canPay: (amount) => amount <= limit && correct.canPay(amount) }),
    },
  ]),
  ...faultsOf('IAtm.depositFunds', [
    {
      id: 'atm-deposit-limited',
      rule: 'atm.deposit.no-limit',
      description: `The ATM refuses a deposit above ${zloty(limit)} too.`,
      atm: (_self, correct) => ({
        deposit: (card, amount) => amount <= limit && correct.deposit(card, amount),
      }),
    },
  ]),
  ...faultsOf('IAtm.withdrawFunds', [
    {
      id: 'atm-limit-ignored',
      rule: 'atm.withdraw.limit',
      description: 'The ATM has no limit on a withdrawal.',
      atm: (self) => ({ payOut: (card, amount) => self.withdraw(card, amount) }),
    },
    {
      id: 'atm-limit-grosz-over',
      rule: 'atm.withdraw.limit',
      description: `The ATM pays out ${zloty(limit + 0.01)}.`,
      atm: (self) => ({
        payOut: (card, amount) => isWithin(amount, limit + 0.01) && self.withdraw(card, amount),
      }),
    },
    {
      id: 'atm-limit-pays-part',
      rule: 'atm.withdraw.limit',
      description: `Asked for more than ${zloty(limit)}, the ATM pays out ${zloty(limit)}.`,
      atm: (self, correct) => ({
        payOut: (card, amount) =>
          isAmount(amount, self.choices) && correct.payOut(card, Math.min(amount, limit)),
      }),
    },
    {
      id: 'atm-limit-refused',
      rule: 'atm.withdraw.up-to-limit',
      description: `The ATM does not pay out exactly ${zloty(limit)}.`,
      atm: (_self, correct) => ({
        payOut: (card, amount) => amount < limit && correct.payOut(card, amount),
      }),
    },
    {
      id: 'atm-limit-adds-up',
      rule: 'atm.withdraw.up-to-limit',
      description: `The ATM pays out ${zloty(limit)} in all, not in each withdrawal.`,
      atm: (_self, correct) => {
        let paid = 0;
        return {
          payOut: (card, amount) => {
            const isPaid = isWithin(paid + amount, limit) && correct.payOut(card, amount);
            if (isPaid) paid += amount;
            return isPaid;
          },
        };
      },
    },
  ]),
  ...faultsOf('IAtm.transfer', [
    {
      id: 'transfer-limited',
      rule: 'atm.transfer.no-limit',
      description: `The ATM refuses a transfer above ${zloty(limit)} too.`,
      atm: (_self, correct) => ({
        move: (card, recipient, amount) => amount <= limit && correct.move(card, recipient, amount),
      }),
    },
  ]),
];
