import type { CallName } from '../calls.js';
import type { Layer } from '../report.js';
import { type Call, CURRENT_PIN, FIRST_PIN, type Step } from '../script.js';

export interface AccountModel {
  grosze: number;
  /** Whether plain doubles may have left a rounding error in the balance. */
  rounded: boolean;
}

export interface CardModel {
  /** Missing until `init`, and on a card whose first PIN is not the one it should be. */
  pin?: string;
  /** The rule that had this card's `init` refused. */
  refusedInit?: string;
  account?: number;
  linkedAgain?: boolean;
  /** Calls that an implementation may have counted towards a lock. */
  strikes: number;
}

export interface AtmModel {
  /** The card of the last login that succeeded. */
  opened?: number;
  hasFailedLogin?: boolean;
  refusedWithoutLogin: readonly CallName[];
}

/** What every object made so far should hold. */
export interface Model {
  account: ReadonlyMap<number, AccountModel>;
  card: ReadonlyMap<number, CardModel>;
  atm: ReadonlyMap<number, AtmModel>;
}

/** What the specification allows as the outcome of one call. */
export interface Demand {
  /** The rule that the call comes under. */
  rule: string;
  /** The states that success may leave; none if the call must be refused. */
  accepted: readonly Model[];
  /** The state that a refusal leaves; missing if the call must succeed. */
  refused?: Model;
}

export const EMPTY_MODEL: Model = { account: new Map(), card: new Map(), atm: new Map() };

type Entry<L extends Layer> = NonNullable<ReturnType<Model[L]['get']>>;

/** The model with one object added or changed. */
export function update<L extends Layer>(
  model: Model,
  layer: L,
  id: number,
  change: Partial<Entry<L>>,
): Model {
  const entries = new Map<number, object>(model[layer]);
  entries.set(id, Object.assign({}, entries.get(id), change));
  return Object.assign(
    { account: model.account, card: model.card, atm: model.atm },
    { [layer]: entries },
  );
}

export const mustAccept = (rule: string, after: Model): Demand => ({ rule, accepted: [after] });

export const mustRefuse = (rule: string, refused: Model): Demand => ({
  rule,
  accepted: [],
  refused,
});

/** The account that the step works on, if there is one. */
export function ownAccount(model: Model, step: Step): number | undefined {
  return step.call.startsWith('account.') ? step.account! : model.card.get(step.card)?.account;
}

/** Puts values in place of a step's stand-ins. */
export function resolve(model: Model, step: Step, firstPin: string): Call {
  const own = ownAccount(model, step);
  const balance = own === undefined ? 0 : model.account.get(own)!.grosze;
  const { amount } = step;
  return {
    ...step,
    account: step.call === 'atm.balance' ? (own ?? null) : step.account,
    amount:
      typeof amount === 'number' ? amount : Math.round(balance + amount.balancePlus * 100) / 100,
    pins: step.pins.map((pin) => {
      if (pin === FIRST_PIN) return firstPin;
      return pin === CURRENT_PIN ? (model.card.get(step.card)?.pin ?? firstPin) : pin;
    }),
  };
}
