import type { Terms } from '../../assignment/terms.js';
import { isAmount } from '../model-account.js';
import { type Fault, faultsOf } from './fault.js';
import { funds } from './wording.js';

export const transferFaults = ({ overdraft }: Terms): Fault[] => [
  ...faultsOf('IAtm.transfer', [
    {
      id: 'transfer-never-arrives',
      rule: 'atm.transfer',
      description: 'A transfer takes the money but does not deliver it.',
      atm: () => ({ move: (card, _recipient, amount) => card.withdrawFunds(amount) }),
    },
    {
      id: 'transfer-never-leaves',
      rule: 'atm.transfer',
      description: 'A transfer delivers the money but does not take it.',
      atm: (_self, correct) => ({
        move: (card, recipient, amount) =>
          correct.move(card, recipient, amount) && card.book(amount),
      }),
    },
    {
      id: 'transfer-says-false',
      rule: 'atm.transfer',
      description: 'A transfer moves the money but returns false.',
      atm: (_self, correct) => ({ move: (...args) => !correct.move(...args) }),
    },
    {
      id: 'transfer-replaces-balance',
      rule: 'atm.transfer',
      description: "A transfer replaces the recipient's balance instead of adding to it.",
      atm: (_self, correct) => ({
        move: (card, recipient, amount) => {
          recipient.add(-recipient.accountStatus());
          return correct.move(card, recipient, amount);
        },
      }),
    },
    {
      id: 'transfer-loses-20-grosze',
      rule: 'atm.transfer.any-amount',
      description:
        'A transfer checks its withdrawal by comparing doubles exactly, so 0.20 from 10.10 is lost on the way.',
      atm: (_self, correct) => ({
        move: (card, recipient, amount) => {
          const before = card.account!.accountStatus();
          if (before - (before - amount) === amount) return correct.move(card, recipient, amount);
          return !card.book(-amount);
        },
      }),
    },
    {
      id: 'transfer-negative',
      rule: 'atm.transfer.negative',
      description: 'A negative transfer takes money from the recipient.',
      atm: (self, correct) => ({
        send: (card, recipient, amount) => {
          if (!card.account || !recipient || !isAmount(-amount, self.choices))
            return correct.send(card, recipient, amount);
          recipient.add(amount);
          return card.book(-amount);
        },
      }),
    },
    {
      id: 'transfer-pays-before-check',
      rule: 'atm.transfer.overdraft',
      description: `A transfer of more than ${funds(overdraft)} is refused, but the recipient is paid first.`,
      atm: (self, correct) => ({
        send: (card, recipient, amount) => {
          if (card.account && isAmount(amount, self.choices) && !card.canPay(amount))
            recipient?.depositFunds(amount);
          return correct.send(card, recipient, amount);
        },
      }),
    },
    {
      id: 'transfer-exact-refused',
      rule: 'atm.transfer.exact',
      description: 'The whole balance cannot be transferred.',
      atm: (_self, correct) => ({
        move: (card, recipient, amount) =>
          amount !== card.account!.accountStatus() && correct.move(card, recipient, amount),
      }),
    },
    {
      id: 'transfer-from-unlinked',
      rule: 'atm.transfer.unlinked',
      description: 'A card without an account can pay the recipient.',
      atm: (_self, correct) => ({
        transfer: (card, recipient, amount) =>
          card?.account
            ? correct.transfer(card, recipient, amount)
            : recipient!.depositFunds(amount) > 0,
      }),
    },
    {
      id: 'transfer-to-self-makes-money',
      rule: 'atm.transfer.same-account',
      description: 'A transfer of 30 to the same account returns false and makes 30.',
      atm: (_self, correct) => ({
        send: (card, recipient, amount) =>
          recipient === card.account && card.canPay(amount)
            ? !card.book(amount)
            : correct.send(card, recipient, amount),
      }),
    },
    {
      id: 'transfer-to-self-loses-money',
      rule: 'atm.transfer.same-account',
      description: 'A transfer to the same account is taken but not delivered.',
      atm: (_self, correct) => ({
        send: (card, recipient, amount) =>
          recipient === card.account && card.canPay(amount)
            ? card.book(-amount)
            : correct.send(card, recipient, amount),
      }),
    },
    {
      id: 'transfer-to-null',
      rule: 'atm.transfer.no-recipient',
      tier: 'edge',
      description: 'A transfer to null takes the money before it fails.',
      atm: (self, correct) => ({
        send: (card, recipient, amount) =>
          recipient
            ? correct.send(card, recipient, amount)
            : card.canPay(amount) && !card.book(-amount),
      }),
    },
  ]),
];
