import type { Terms } from '../../assignment/terms.js';
import type { Call } from '../script.js';
import { type Demand, mayDoEither, mustAccept, mustRefuse, type State, update } from './state.js';

/** Two PINs with nothing special about them, for the basic rules and for set-up. */
export const plainPins = ({ pinLength }: Terms): [string, string] => [
  '482169375204'.slice(0, pinLength),
  '730584162973'.slice(0, pinLength),
];

/** The PIN that the contract gives a new card. Not the default, which may be refused as no change. */
export const givenPin = ({ pinLength }: Terms): string => '135792468013'.slice(0, pinLength);

// A card may lock at the third wrong PIN in a row. Implementations differ in what counts as wrong
// and in what ends the row, so a card gets two refused PIN calls in its whole life.
const OPEN_LOCK_STRIKES = 2;

/** The wrong PINs in a row that must not lock a card. */
export const harmlessStrikes = ({ lockAfter }: Terms): number =>
  lockAfter === undefined ? OPEN_LOCK_STRIKES : lockAfter - 1;

export const isWellFormed = (pin: string, { pinLength }: Terms): boolean =>
  pin.length === pinLength && /^[0-9]+$/.test(pin);

const isKeyboardText = (pin: string | null): pin is string => pin !== null && /^[ -~]*$/.test(pin);

/** Whether the card has been refused so often that its right PIN proves nothing. */
export const mayBeLocked = (state: State, card: number): boolean =>
  (state.card.get(card)?.strikes ?? 0) > state.premises.trustedStrikes;

function wrongPin(rule: string, state: State, step: Call): Demand | undefined {
  const strikes = state.card.get(step.card)!.strikes + 1;
  // Even a card that locks at once is shown one wrong PIN, as the last thing done to it.
  if (!step.testsLock && strikes > Math.max(1, state.premises.trustedStrikes)) return undefined;
  return mustRefuse(rule, update(state, 'card', step.card, { strikes }));
}

/** A refusal that is not for a wrong PIN. Where the lock is open, it may be counted as one. */
function wrongNewPin(rule: string, state: State, step: Call): Demand | undefined {
  const isLockSettled = state.premises.terms.lockAfter !== undefined;
  return isLockSettled ? mustRefuse(rule, state) : wrongPin(rule, state, step);
}

function isLocked(state: State, card: number): boolean {
  return state.card.get(card)!.strikes >= (state.premises.terms.lockAfter ?? Infinity);
}

/** What `isPinValid` or a login must answer. Nothing, if asking could lock the card. */
export function pinCheckDemand(state: State, step: Call): Demand | undefined {
  const { call } = step;
  const { terms } = state.premises;
  const card = state.card.get(step.card)!;
  const pin = step.pins[0] ?? null;
  if (card.refusedInit) return wrongPin(card.refusedInit, state, step);
  if (!isKeyboardText(pin)) return wrongPin(`${call}.exotic`, state, step);
  if (pin !== card.pin) {
    return wrongPin(`${call}.${isWellFormed(pin, terms) ? 'wrong' : 'lookalike'}`, state, step);
  }
  if (isLocked(state, step.card)) return mustRefuse(`${call}.lock`, state);
  if (call === 'atm.login' && card.account === undefined) {
    return mayDoEither('atm.login.unlinked', state);
  }
  if (step.copies) return mustAccept(`${call}.by-value`, state);
  const after = step.testsLock ? update(state, 'card', step.card, { strikes: 0 }) : state;
  if (card.strikes <= harmlessStrikes(terms)) {
    return mustAccept(card.strikes > 0 ? `${call}.retry` : call, after);
  }
  return terms.choices.lock === 'never' ? mustAccept('card.choice.lock', after) : undefined;
}

/** What a change of PIN must do. Nothing, if asking could lock the card. */
export function pinChangeDemand(state: State, step: Call): Demand | undefined {
  const { call, pins } = step;
  const { terms } = state.premises;
  const isOldPinRight = pins[0] === state.card.get(step.card)!.pin;
  const refuse = (kind: string) =>
    (isOldPinRight ? wrongNewPin : wrongPin)(`${call}.${kind}`, state, step);
  if (!pins.every(isKeyboardText)) return refuse('exotic');
  const [oldPin, pin, confirmation] = pins as [string, string, string];
  if (!isOldPinRight) return refuse('old-pin');
  if (isLocked(state, step.card)) return mustRefuse('card.pin-change.lock', state);
  if (pin !== confirmation) return refuse('confirmation');
  if (!isWellFormed(pin, terms)) return refuse('malformed');
  if (pin === oldPin) {
    const refusal = refuse('same-pin');
    return refusal && { ...refusal, accepted: [state] };
  }
  const after = update(state, 'card', step.card, { pin });
  if (step.copies) return mustAccept(`${call}.by-value`, after);
  return mustAccept(plainPins(terms).includes(pin) ? call : `${call}.any-pin`, after);
}

/** What the second edition's `init` must do. */
export function initDemand(state: State, step: Call): Demand {
  if (state.card.get(step.card)!.pin !== undefined) return mustRefuse('card.init.once', state);
  const [pin, confirmation] = step.pins as [string, string];
  if (pin === confirmation && isWellFormed(pin, state.premises.terms)) {
    const after = update(state, 'card', step.card, { pin });
    return mustAccept(step.copies ? 'card.init.by-value' : 'card.init', after);
  }
  const rule = pin === confirmation ? 'card.init.malformed' : 'card.init.confirmation';
  return mustRefuse(rule, update(state, 'card', step.card, { refusedInit: rule }));
}
