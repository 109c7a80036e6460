import type { Call } from '../script.js';
import { type Demand, type Model, mustAccept, ownAccount } from './model.js';
import { linkDemand, moneyDemand } from './money.js';
import { initDemand, pinChangeDemand, pinCheckDemand } from './pins.js';
import { notingLogin, withoutLogin } from './session.js';

function usualDemand(model: Model, step: Call): Demand | undefined {
  switch (step.call) {
    case 'account.balance':
    case 'atm.balance':
    case 'card.get-account':
      return ownAccount(model, step) === undefined ? undefined : mustAccept(step.call, model);
    case 'card.init':
      return initDemand(model, step);
    case 'card.link':
      return linkDemand(model, step);
    case 'card.pin-check':
      return pinCheckDemand(model, step);
    case 'atm.login': {
      const demand = pinCheckDemand(model, step);
      return demand && notingLogin(demand, step);
    }
    case 'card.pin-change':
      return pinChangeDemand(model, step);
    case 'atm.pin-change':
      // The ATM may have turned an unlinked card away at the login.
      return ownAccount(model, step) === undefined ? undefined : pinChangeDemand(model, step);
    default:
      return moneyDemand(model, step);
  }
}

/** The oracle: which rule a call comes under, and what it may do. Nothing, if it is unfair to make. */
export function demandOf(model: Model, step: Call): Demand | undefined {
  const usual = usualDemand(model, step);
  return usual && step.withoutLogin ? withoutLogin(usual, model, step) : usual;
}
