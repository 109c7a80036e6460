import { mayBeLocked } from '../oracle/pins.js';
import type { State } from '../oracle/state.js';
import { type Ref, type Reply, valueOf } from './objects.js';
import type { ScriptRun } from './script-run.js';
import type { Expected } from './violation.js';

/** The floating-point error that a balance may carry. */
const HALF_A_GROSZ = 0.5;

export const isNear = (grosze: number, other: number): boolean =>
  Math.abs(grosze - other) < HALF_A_GROSZ;

export const shows = (value: unknown, grosze: number): boolean =>
  typeof value === 'number' && isNear(value * 100, grosze);

/** A reading that differs from the state. */
export interface Mismatch {
  ref: Ref;
  line: number;
  expected: Expected;
}

/** What a look found: the state that holds, or how the objects differ from the first candidate. */
export type Sight = { balances: Map<number, number> } & (
  { state: State } | { state?: undefined; mismatches: Mismatch[] }
);

const askBalance = ({ objects }: ScriptRun, id: number) =>
  objects.call({
    target: { kind: 'account', id },
    method: 'account.balance',
    args: [],
    isLook: true,
  });

const askPin = ({ objects }: ScriptRun, id: number, pin: string) =>
  objects.call({
    target: { kind: 'card', id },
    method: 'card.pin-check',
    args: [pin],
    isLook: true,
  });

function balanceIn(run: ScriptRun, reply: Reply, rule: string): number {
  if (reply.ended === 'broke-down') run.halt(rule, 'number', 'breakdown');
  if (reply.ended !== 'returned') return NaN;
  const { value } = reply;
  // A balance given as text, as by toFixed, is one fault and still shows the money.
  const zloty = ['number', 'string', 'bigint'].includes(typeof value) ? Number(value) : NaN;
  if (typeof value !== 'number') {
    if (Number.isNaN(zloty)) run.halt('account.types', 'number', 'useless');
    run.note('account.types', 'number', 'answer');
  }
  if (zloty) run.seen.active.add('account.balance');
  return zloty;
}

function isYes(run: ScriptRun, reply: Reply, rule: string): boolean {
  if (reply.ended === 'broke-down') run.halt(rule, { value: true }, 'breakdown');
  return Boolean(valueOf(reply));
}

/** The balance in złoty, or NaN. A hang or a crash is blamed on `rule`. */
export const readBalance = async (run: ScriptRun, id: number, rule: string): Promise<number> =>
  balanceIn(run, await askBalance(run, id), rule);

/** Whether the card takes this PIN. A hang or a crash is blamed on `rule`. */
export const hasPin = async (run: ScriptRun, id: number, pin: string, rule: string) =>
  isYes(run, await askPin(run, id, pin), rule);

/** Reads every balance and tries every PIN, to find which of the states holds. */
export async function look(run: ScriptRun, states: readonly State[], rule: string): Promise<Sight> {
  const { unreadableBalances, unreadablePins } = run.setting;
  const lastLine = () => run.objects.lines.length - 1;
  const balances = new Map<number, number>();
  const lineOf = new Map<number, number>();
  for (const id of unreadableBalances ? [] : states[0]!.account.keys()) {
    // Most of a run's calls are made here, and awaiting a plain value would slow each of them.
    const reply = askBalance(run, id);
    balances.set(id, balanceIn(run, reply instanceof Promise ? await reply : reply, rule) * 100);
    lineOf.set(id, lastLine());
  }
  const wrongIn = (state: State) =>
    [...balances].filter(([id, grosze]) => !isNear(grosze, state.account.get(id)!.grosze));

  const state = states.find((candidate) => wrongIn(candidate).length === 0);
  if (!state) {
    const mismatches = wrongIn(states[0]!).map(([id]): Mismatch => {
      const value = Math.round(states[0]!.account.get(id)!.grosze * 10) / 1000;
      return { ref: { kind: 'account', id }, line: lineOf.get(id)!, expected: { value } };
    });
    return { balances, mismatches };
  }
  for (const [id, { pin }] of unreadablePins ? [] : state.card) {
    if (pin === undefined || mayBeLocked(state, id)) continue;
    const reply = askPin(run, id, pin);
    if (isYes(run, reply instanceof Promise ? await reply : reply, rule)) continue;
    const ref: Ref = { kind: 'card', id };
    return { balances, mismatches: [{ ref, line: lastLine(), expected: { value: true } }] };
  }
  return { balances, state };
}
