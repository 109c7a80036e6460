import { type Fault, faultsOf } from './fault.js';
import { ordinal } from './wording.js';

/** A lock that comes too late, too early, or does not hold. */
export const lockFaults = (lockAfter: number): Fault[] => [
  ...faultsOf('ICreditCard.isPinValid', [
    {
      id: 'card-never-locks',
      rule: 'card.pin-check.lock',
      description: 'The card never locks.',
      card: () => ({ isLocked: () => false }),
    },
    {
      id: 'card-locks-late',
      rule: 'card.pin-check.lock',
      description: 'The card locks one wrong PIN too late.',
      card: (self) => ({ isLocked: () => self.strikes > lockAfter }),
    },
    {
      id: 'card-locks-early',
      rule: 'card.pin-check.retry',
      applies: lockAfter > 1,
      description: `The card locks at the ${ordinal(lockAfter - 1)} wrong PIN in a row.`,
      card: (self) => ({ isLocked: () => self.strikes >= lockAfter - 1 }),
    },
    {
      id: 'card-lock-lifts',
      rule: 'card.pin-check.lock',
      description: 'A locked card refuses the right PIN once, and then takes it again.',
      card: (self, correct) => ({
        tryPin: (isRight) => {
          const isOpened = correct.tryPin(isRight);
          if (isRight) self.strikes = 0;
          return isOpened;
        },
      }),
    },
  ]),
  ...faultsOf('ICreditCard.changePin', [
    {
      id: 'card-locked-pin-changes',
      rule: 'card.pin-change.lock',
      description: 'The PIN of a locked card can be changed, which unlocks it.',
      card: (self, correct) => ({
        changePin: (oldPin, pin, confirmation) => {
          if (self.matches(oldPin)) self.strikes = 0;
          return correct.changePin(oldPin, pin, confirmation);
        },
      }),
    },
  ]),
  ...faultsOf('IAtm.checkPinAndLogIn', [
    {
      id: 'atm-login-skips-lock',
      rule: 'atm.login.lock',
      description:
        'A login compares the PIN itself, so it neither counts wrong PINs nor sees a lock.',
      atm: () => ({ acceptsPin: (card, pin) => card.matches(pin) }),
    },
  ]),
];
