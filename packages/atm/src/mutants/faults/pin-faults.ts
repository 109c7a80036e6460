import { type Terms, USUAL_LOCK } from '../../assignment/terms.js';
import { type Fault, faultsOf, type Patch } from './fault.js';
import type { ModelCard } from '../model-card.js';
import { counting, inWords, ordinal } from './wording.js';

/** A card that takes whatever fits this pattern for a new PIN. */
const takes =
  (pattern: string): Patch<ModelCard> =>
  () => ({ isWellFormed: (pin) => new RegExp(`^${pattern}$`, 'u').test(pin) });

const checkFaults = ({ pinLength, defaultPin, lockAfter }: Terms): Fault[] =>
  faultsOf('ICreditCard.isPinValid', [
    {
      id: 'card-default-pin-1234',
      rule: 'card.default-pin',
      edition: 1,
      description: `A new card's PIN is ${counting(pinLength)}.`,
      card: () => ({ chip: { pin: counting(pinLength) } }),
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
      description: `The PIN check looks only at the format, so any ${inWords(pinLength)} digits pass.`,
      card: (self) => ({ isPinValid: (pin) => self.isWellFormed(pin) }),
    },
    {
      id: 'card-last-digit-ignored',
      rule: 'card.pin-check.wrong',
      description: `The PIN check compares only the first ${inWords(pinLength - 1)} digits.`,
      card: (self) => ({
        matches: (pin) =>
          self.isWellFormed(pin) && pin.slice(0, -1) === self.chip.pin?.slice(0, -1),
      }),
    },
    {
      id: 'card-default-pin-stays',
      rule: 'card.pin-check.wrong',
      description: `${defaultPin} still works after the PIN has been changed.`,
      card: (_self, correct) => ({ matches: (pin) => pin === defaultPin || correct.matches(pin) }),
    },
    {
      id: 'card-pin-as-number',
      rule: 'card.pin-check.lookalike',
      description: `PINs are compared as numbers, so +${counting(pinLength - 1)} passes for 0${counting(pinLength - 1)}.`,
      card: (self) => ({
        matches: (pin) =>
          /^\+?\d+$/.test(pin) && pin.length === pinLength && Number(pin) === Number(self.chip.pin),
      }),
    },
    {
      id: 'card-pin-prefix',
      rule: 'card.pin-check.lookalike',
      description: 'Any text that starts with the PIN passes.',
      card: (_self, correct) => ({
        matches: (pin) => /^\d+$/.test(pin) && correct.matches(pin.slice(0, pinLength)),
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
      applies: lockAfter === undefined,
      description: 'The card locks at the second wrong PIN in a row.',
      card: (self, correct) => ({
        tryPin: (isRight) => self.strikes < 2 && correct.tryPin(isRight),
      }),
    },
    {
      id: 'card-strikes-never-cleared',
      rule: 'card.pin-check.retry',
      applies: lockAfter !== 1,
      description: `The card locks at its ${ordinal(lockAfter ?? USUAL_LOCK)} wrong PIN ever, not the ${ordinal(lockAfter ?? USUAL_LOCK)} in a row.`,
      card: () => {
        let wrong = 0;
        return {
          tryPin: (isRight) => {
            if (!isRight) wrong++;
            return isRight && wrong < (lockAfter ?? USUAL_LOCK);
          },
        };
      },
    },
  ]);

const changeFaults = ({ pinLength }: Terms): Fault[] =>
  faultsOf('ICreditCard.changePin', [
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
      description: `The new PIN is stored as a number, so 0${counting(pinLength - 1)} becomes ${counting(pinLength - 1)}.`,
      card: (_self, correct) => ({ store: (pin) => correct.store(String(Number(pin))) }),
    },
    {
      id: 'card-leading-zero-refused',
      rule: 'card.pin-change.any-pin',
      description: `A new PIN must be from ${10 ** (pinLength - 1)} to ${10 ** pinLength - 1}.`,
      card: takes(`[1-9]\\d{${pinLength - 1}}`),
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
      description: `A new PIN may have fewer than ${inWords(pinLength)} digits.`,
      card: takes(`\\d{1,${pinLength}}`),
    },
    {
      id: 'card-long-pin',
      rule: 'card.pin-change.malformed',
      description: `A new PIN may have more than ${inWords(pinLength)} digits.`,
      card: takes(`\\d{${pinLength},}`),
    },
    {
      id: 'card-letters-in-pin',
      rule: 'card.pin-change.malformed',
      description: 'A new PIN may hold letters.',
      card: takes(`[a-zA-Z\\d]{${pinLength}}`),
    },
    {
      id: 'card-sign-in-pin',
      rule: 'card.pin-change.malformed',
      description: 'A new PIN may start with a sign, as a whole number does.',
      card: takes(`[-+\\d]\\d{${pinLength - 1}}`),
    },
    {
      id: 'card-spaces-in-pin',
      rule: 'card.pin-change.malformed',
      description: 'A new PIN may have spaces around it.',
      card: takes(` *\\d{${pinLength}} *`),
    },
    {
      id: 'card-point-in-pin',
      rule: 'card.pin-change.malformed',
      description: 'A new PIN may hold a decimal point.',
      card: takes(`[\\d.]{${pinLength}}`),
    },
    {
      id: 'card-newline-in-pin',
      rule: 'card.pin-change.exotic',
      tier: 'edge',
      description: 'A new PIN may end with a newline.',
      card: takes(`\\d{${pinLength}}\\n?`),
    },
    {
      id: 'card-foreign-digits-in-pin',
      rule: 'card.pin-change.exotic',
      tier: 'edge',
      description: 'A new PIN may be made of digits that are not ASCII.',
      card: takes(`\\p{Nd}{${pinLength}}`),
    },
  ]);

const initFaults = (): Fault[] =>
  faultsOf('ICreditCard.init', [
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
  ]);

export const pinFaults = (terms: Terms): Fault[] => [
  ...checkFaults(terms),
  ...changeFaults(terms),
  ...initFaults(),
];
