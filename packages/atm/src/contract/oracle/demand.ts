import type { Call } from '../script.js';
import { balanceDemand, linkDemand, moneyDemand } from './money.js';
import { initDemand, mayBeLocked, pinChangeDemand, pinCheckDemand } from './pins.js';
import { notingLogin, withoutLogin } from './session.js';
import { type Demand, mayDoEither, mustAccept, ownAccount, type State } from './state.js';

function usualDemand(state: State, step: Call): Demand | undefined {
  switch (step.call) {
    case 'card.get-account':
      if (ownAccount(state, step) !== undefined) return mustAccept(step.call, state);
      return mayDoEither('card.choice.missing-account', state);
    case 'account.balance':
      return balanceDemand(state, step);
    case 'atm.balance':
      if (ownAccount(state, step) === undefined) return undefined;
      if (step.aboutStranger) return mayDoEither('atm.choice.strangers-balance', state);
      return mustAccept(step.call, state);
    case 'card.init':
      return initDemand(state, step);
    case 'card.link':
      return linkDemand(state, step);
    case 'card.pin-check':
      return pinCheckDemand(state, step);
    case 'atm.login': {
      const demand = pinCheckDemand(state, step);
      return demand && notingLogin(demand, step);
    }
    case 'card.pin-change':
      return pinChangeDemand(state, step);
    case 'atm.pin-change':
      // The ATM may have turned an unlinked card away at the login.
      return ownAccount(state, step) === undefined ? undefined : pinChangeDemand(state, step);
    default:
      return moneyDemand(state, step);
  }
}

/** A card that has had no `init` may work as one of the first edition does, or refuse. */
function beforeInit(state: State, step: Call): Demand | undefined {
  const accepted = step.call === 'card.pin-check' ? [state] : usualDemand(state, step)?.accepted;
  if (!accepted?.length) return undefined;
  return { rule: 'card.choice.before-init', accepted, refused: state };
}

/** The oracle: which rule a call comes under, and what it may do. Nothing, if it is unfair to make. */
export function demandOf(state: State, step: Call): Demand | undefined {
  const isAboutLock = step.testsLock ?? step.withoutLogin;
  if (!isAboutLock && mayBeLocked(state, step.card)) return undefined;
  if (step.beforeInit) return beforeInit(state, step);
  const usual = usualDemand(state, step);
  return usual && step.withoutLogin ? withoutLogin(usual, state, step) : usual;
}
