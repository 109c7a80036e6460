import { METHODS, type MethodId, takesMoney } from '../methods.js';
import type { Call } from '../script.js';
import {
  type AccountState,
  type Demand,
  mayDoEither,
  mustAccept,
  mustRefuse,
  ownAccount,
  type State,
  update,
} from './state.js';

const EVERYDAY_ZLOTY = 1000;
/** Above this amount an implementation may refuse, as one that guards against overflow does. */
export const LARGEST_ZLOTY = 1_000_000;
/** Above this amount the choice `hugeAmount` decides. */
export const MANY_MILLIONS = 20_000_000;

/** The methods to which students wrongly extend the ATM's limit on a withdrawal. */
export const UNLIMITED: readonly MethodId[] = [
  'account.withdraw',
  'card.withdraw',
  'atm.deposit',
  'atm.transfer',
];

export const isFraction = (zloty: number): boolean => Math.round(zloty * 100) / 100 !== zloty;

/** Whether the amount is one that a method's basic rule may try. */
export const isEveryday = (zloty: number): boolean =>
  Number.isInteger(zloty) && zloty <= EVERYDAY_ZLOTY;

function credit(state: State, id: number, grosze: number): State {
  const account = state.account.get(id)!;
  return update(state, 'account', id, {
    grosze: account.grosze + grosze,
    asDouble: account.asDouble + grosze / 100,
    // Doubles add multiples of 0.25 exactly.
    rounded: account.rounded || grosze % 25 !== 0,
  });
}

/** Whether plain doubles agree that the amount is covered, whichever way the test is written. */
const doublesCover = ({ asDouble }: AccountState, amount: number, overdraft: number): boolean =>
  asDouble - amount >= -overdraft && amount <= asDouble + overdraft;

/** The kind of rule that an ordinary call comes under. None, if rounding would decide it unasked. */
function kindOfSuccess(state: State, step: Call, account: AccountState): string | undefined {
  const { call, amount } = step;
  const { overdraft, maxWithdrawal } = state.premises.terms;
  const grosze = Math.round(amount * 100);
  const left = takesMoney(call) ? account.grosze - grosze : account.grosze;
  const takesAllFunds = takesMoney(call) && left === -Math.round(overdraft * 100);

  if (takesAllFunds && overdraft > 0 && !doublesCover(account, amount, overdraft)) return undefined;
  if (takesAllFunds && overdraft === 0 && account.rounded) {
    return step.despiteRounding && amount <= maxWithdrawal ? 'rounding' : undefined;
  }
  // With no overdraft, only a fault that is already known leaves a balance below zero.
  if (left < 0) return overdraft > 0 ? 'credit' : undefined;
  if (amount > maxWithdrawal && UNLIMITED.includes(call)) return 'no-limit';
  if (takesMoney(call) && left === 0) return 'exact';
  // Under a limit of 1, the basic rule has no other whole amount to try.
  if (call === 'atm.withdraw' && amount === maxWithdrawal && amount > 1) return 'up-to-limit';
  return isEveryday(amount) && account.grosze % 100 === 0 ? '' : 'any-amount';
}

/** A card shows its link only by where its money goes. */
function linkRule(state: State, step: Call): string | undefined {
  if (METHODS[step.call].layer !== 'card') return undefined;
  const { account, linkedAgain } = state.card.get(step.card)!;
  if (linkedAgain) return 'card.link.once';
  const holders = [...state.card.values()].filter((card) => card.account === account);
  return holders.length > 1 ? 'card.link.shared' : undefined;
}

/** What a deposit, withdrawal or transfer must do. Nothing, if it is unfair to ask. */
export function moneyDemand(state: State, step: Call): Demand | undefined {
  const { call, amount, account: recipient } = step;
  const { overdraft, maxWithdrawal } = state.premises.terms;
  const own = ownAccount(state, step);
  const isTransfer = call === 'atm.transfer';
  if (own === undefined) return mustRefuse(`${call}.unlinked`, state);
  if (recipient === null) return mustRefuse('atm.transfer.no-recipient', state);
  if (isTransfer && recipient === own) return mayDoEither('atm.transfer.same-account', state);
  if (!Number.isFinite(amount)) return mustRefuse(`${call}.not-finite`, state);
  if (amount < 0) return mustRefuse(`${call}.negative`, state);

  if (call === 'atm.withdraw' && amount > maxWithdrawal) {
    return mustRefuse('atm.withdraw.limit', state);
  }

  const account = state.account.get(own)!;
  const grosze = Math.round(amount * 100);
  if (takesMoney(call) && grosze > account.grosze + Math.round(overdraft * 100)) {
    return mustRefuse(`${call}.overdraft`, state);
  }

  const after = (booked: number): State => {
    const changed = credit(state, own, takesMoney(call) ? -booked : booked);
    return isTransfer ? credit(changed, recipient, booked) : changed;
  };
  const isJustOverLimit = grosze === Math.round(maxWithdrawal * 100) + 1;
  if (isFraction(amount) || amount === 0 || (amount > LARGEST_ZLOTY && !isJustOverLimit)) {
    const exact = amount * 100;
    const booked = isFraction(amount) ? [exact, Math.floor(exact), Math.ceil(exact)] : [grosze];
    return { rule: `${call}.unusual`, accepted: booked.map(after), refused: state };
  }
  const kind = kindOfSuccess(state, step, account);
  if (kind === undefined) return undefined;
  const isPlain = kind === '' || kind === 'any-amount';
  const rule = (isPlain ? linkRule(state, step) : undefined) ?? (kind ? `${call}.${kind}` : call);
  return mustAccept(rule, after(grosze));
}

/** What an account's `accountStatus` must do. */
export function balanceDemand(state: State, { call, account }: Call): Demand {
  const zloty = state.account.get(account!)!.grosze / 100;
  return mustAccept(zloty >= 0 && isEveryday(zloty) ? call : `${call}.any-amount`, state);
}

/** What `addAccount` must do. */
export function linkDemand(state: State, step: Call): Demand {
  if (step.account === null) return mayDoEither('card.choice.null-account', state);
  if (state.card.get(step.card)!.account !== undefined) {
    return mustRefuse('card.link.once', update(state, 'card', step.card, { linkedAgain: true }));
  }
  return mustAccept('card.link', update(state, 'card', step.card, { account: step.account }));
}
