import type { Terms } from '../../assignment/terms.js';
import { isAmount } from '../model-account.js';
import type { ModelCard } from '../model-card.js';
import { type Fault, faultsOf } from './fault.js';
import { counting, funds, inWords } from './wording.js';

export const atmFaults = ({ pinLength, defaultPin, overdraft }: Terms): Fault[] => [
  ...faultsOf('IAtm.checkPinAndLogIn', [
    {
      id: 'atm-login-any-pin',
      rule: 'atm.login.wrong',
      description: `A login accepts any ${inWords(pinLength)} digits.`,
      atm: () => ({ acceptsPin: (card, pin) => card.isWellFormed(pin) }),
    },
    {
      id: 'atm-login-master-pin',
      rule: 'atm.login.wrong',
      description: `A login accepts ${defaultPin} for every card.`,
      atm: (_self, correct) => ({
        acceptsPin: (card, pin) => pin === defaultPin || correct.acceptsPin(card, pin),
      }),
    },
    {
      id: 'atm-login-remembers-card',
      rule: 'atm.login.wrong',
      description: 'A card that has logged in once gets in again with any PIN.',
      atm: (_self, correct) => {
        let known: ModelCard | undefined;
        return {
          acceptsPin: (card, pin) => {
            if (correct.acceptsPin(card, pin)) known = card;
            return known === card;
          },
        };
      },
    },
    {
      id: 'atm-login-pads-pin',
      rule: 'atm.login.lookalike',
      description: `A login pads a short PIN with zeros, so ${counting(pinLength - 1)} passes for 0${counting(pinLength - 1)}.`,
      atm: (_self, correct) => ({
        acceptsPin: (card, pin) =>
          /^\d+$/.test(pin) && correct.acceptsPin(card, pin.padStart(pinLength, '0')),
      }),
    },
    {
      id: 'atm-login-first-card-only',
      rule: 'atm.login',
      description: 'An ATM accepts only the first card that it ever saw.',
      atm: (_self, correct) => {
        let first: ModelCard | undefined;
        return {
          acceptsPin: (card, pin) => (first ??= card) === card && correct.acceptsPin(card, pin),
        };
      },
    },
    {
      id: 'atm-failed-login-opens',
      rule: 'atm.session.wrong-pin',
      needsLogin: true,
      description: 'A login with a wrong PIN returns false but starts the session.',
      atm: (self, correct) => ({
        acceptsPin: (card, pin) => {
          self.session = card;
          return correct.acceptsPin(card, pin);
        },
      }),
    },
    {
      id: 'atm-login-opens-any-card',
      rule: 'atm.session.other-card',
      needsLogin: true,
      description: "One card's login opens every other card.",
      atm: (self) => ({ isSessionOf: () => !!self.session }),
    },
  ]),
  ...faultsOf('IAtm.accountStatus', [
    {
      id: 'atm-balance-zero',
      rule: 'atm.balance',
      description: 'The ATM always shows a balance of 0.',
      atm: () => ({ accountStatus: () => 0 }),
    },
    {
      id: 'atm-balance-rounded',
      rule: 'atm.balance',
      description: 'The ATM shows the balance in whole złoty.',
      atm: (_self, correct) => ({
        accountStatus: (account) => Math.round(correct.accountStatus(account)),
      }),
    },
    {
      id: 'atm-balance-cached',
      rule: 'atm.balance',
      description: 'The ATM keeps showing the first balance that it read.',
      atm: (_self, correct) => {
        let shown: number | undefined;
        return { accountStatus: (account) => (shown ??= correct.accountStatus(account)) };
      },
    },
  ]),
  ...faultsOf('IAtm.changePinCard', [
    {
      id: 'atm-pin-change-lost',
      rule: 'atm.pin-change',
      description: 'A change of PIN at the ATM returns true but never reaches the card.',
      atm: () => ({
        changePin: (card, oldPin, pin, confirmation) =>
          card.isPinValid(oldPin) && card.mayInit(pin, confirmation),
      }),
    },
    {
      id: 'atm-pin-change-always-true',
      rule: 'atm.pin-change.old-pin',
      description: 'A change of PIN at the ATM returns true even when the card refuses it.',
      atm: (_self, correct) => ({
        changePin: (...args) => {
          correct.changePin(...args);
          return true;
        },
      }),
    },
    {
      id: 'atm-old-pin-ignored',
      rule: 'atm.pin-change.old-pin',
      description: 'A change of PIN at the ATM does not check the old PIN.',
      atm: (_self, correct) => ({
        changePin: (card, _oldPin, pin, confirmation) =>
          correct.changePin(card, card.chip.pin!, pin, confirmation),
      }),
    },
    {
      id: 'atm-confirmation-ignored',
      rule: 'atm.pin-change.confirmation',
      description: 'The ATM passes the new PIN to the card as its own confirmation.',
      atm: (_self, correct) => ({
        changePin: (card, oldPin, pin) => correct.changePin(card, oldPin, pin, pin),
      }),
    },
  ]),
  ...faultsOf('IAtm.depositFunds', [
    {
      id: 'atm-deposit-no-effect',
      rule: 'atm.deposit',
      description: 'A deposit at the ATM returns true and adds nothing.',
      atm: (self) => ({
        deposit: (card, amount) => !!card.account && isAmount(amount, self.choices),
      }),
    },
    {
      id: 'atm-deposit-keeps-grosze',
      rule: 'atm.deposit.any-amount',
      description: 'A deposit at the ATM loses its grosze.',
      atm: (_self, correct) => ({
        deposit: (card, amount) => correct.deposit(card, amount) && card.book(-(amount % 1)),
      }),
    },
    {
      id: 'atm-deposit-negative',
      rule: 'atm.deposit.negative',
      description: 'A negative deposit at the ATM lowers the balance.',
      atm: (_self, correct) => ({
        deposit: (card, amount) =>
          card.canPay(-amount) ? card.book(amount) : correct.deposit(card, amount),
      }),
    },
    {
      id: 'atm-deposit-unlinked',
      rule: 'atm.deposit.unlinked',
      description: 'The ATM reports a successful deposit for a card without an account.',
      atm: (_self, correct) => ({
        depositFunds: (card, amount) => !card?.account || correct.depositFunds(card, amount),
      }),
    },
  ]),
  ...faultsOf('IAtm.withdrawFunds', [
    {
      id: 'atm-withdraw-twice',
      rule: 'atm.withdraw',
      description: 'A withdrawal at the ATM is booked twice.',
      atm: (_self, correct) => ({
        withdraw: (card, amount) => correct.withdraw(card, amount) && card.book(-amount),
      }),
    },
    {
      id: 'atm-withdraw-negative',
      rule: 'atm.withdraw.negative',
      description: 'A negative withdrawal at the ATM is booked as a positive one.',
      atm: (_self, correct) => ({
        withdraw: (card, amount) => correct.withdraw(card, Math.abs(amount)),
      }),
    },
    {
      id: 'atm-overdraft',
      rule: 'atm.withdraw.overdraft',
      description: `The ATM pays out more than ${funds(overdraft)}.`,
      atm: (self) => ({
        withdraw: (card, amount) =>
          !!card.account && isAmount(amount, self.choices) && card.book(-amount),
      }),
    },
    {
      id: 'atm-exact-refused',
      rule: 'atm.withdraw.exact',
      description: 'The ATM does not pay out the whole balance.',
      atm: (_self, correct) => ({
        withdraw: (card, amount) =>
          amount !== card.account?.accountStatus() && correct.withdraw(card, amount),
      }),
    },
    {
      id: 'atm-withdraw-without-login',
      rule: 'atm.session.required',
      needsLogin: true,
      description: 'A withdrawal is the one operation that skips the check for a login.',
      atm: (self) => ({
        withdrawFunds: (card, amount) => self.payOut(card!, amount) || self.refuse(),
      }),
    },
  ]),
];
