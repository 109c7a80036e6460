import { takesMoney } from '../calls.js';
import type { Call } from '../script.js';
import { type Demand, type Model, mustRefuse, update } from './model.js';

/** A login's demand, with the attempt noted on the ATM. */
export function notingLogin(demand: Demand, step: Call): Demand {
  const note = (model: Model, accepted: boolean) =>
    update(model, 'atm', step.atm, { lastLogin: { card: step.card, accepted } });
  return {
    ...demand,
    accepted: demand.accepted.map((model) => note(model, true)),
    refused: demand.refused && note(demand.refused, false),
  };
}

/**
 * The demand on an operation that comes with no login of its own, given its `usual` one. An ATM
 * is free to demand a login or not, so it is held only to what it has already shown.
 */
export function withoutLogin(usual: Demand, model: Model, step: Call): Demand | undefined {
  const { lastLogin, refusedWithoutLogin } = model.atm.get(step.atm)!;
  if (lastLogin) {
    if (!refusedWithoutLogin.includes(step.call)) return undefined;
    if (!lastLogin.accepted) return mustRefuse('atm.session.wrong-pin', model);
    return lastLogin.card === step.card ? undefined : mustRefuse('atm.session.other-card', model);
  }
  if (usual.refused) return undefined;
  if (refusedWithoutLogin.length > 0 && takesMoney(step.call)) {
    return mustRefuse('atm.session.required', model);
  }
  return {
    rule: 'atm.session.none',
    accepted: usual.accepted,
    refused: update(model, 'atm', step.atm, {
      refusedWithoutLogin: [...refusedWithoutLogin, step.call],
    }),
  };
}
