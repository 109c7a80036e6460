import { METHODS } from '../methods.js';
import { refusalSettlementOf, type Settlement, settlementOf } from '../oracle/choices.js';
import type { Demand } from '../oracle/state.js';
import type { Call } from '../script.js';
import type { ScriptRun } from './script-run.js';
import type { Expected } from './violation.js';

interface Ending {
  /** Whether the call said that it succeeded, if it said. */
  answer: boolean | undefined;
  line: number;
  balances: ReadonlyMap<number, number>;
}

/** Holds a call that met its demand against the choices that the assignment settles. */
export function checkChoices(run: ScriptRun, call: Call, demand: Demand, ending: Ending): void {
  const { before } = run.current;
  const threw = run.objects.lines[ending.line]!.reply.ended === 'threw';
  // An account that only returns its balance has refused if the balance is still the same.
  const succeeded = ending.answer ?? run.state !== demand.refused;
  const judge = ({ rule, wants }: Settlement): void => {
    const kept = {
      success: succeeded,
      refusal: !succeeded,
      exception: threw,
      'no-exception': !threw,
    };
    if (kept[wants]) return void run.seen.upheld.add(rule);
    const success = METHODS[call.call].gives === 'boolean' ? { value: true } : 'no-exception';
    const expected: Expected = wants === 'success' ? success : wants;
    const opensWithoutLogin = rule === 'atm.choice.login' && succeeded;
    if (METHODS[call.call].layer === 'account' && !threw && wants !== 'exception') {
      const { grosze } = (wants === 'success' ? demand.accepted[0]! : before).account.get(
        call.account!,
      )!;
      return run.note(rule, { value: Math.round(grosze * 10) / 1000 }, 'choice', ending);
    }
    run.note(rule, expected, opensWithoutLogin ? 'access' : 'choice', ending);
  };

  const settlement = settlementOf(before, call, demand);
  if (settlement) judge(settlement);
  const hasOwnSignal = settlement?.wants === 'exception' || settlement?.wants === 'no-exception';
  if (succeeded || hasOwnSignal || call.beforeInit || run.setting.edgeRules.has(demand.rule))
    return;
  const signal = refusalSettlementOf(before, call);
  if (signal) judge(signal);
}
