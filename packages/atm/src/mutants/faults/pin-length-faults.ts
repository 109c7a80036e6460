import type { Terms } from '../../assignment/terms.js';
import { isDigits } from '../model-card.js';
import { type Fault, faultsOf } from './fault.js';
import { inWords } from './wording.js';

/** What is left of the usual four digits in a solution to an assignment that asks for others. */
export const pinLengthFaults = ({ pinLength }: Terms): Fault[] => [
  ...faultsOf('ICreditCard.isPinValid', [
    {
      id: 'card-default-pin-four-zeros',
      rule: 'card.default-pin',
      edition: 1,
      description: "A new card's PIN is still 0000.",
      card: () => ({ chip: { pin: '0000' } }),
    },
    {
      id: 'card-compares-four-digits',
      rule: 'card.pin-check.wrong',
      applies: pinLength > 5,
      description: 'The PIN check compares only the first four digits.',
      card: (self) => ({
        matches: (pin) => self.isWellFormed(pin) && pin.slice(0, 4) === self.chip.pin?.slice(0, 4),
      }),
    },
  ]),
  ...faultsOf('ICreditCard.changePin', [
    {
      id: 'card-four-digit-pin-only',
      rule: 'card.pin-change',
      description: `A new PIN must have four digits, not ${inWords(pinLength)}.`,
      card: () => ({ isWellFormed: (pin) => isDigits(pin, 4) }),
    },
    {
      id: 'card-four-digit-pin-too',
      rule: 'card.pin-change.malformed',
      description: `A new PIN may have four digits as well as ${inWords(pinLength)}.`,
      card: (_self, correct) => ({
        isWellFormed: (pin) => isDigits(pin, 4) || correct.isWellFormed(pin),
      }),
    },
  ]),
];
