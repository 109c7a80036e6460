import type { Demand } from '../oracle/state.js';
import type { Call } from '../script.js';
import { isNear, shows } from './look.js';
import { type Reply, valueOf } from './objects.js';
import type { ScriptRun } from './script-run.js';

/** Ways to signal a refusal that are no claim about the balance. */
const isRefusalSignal = (value: unknown): boolean =>
  typeof value !== 'number' || [-1, 0, NaN].includes(value);

/** Holds the answer of either `accountStatus` against the balance. */
export function checkBalanceShown(run: ScriptRun, call: Call, rule: string, reply: Reply): void {
  const { grosze } = run.state.account.get(call.account!)!;
  const given = valueOf(reply);
  const value = call.call === 'account.balance' ? Number(given) : given;
  if (!shows(value, grosze)) {
    if (value) run.seen.active.add(call.call);
    run.halt(rule, { value: grosze / 100 }, 'answer');
  }
  const { exactly } = call;
  if (exactly === undefined || !shows(exactly, grosze)) return;
  if (value === exactly) run.seen.upheld.add('account.choice.balances');
  else run.note('account.choice.balances', { value: exactly }, 'choice');
}

/** Holds what an account's deposit or withdrawal returned, in that line, against the balance. */
export function checkReturnedBalance(
  run: ScriptRun,
  call: Call,
  demand: Demand,
  line: number,
): void {
  const { reply } = run.objects.lines[line]!;
  const { grosze } = run.state.account.get(call.account!)!;
  if (reply.ended !== 'returned' || shows(reply.value, grosze)) {
    const { upheld } = run.seen;
    if (run.state === demand.refused) upheld.add('account.refusal');
    else upheld.add('account.types').add(`${call.call}.result`);
    return;
  }
  const ifRefused = demand.refused?.account.get(call.account!)!.grosze ?? NaN;
  const balances = new Map([[call.account!, grosze]]);
  const note = (rule: string) =>
    run.note(rule, { value: grosze / 100 }, 'answer', { line, balances });

  if (isNear(ifRefused, grosze) && isRefusalSignal(reply.value)) note('account.refusal');
  else if (run.setting.edgeRules.has(demand.rule)) note(demand.rule);
  else if (typeof reply.value === 'number') note(`${call.call}.result`);
  else run.note('account.types', 'number', 'answer', { line, balances });
}
