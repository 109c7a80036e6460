import { demandOf } from '../oracle/demand.js';
import { type Demand, resolve } from '../oracle/state.js';
import { type Call, CURRENT_PIN, type Step, step } from '../script.js';
import { checkCall } from './check-call.js';
import { obstacleTo } from './obstacles.js';
import type { ScriptRun } from './script-run.js';
import { Halt, isBreakdown } from './violation.js';

/** Logs the step's card in. Gives the failed rule that kept it from that, if one did. */
export async function logIn(run: ScriptRun, { atm, card }: Step): Promise<string | undefined> {
  const login = step('atm.login', { atm, card, pins: [CURRENT_PIN], unwatched: true });
  const obstacle = obstacleTo(run, login) ?? run.setting.unusable.get(login.call);
  if (obstacle) return obstacle;
  const call = resolve(run.state, login);
  const demand = demandOf(run.state, call);
  if (!demand) return undefined;
  run.avoidBreakdown(demand.rule);
  await checkCall(run, call, demand);
  return undefined;
}

/** Judges an operation whose login could not be made, once it has shown that it needs none. */
async function checkDespiteLogin(run: ScriptRun, call: Call, demand: Demand, cause: string) {
  const { servedWithoutLogin } = run.setting;
  if (servedWithoutLogin.has(call.call)) return checkCall(run, call, demand);
  if (demand.refused) throw new Halt(cause);
  const { violations, active } = run.seen;
  const known = violations.length;
  const halt = await checkCall(run, call, demand).catch((error: unknown) => error as Error);
  const didSomething = active.has(call.call) && (call.call !== 'atm.balance' || !halt);
  if (didSomething) servedWithoutLogin.add(call.call);
  else if (violations.length > known && !violations.some(isBreakdown)) {
    violations.length = known;
    throw new Halt(cause);
  }
  if (halt) throw halt;
}

/** A session may end after any call, so nothing comes between the login and the operation. */
export async function checkAfterLogin(run: ScriptRun, call: Call): Promise<void> {
  const noLogin = await logIn(run, call);
  const demand = demandOf(run.state, call)!;
  return noLogin ? checkDespiteLogin(run, call, demand, noLogin) : checkCall(run, call, demand);
}
