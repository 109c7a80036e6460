import type { Call } from '../script.js';
import { type Demand, type Model, mustAccept, mustRefuse, update } from './model.js';

/** PINs with nothing special about them, for the basic rules and for set-up. */
export const PLAIN_PINS = ['4821', '7305'] as const;

// A card may lock at the third wrong PIN in a row. Implementations differ in what counts as wrong
// and in what ends the row, so a card gets two refused PIN calls in its whole life.
const MAX_STRIKES = 2;

const isWellFormed = (pin: string): boolean => /^[0-9]{4}$/.test(pin);
const isKeyboardText = (pin: string | null): pin is string => pin !== null && /^[ -~]*$/.test(pin);

function strike(rule: string, model: Model, card: number): Demand | undefined {
  const strikes = model.card.get(card)!.strikes + 1;
  if (strikes > MAX_STRIKES) return undefined;
  return mustRefuse(rule, update(model, 'card', card, { strikes }));
}

/** What `isPinValid` or a login must answer. Nothing, if asking could lock the card. */
export function pinCheckDemand(model: Model, step: Call): Demand | undefined {
  const { call } = step;
  const card = model.card.get(step.card)!;
  const pin = step.pins[0] ?? null;
  if (card.refusedInit) return strike(card.refusedInit, model, step.card);
  if (!isKeyboardText(pin)) return strike(`${call}.exotic`, model, step.card);
  if (pin !== card.pin) {
    return strike(`${call}.${isWellFormed(pin) ? 'wrong' : 'lookalike'}`, model, step.card);
  }
  if (call === 'atm.login' && card.account === undefined) {
    return { rule: 'atm.login.unlinked', accepted: [model], refused: model };
  }
  if (step.copies) return mustAccept(`${call}.by-value`, model);
  const after = step.clearsStrikes ? update(model, 'card', step.card, { strikes: 0 }) : model;
  return mustAccept(card.strikes > 0 ? `${call}.retry` : call, after);
}

/** What a change of PIN must do. Nothing, if asking could lock the card. */
export function pinChangeDemand(model: Model, step: Call): Demand | undefined {
  const { call, pins } = step;
  if (!pins.every(isKeyboardText)) return strike(`${call}.exotic`, model, step.card);
  const [oldPin, pin, confirmation] = pins as [string, string, string];
  if (oldPin !== model.card.get(step.card)!.pin) return strike(`${call}.old-pin`, model, step.card);
  if (pin !== confirmation) return strike(`${call}.confirmation`, model, step.card);
  if (!isWellFormed(pin)) return strike(`${call}.malformed`, model, step.card);
  if (pin === oldPin) {
    const refusal = strike(`${call}.same-pin`, model, step.card);
    return refusal && { ...refusal, accepted: [model] };
  }
  const after = update(model, 'card', step.card, { pin });
  if (step.copies) return mustAccept(`${call}.by-value`, after);
  return mustAccept(PLAIN_PINS.some((plain) => plain === pin) ? call : `${call}.any-pin`, after);
}

/** What the second edition's `init` must do. */
export function initDemand(model: Model, step: Call): Demand {
  if (model.card.get(step.card)!.pin !== undefined) return mustRefuse('card.init.once', model);
  const [pin, confirmation] = step.pins as [string, string];
  if (pin === confirmation && isWellFormed(pin)) {
    const after = update(model, 'card', step.card, { pin });
    return mustAccept(step.copies ? 'card.init.by-value' : 'card.init', after);
  }
  const rule = pin === confirmation ? 'card.init.malformed' : 'card.init.confirmation';
  return mustRefuse(rule, update(model, 'card', step.card, { refusedInit: rule }));
}
