import { type Fault, faultsOf } from './fault.js';

export const pinFaults = (): Fault[] => [
  ...faultsOf('ICreditCard.isPinValid', [
    {
      id: 'card-default-pin-1234',
      rule: 'card.default-pin',
      edition: 1,
      description: "A new card's PIN is 1234.",
      card: () => ({ chip: { pin: '1234' } }),
    },
    {
      id: 'card-static-pin',
      rule: 'card.independent',
      description: 'All cards share one static PIN.',
      card: (_self, _correct, { chip }) => ({ chip }),
    },
    {
      id: 'card-any-pin-valid',
      rule: 'card.pin-check.wrong',
      description: 'The PIN check looks only at the format, so any four digits pass.',
      card: (self) => ({ isPinValid: (pin) => self.isWellFormed(pin) }),
    },
    {
      id: 'card-last-digit-ignored',
      rule: 'card.pin-check.wrong',
      description: 'The PIN check compares only the first three digits.',
      card: (self) => ({
        matches: (pin) => self.isWellFormed(pin) && pin.slice(0, 3) === self.chip.pin?.slice(0, 3),
      }),
    },
    {
      id: 'card-default-pin-stays',
      rule: 'card.pin-check.wrong',
      description: '0000 still works after the PIN has been changed.',
      card: (_self, correct) => ({ matches: (pin) => pin === '0000' || correct.matches(pin) }),
    },
    {
      id: 'card-pin-as-number',
      rule: 'card.pin-check.lookalike',
      description: 'PINs are compared as numbers, so +123 passes for 0123.',
      card: (self) => ({
        matches: (pin) => /^[+\d]\d{3}$/.test(pin) && Number(pin) === Number(self.chip.pin),
      }),
    },
    {
      id: 'card-pin-prefix',
      rule: 'card.pin-check.lookalike',
      description: 'Any text that starts with the PIN passes.',
      card: (_self, correct) => ({
        matches: (pin) => /^\d+$/.test(pin) && correct.matches(pin.slice(0, 4)),
      }),
    },
    {
      id: 'card-pin-by-identity',
      rule: 'card.pin-change',
      description: 'PINs are compared by identity, so a changed PIN never matches its stored copy.',
      card: (self) => ({
        store: (pin) => {
          self.chip.pin = Object(pin) as string;
          return true;
        },
      }),
    },
    {
      id: 'card-locks-after-two',
      rule: 'card.pin-check.retry',
      description: 'The card locks at the second wrong PIN in a row.',
      card: (self, correct) => ({
        tryPin: (isRight) => self.strikes < 2 && correct.tryPin(isRight),
      }),
    },
    {
      id: 'card-strikes-never-cleared',
      rule: 'card.pin-check.retry',
      description: 'The card locks at its third wrong PIN ever, not the third in a row.',
      card: () => {
        let wrong = 0;
        return {
          tryPin: (isRight) => {
            if (!isRight) wrong++;
            return isRight && wrong < 3;
          },
        };
      },
    },
  ]),
  ...faultsOf('ICreditCard.changePin', [
    {
      id: 'card-pin-change-lost',
      rule: 'card.pin-change',
      description: 'A change of PIN returns true but is not stored.',
      card: () => ({ store: () => true }),
    },
    {
      id: 'card-pin-change-says-false',
      rule: 'card.pin-change',
      description: 'A change of PIN works but returns false.',
      card: (_self, correct) => ({ store: (pin) => !correct.store(pin) }),
    },
    {
      id: 'card-pin-changes-once',
      rule: 'card.pin-change',
      description: 'Only the first change of PIN is allowed.',
      card: (self, correct) => {
        let changes = 0;
        return { store: (pin) => (changes++ === 0 ? correct.store(pin) : self.refuse()) };
      },
    },
    {
      id: 'card-leading-zero-lost',
      rule: 'card.pin-change.any-pin',
      description: 'The new PIN is stored as a number, so 0123 becomes 123.',
      card: (_self, correct) => ({ store: (pin) => correct.store(String(Number(pin))) }),
    },
    {
      id: 'card-leading-zero-refused',
      rule: 'card.pin-change.any-pin',
      description: 'A new PIN must be from 1000 to 9999.',
      card: () => ({ isWellFormed: (pin) => /^[1-9]\d{3}$/.test(pin) }),
    },
    {
      id: 'card-old-pin-ignored',
      rule: 'card.pin-change.old-pin',
      description: 'The old PIN is not checked.',
      card: () => ({ isOldPin: () => true }),
    },
    {
      id: 'card-confirmation-ignored',
      rule: 'card.pin-change.confirmation',
      description: 'The confirmation is not checked.',
      card: () => ({ isConfirmed: () => true }),
    },
    {
      id: 'card-confirmation-by-length',
      rule: 'card.pin-change.confirmation',
      description: 'The confirmation need only look like a PIN.',
      card: (self) => ({ isConfirmed: (_pin, confirmation) => self.isWellFormed(confirmation) }),
    },
    {
      id: 'card-pin-stored-before-check',
      rule: 'card.pin-change.confirmation',
      description: 'The new PIN is stored before its confirmation is checked.',
      card: (self, correct) => ({
        isConfirmed: (pin, confirmation) =>
          self.isWellFormed(pin) && self.store(pin) && correct.isConfirmed(pin, confirmation),
      }),
    },
    {
      id: 'card-short-pin',
      rule: 'card.pin-change.malformed',
      description: 'A new PIN may have fewer than four digits.',
      card: () => ({ isWellFormed: (pin) => /^\d{1,4}$/.test(pin) }),
    },
    {
      id: 'card-long-pin',
      rule: 'card.pin-change.malformed',
      description: 'A new PIN may have more than four digits.',
      card: () => ({ isWellFormed: (pin) => /^\d{4,}$/.test(pin) }),
    },
    {
      id: 'card-letters-in-pin',
      rule: 'card.pin-change.malformed',
      description: 'A new PIN may hold letters.',
      card: () => ({ isWellFormed: (pin) => /^[a-z\d]{4}$/i.test(pin) }),
    },
    {
      id: 'card-sign-in-pin',
      rule: 'card.pin-change.malformed',
      description: 'A new PIN may start with a sign, as a whole number does.',
      card: () => ({ isWellFormed: (pin) => /^[-+\d]\d{3}$/.test(pin) }),
    },
    {
      id: 'card-spaces-in-pin',
      rule: 'card.pin-change.malformed',
      description: 'A new PIN may have spaces around it.',
      card: () => ({ isWellFormed: (pin) => /^ *\d{4} *$/.test(pin) }),
    },
    {
      id: 'card-point-in-pin',
      rule: 'card.pin-change.malformed',
      description: 'A new PIN may hold a decimal point.',
      card: () => ({ isWellFormed: (pin) => /^[\d.]{4}$/.test(pin) }),
    },
    {
      id: 'card-newline-in-pin',
      rule: 'card.pin-change.exotic',
      tier: 'edge',
      description: 'A new PIN may end with a newline.',
      card: () => ({ isWellFormed: (pin) => /^\d{4}\n?$/.test(pin) }),
    },
    {
      id: 'card-foreign-digits-in-pin',
      rule: 'card.pin-change.exotic',
      tier: 'edge',
      description: 'A new PIN may be made of digits that are not ASCII.',
      card: () => ({ isWellFormed: (pin) => /^\p{Nd}{4}$/u.test(pin) }),
    },
  ]),
  ...faultsOf('ICreditCard.init', [
    {
      id: 'card-init-ignored',
      rule: 'card.init',
      edition: 2,
      description: 'Init does not set the PIN.',
      card: () => ({ init: () => undefined }),
    },
    {
      id: 'card-init-malformed',
      rule: 'card.init.malformed',
      edition: 2,
      description: 'Init takes any text for a PIN.',
      card: () => ({ mayInit: (pin, confirmation) => pin === confirmation }),
    },
    {
      id: 'card-init-unconfirmed',
      rule: 'card.init.confirmation',
      edition: 2,
      description: 'Init does not check the confirmation.',
      card: (_self, correct) => ({ mayInit: (pin) => correct.mayInit(pin, pin) }),
    },
    {
      id: 'card-init-again',
      rule: 'card.init.once',
      edition: 2,
      tier: 'edge',
      description: 'A second Init replaces the PIN.',
      card: (self, correct) => ({
        init: (pin, confirmation) => {
          self.isInitialised = false;
          correct.init(pin, confirmation);
        },
      }),
    },
  ]),
];
