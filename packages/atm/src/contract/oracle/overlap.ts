import type { Call } from '../script.js';
import { moneyDemand } from './money.js';
import type { State } from './state.js';

/** One way in which overlapping calls may end. */
export interface Outcome {
  /** Whether each call succeeded. */
  answers: boolean[];
  state: State;
}

/** Every order of the items. */
export function ordersOf<T>(items: readonly T[]): T[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, index) =>
    ordersOf(items.toSpliced(index, 1)).map((rest) => [item, ...rest]),
  );
}

/** The rule of the most involved of the calls. */
export function overlapRule(calls: readonly Call[]): string {
  const has = (method: string) => calls.some(({ call }) => call === method);
  return `${['atm.transfer', 'atm.withdraw'].find(has) ?? 'atm.deposit'}.overlap`;
}

/** What the calls give if those in `order` are made one after another, and the others are not. */
function outcomeOf(before: State, calls: readonly Call[], order: readonly Call[]): Outcome {
  const made = new Set<Call>();
  const state = order.reduce((now, call) => {
    const after = moneyDemand(now, call)?.accepted[0];
    if (after) made.add(call);
    return after ?? now;
  }, before);
  return { answers: calls.map((call) => made.has(call)), state };
}

/** The outcomes of the calls in each order, one after another. */
export const outcomesInTurn = (before: State, calls: readonly Call[]): Outcome[] =>
  ordersOf(calls).map((order) => outcomeOf(before, calls, order));

/** The same, and those in which a conflict refused some of the calls while another went through. */
export function allowedOutcomes(before: State, calls: readonly Call[]): Outcome[] {
  const inPart = ordersOf(calls)
    .flatMap((order) =>
      order.map((_call, count) => outcomeOf(before, calls, order.slice(0, count))),
    )
    .filter(({ answers }) => answers.includes(true));
  return [...outcomesInTurn(before, calls), ...inPart];
}
