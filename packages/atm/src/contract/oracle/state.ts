import type { Terms } from '../../assignment/terms.js';
import { type Layer, type MethodId, METHODS } from '../methods.js';
import { type Amount, type Call, CURRENT_PIN, FIRST_PIN, type Step } from '../script.js';

export interface AccountState {
  grosze: number;
  /** The balance in złoty, as plain doubles would have summed it. */
  asDouble: number;
  /** Whether plain doubles may have left a rounding error in the balance. */
  rounded: boolean;
}

export interface CardState {
  /** Missing until `init`, and on a card whose PIN could not be found. */
  pin?: string;
  /** The rule that had this card's `init` refused. */
  refusedInit?: string;
  account?: number;
  linkedAgain?: boolean;
  /** Calls that an implementation may have counted towards a lock. */
  strikes: number;
}

export interface AtmState {
  /** The card of the last login that succeeded. */
  opened?: number;
  hasFailedLogin?: boolean;
  refusedWithoutLogin: readonly MethodId[];
}

/** What holds for a whole script: the assignment, and the faults that the oracle allows for. */
export interface Premises {
  terms: Terms;
  /** The PIN that each new card has, or is given before it is used. */
  firstPin: string;
  /** The strikes after which a card is still trusted to take its right PIN. */
  trustedStrikes: number;
  /** Whether all accounts were found to have one balance between them. */
  sharesBalance: boolean;
}

/** What every object made so far should hold. */
export interface State {
  premises: Premises;
  account: ReadonlyMap<number, AccountState>;
  card: ReadonlyMap<number, CardState>;
  atm: ReadonlyMap<number, AtmState>;
}

/** What the assignment allows as the outcome of one call. */
export interface Demand {
  /** The rule that the call comes under. */
  rule: string;
  /** The states that success may leave; none if the call must be refused. */
  accepted: readonly State[];
  /** The state that a refusal leaves; missing if the call must succeed. */
  refused?: State;
}

export const emptyState = (premises: Premises): State => ({
  premises,
  account: new Map(),
  card: new Map(),
  atm: new Map(),
});

type Entry<L extends Layer> = NonNullable<ReturnType<State[L]['get']>>;

/** The state with one object added or changed. */
export function update<L extends Layer>(
  state: State,
  layer: L,
  id: number,
  change: Partial<Entry<L>>,
): State {
  const entries = new Map<number, object>(state[layer]);
  entries.set(id, { ...entries.get(id), ...change });
  if (layer === 'account' && state.premises.sharesBalance) {
    for (const other of entries.keys()) entries.set(other, entries.get(id)!);
  }
  const after = { ...state };
  after[layer] = entries as unknown as State[L];
  return after;
}

/** The state with an account that holds what it was seen to hold. */
export function withBalance(state: State, id: number, zloty: number): State {
  const grosze = Math.round(zloty * 100);
  return update(state, 'account', id, { grosze, asDouble: zloty, rounded: zloty % 0.25 !== 0 });
}

export const mustAccept = (rule: string, after: State): Demand => ({ rule, accepted: [after] });

export const mustRefuse = (rule: string, refused: State): Demand => ({
  rule,
  accepted: [],
  refused,
});

/** A call that may succeed or be refused, and changes nothing either way. */
export const mayDoEither = (rule: string, state: State): Demand => ({
  rule,
  accepted: [state],
  refused: state,
});

/** The account that the step works on, if there is one. */
export function ownAccount(state: State, step: Step): number | undefined {
  if (METHODS[step.call].layer === 'account') return step.account!;
  return state.card.get(step.card)?.account;
}

function zlotyOf(amount: Amount, balance: number, { overdraft }: Terms): number {
  if (typeof amount === 'number') return amount;
  const offset = 'fundsPlus' in amount ? overdraft + amount.fundsPlus : amount.balancePlus;
  return Math.round(balance + offset * 100) / 100;
}

/** Puts values in place of a step's stand-ins. */
export function resolve(state: State, step: Step): Call {
  if (typeof step.amount === 'number' && step.pins.length === 0 && step.call !== 'atm.balance') {
    return step as Call;
  }
  const { firstPin, terms } = state.premises;
  const own = ownAccount(state, step);
  const balance = own === undefined ? 0 : state.account.get(own)!.grosze;
  return {
    ...step,
    account: step.call === 'atm.balance' && !step.aboutStranger ? (own ?? null) : step.account,
    amount: zlotyOf(step.amount, balance, terms),
    pins: step.pins.map((pin) => {
      if (pin === FIRST_PIN) return firstPin;
      return pin === CURRENT_PIN ? (state.card.get(step.card)?.pin ?? firstPin) : pin;
    }),
  };
}
