import { METHODS } from '../methods.js';
import { demandOf } from '../oracle/demand.js';
import { moneyDemand } from '../oracle/money.js';
import { type Demand, ownAccount, resolve } from '../oracle/state.js';
import { type Call, fund, type Script, type Step } from '../script.js';
import { checkAfterLogin } from './after-login.js';
import { checkCall, requestFor } from './check-call.js';
import { look, shows } from './look.js';
import { createObjectsFor } from './new-objects.js';
import { isObject, valueOf } from './objects.js';
import { knownFault, obstacleTo, stubBehind } from './obstacles.js';
import { checkOverlap } from './overlap.js';
import { ScriptRun } from './script-run.js';
import type { Setting } from './setting.js';
import { restoreSharedPin } from './shared-pin.js';
import { Halt, type Observations } from './violation.js';

interface RunOptions {
  /** Looks at the state only during the last step, as a reader who runs the calls would. */
  looksOnlyAtEnd?: boolean;
  /** Whether the rule is known to be broken, so that a call under it is to be left out. */
  avoids?: (rule: string) => boolean;
}

/** The account may come in a new wrapper, so it is known by where a deposit goes. */
async function payIntoFoundAccount(run: ScriptRun, call: Call, line: number): Promise<void> {
  const { result, reply } = run.objects.lines[line]!;
  const rule = call.call;
  if (!isObject(valueOf(reply))) {
    run.seen.active.delete(rule);
    run.halt(rule, 'object', 'answer', { line });
  }
  const deposit = resolve(run.state, fund(1, ownAccount(run.state, call)));
  const paid = await run.objects.call({ target: result!, method: deposit.call, args: [1] });
  if (paid.ended !== 'returned') run.halt(rule, 'no-exception', 'answer');
  const sight = await look(run, moneyDemand(run.state, deposit)!.accepted, rule);
  if (!sight.state) {
    const { expected, line: at } = sight.mismatches[0]!;
    run.halt(rule, expected, 'answer', { line: at });
  }
  run.state = sight.state;
}

async function takeOnTrust(run: ScriptRun, call: Call, { rule, accepted }: Demand): Promise<void> {
  // With a step before it left out, the funds may not cover it.
  if (!accepted[0]) throw new Halt();
  run.current = { before: run.state, call, demand: { rule, mustRefuse: false } };
  const reply = await run.objects.call(requestFor(run, call));
  if (reply.ended === 'broke-down') run.halt(rule, 'answer', 'breakdown');
  run.state = accepted[0];
  if (!shows(valueOf(reply), run.state.account.get(call.account!)!.grosze)) throw new Halt();
}

async function take(run: ScriptRun, next: Step, { avoids }: RunOptions): Promise<void> {
  run.steps.push(next);
  if (next.alongside) return checkOverlap(run, next);
  await createObjectsFor(run, next);
  const call = resolve(run.state, next);
  const obstacle = obstacleTo(run, next);
  if (obstacle && !avoids) throw new Halt(obstacle);
  const foreseen = obstacle === undefined && demandOf(run.state, call);
  const avoided = foreseen
    ? (stubBehind(run, call, foreseen) ?? (avoids && knownFault(call, foreseen, avoids)))
    : obstacle;
  if (avoided) {
    // Without a call that may be refused, the script goes on just as it would with it.
    const isNoLoss = foreseen && foreseen.refused && avoided === foreseen.rule;
    if (!isNoLoss) run.seen.obstacles.add(avoided);
    run.steps.pop();
  }
  if (avoided || !foreseen) return;
  run.avoidBreakdown(foreseen.rule);
  if (next.takenOnTrust) return takeOnTrust(run, call, foreseen);

  if (METHODS[next.call].layer === 'atm' && next.call !== 'atm.login' && !next.withoutLogin) {
    return checkAfterLogin(run, call);
  }
  const line = run.objects.lines.length;
  await checkCall(run, call, foreseen);
  if (foreseen.rule === 'card.get-account') await payIntoFoundAccount(run, call, line);
}

/** Runs a script on new objects, checking every call and, after it, every object. */
export async function runScript(
  script: Script,
  setting: Setting,
  options: RunOptions = {},
): Promise<Observations> {
  const run = new ScriptRun(setting);
  try {
    for (const [index, next] of script.entries()) {
      run.isWatched = !options.looksOnlyAtEnd || index === script.length - 1;
      await take(run, next, options);
    }
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
    if (error.rule) run.seen.obstacles.add(error.rule);
  }
  await restoreSharedPin(run);
  await setting.harness.endCase();
  const atms = [...run.state.atm.values()];
  run.seen.demandsLogin = atms.some(({ refusedWithoutLogin }) => refusedWithoutLogin.length > 0);
  return run.seen;
}
