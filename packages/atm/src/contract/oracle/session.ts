import { takesMoney } from '../methods.js';
import type { Call } from '../script.js';
import { type Demand, mustRefuse, type State, update } from './state.js';

/** A login's demand, with the attempt noted on the ATM. */
export function notingLogin(demand: Demand, step: Call): Demand {
  return {
    rule: demand.rule,
    accepted: demand.accepted.map((state) => update(state, 'atm', step.atm, { opened: step.card })),
    refused: demand.refused && update(demand.refused, 'atm', step.atm, { hasFailedLogin: true }),
  };
}

/**
 * The demand on an operation that comes with no login of its own, given its `usual` one. An ATM
 * is free to demand a login or not, so it is held only to what it has already shown.
 */
export function withoutLogin(usual: Demand, state: State, step: Call): Demand | undefined {
  const { opened, hasFailedLogin, refusedWithoutLogin } = state.atm.get(step.atm)!;
  if (opened === step.card) {
    if (usual.refused || !state.premises.terms.choices.login) return undefined;
    return { rule: 'atm.session.none', accepted: usual.accepted, refused: state };
  }
  if (opened !== undefined || hasFailedLogin) {
    if (!refusedWithoutLogin.includes(step.call)) return undefined;
    return mustRefuse(`atm.session.${opened === undefined ? 'wrong-pin' : 'other-card'}`, state);
  }
  if (usual.refused) return undefined;
  if (refusedWithoutLogin.length > 0 && takesMoney(step.call)) {
    return mustRefuse('atm.session.required', state);
  }
  return {
    rule: 'atm.session.none',
    accepted: usual.accepted,
    refused: update(state, 'atm', step.atm, {
      refusedWithoutLogin: [...refusedWithoutLogin, step.call],
    }),
  };
}
