// A settled choice narrows a demand that allows either way. The open demand still judges the
// state, so money that goes astray is never mistaken for the other option.

import { METHODS, takes, takesMoney } from '../methods.js';
import type { Call } from '../script.js';
import { isFraction, MANY_MILLIONS } from './money.js';
import { type Demand, ownAccount, type State } from './state.js';

/** How the assignment has settled that a call ends. */
export interface Settlement {
  rule: string;
  wants: 'success' | 'refusal' | 'exception' | 'no-exception';
}

const WANTS = {
  accepted: 'success',
  refused: 'refusal',
  throws: 'exception',
  returns: 'no-exception',
  answers: 'no-exception',
  ignored: 'no-exception',
  null: 'no-exception',
  'default-pin': 'success',
  unusable: 'refusal',
} as const;

const settle = (rule: string, option: keyof typeof WANTS | undefined): Settlement | undefined =>
  option && { rule, wants: WANTS[option] };

function amountSettlement(state: State, step: Call): Settlement | undefined {
  const { call, amount } = step;
  const { choices } = state.premises.terms;
  const { layer } = METHODS[call];
  if (amount === 0) {
    // Zero is then the whole balance too, which has a rule of its own.
    if (takesMoney(call) && state.account.get(ownAccount(state, step)!)!.grosze === 0)
      return undefined;
    const rule = `${layer}.choice.zero-amount`;
    if (layer !== 'account' || choices.zeroAmount !== 'refused') {
      return settle(rule, choices.zeroAmount);
    }
    // An account that refuses zero without throwing looks just like one that accepts it.
    return choices.accountRefusal === 'throws' ? settle(rule, 'throws') : undefined;
  }
  if (amount > MANY_MILLIONS && layer === 'account') {
    return settle('account.choice.huge-amount', choices.hugeAmount);
  }
  // Less than a grosz may be rounded to zero, and then be refused or show in no balance.
  if (!isFraction(amount) || amount < 0.01) return undefined;
  return settle(`${layer}.choice.fraction-of-grosz`, choices.fractionOfGrosz);
}

function loginSettlement(state: State, call: Call): Settlement | undefined {
  const { login } = state.premises.terms.choices;
  const isLoggedIn = state.atm.get(call.atm)!.opened === call.card;
  const isServed = login === 'optional' || (login === 'required' && isLoggedIn);
  return login && settle('atm.choice.login', isServed ? 'accepted' : 'refused');
}

function isOrdinaryAmount(state: State, call: Call): boolean {
  const { grosze } = state.account.get(ownAccount(state, call)!)!;
  const isWithinLimit = call.amount <= state.premises.terms.maxWithdrawal;
  return call.amount > 0 && call.amount * 100 < grosze && isWithinLimit;
}

/** The settled choice that decides this call, if there is one. */
export function settlementOf(state: State, call: Call, { rule }: Demand): Settlement | undefined {
  const { choices } = state.premises.terms;
  switch (rule) {
    case 'card.link.once':
      if (call.call !== 'card.link' || call.account === ownAccount(state, call)) return undefined;
      return settle('card.choice.second-account', choices.secondAccount);
    case 'card.pin-change.same-pin':
      return settle('card.choice.same-pin', choices.samePin);
    case 'card.init.once':
      return settle('card.choice.second-init', choices.secondInit);
    case 'card.choice.before-init':
      // A card that is unusable may still take an account.
      if (call.call === 'card.link' && choices.beforeInit === 'unusable') return undefined;
      return settle(rule, choices.beforeInit);
    case 'card.choice.missing-account':
      return settle(rule, choices.missingAccount);
    case 'card.choice.null-account':
      return settle(rule, choices.nullAccount);
    case 'atm.pin-change.same-pin':
      return settle('atm.choice.same-pin', choices.samePin);
    case 'atm.login.unlinked':
      return settle('atm.choice.unlinked-login', choices.unlinkedLogin);
    case 'atm.choice.strangers-balance':
      return settle(rule, choices.strangersBalance);
    case 'atm.session.none':
      return loginSettlement(state, call);
    case 'atm.transfer.same-account':
      if (!isOrdinaryAmount(state, call)) return undefined;
      return settle('atm.choice.same-account-transfer', choices.sameAccountTransfer);
    default:
      return rule === `${call.call}.unusual` ? amountSettlement(state, call) : undefined;
  }
}

/** How the call must signal a refusal, if the assignment settles that. */
export function refusalSettlementOf(state: State, { call }: Call): Settlement | undefined {
  const { layer } = METHODS[call];
  const option = state.premises.terms.choices[`${layer}Refusal`];
  if (!takes(call, 'amount') && !takes(call, 'pin')) return undefined;
  // To isPinValid, false is an answer and no refusal.
  if (call === 'card.pin-check' && option === 'throws') return undefined;
  return settle(`${layer}.choice.refusal`, option);
}
