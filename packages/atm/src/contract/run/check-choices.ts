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

/** A refusal, in the one form that the assignment allows if it settles that. */
export function expectedRefusal({ state }: ScriptRun, call: Call): Expected {
  const wants = refusalSettlementOf(state, call)?.wants;
  if (wants !== 'no-exception') return wants === 'exception' ? wants : 'refusal';
  return METHODS[call.call].gives === 'boolean' ? { value: false } : wants;
}

/** What the call should have given. An account shows success or refusal only by its balance. */
function expectedOf(
  run: ScriptRun,
  { wants }: Settlement,
  call: Call,
  demand: Demand,
  threw: boolean,
): Expected {
  const { layer, gives } = METHODS[call.call];
  if (wants === 'exception' || wants === 'no-exception') return wants;
  if (layer === 'account' && !threw) {
    const state = wants === 'success' ? demand.accepted[0]! : demand.refused!;
    return { value: Math.round(state.account.get(call.account!)!.grosze * 10) / 1000 };
  }
  if (wants === 'refusal') return expectedRefusal(run, call);
  return gives === 'boolean' ? { value: true } : 'no-exception';
}

/** Holds a call that met its demand against the choices that the assignment settles. */
export function checkChoices(run: ScriptRun, call: Call, demand: Demand, ending: Ending): void {
  if (Object.keys(run.setting.terms.choices).length === 0) return;
  const { before } = run.current;
  const threw = run.objects.lines[ending.line]!.reply.ended === 'threw';
  const succeeded = ending.answer ?? run.state !== demand.refused;
  const did = { success: succeeded, refusal: !succeeded, exception: threw, 'no-exception': !threw };

  const own = settlementOf(before, call, demand);
  const hasOwnSignal = own?.wants === 'exception' || own?.wants === 'no-exception';
  const isPlainRefusal =
    !succeeded && !hasOwnSignal && !call.beforeInit && !run.setting.edgeRules.has(demand.rule);
  for (const settlement of [own, isPlainRefusal ? refusalSettlementOf(before, call) : undefined]) {
    if (!settlement) continue;
    const { rule, wants } = settlement;
    const harm = rule === 'atm.choice.login' && succeeded ? 'access' : 'choice';
    if (did[wants]) run.seen.upheld.add(rule);
    else run.note(rule, expectedOf(run, settlement, call, demand, threw), harm, ending);
  }
}
