import { changesPin, concernsMoney, METHODS, takes } from '../methods.js';
import { demandOf } from '../oracle/demand.js';
import { moneyDemand } from '../oracle/money.js';
import { type Demand, ownAccount, resolve } from '../oracle/state.js';
import { type Call, CURRENT_PIN, fund, type Script, type Step, step } from '../script.js';
import { checkCall, makeCall } from './check-call.js';
import { look, shows } from './look.js';
import { createObjectsFor } from './new-objects.js';
import { isObject, valueOf } from './objects.js';
import { ScriptRun } from './script-run.js';
import type { Setting } from './setting.js';
import { Halt, isBreakdown, type Observations } from './violation.js';

interface RunOptions {
  /** Looks at the state only during the last step, as a reader who runs the calls would. */
  looksOnlyAtEnd?: boolean;
  /** Names the known fault that a call would only run into, in which case it is left out. */
  knownFault?: (call: Call, demand: Demand) => string | undefined;
}

/** The failed rule that keeps the step from being judged at all, if there is one. */
function obstacleTo(run: ScriptRun, { call, card, beforeInit }: Step): string | undefined {
  const { pinSource, unreadableBalances, unusable } = run.setting;
  if (unreadableBalances && concernsMoney(call)) return unreadableBalances;
  if (takes(call, 'pin') && call !== 'card.init' && !beforeInit) {
    const { pin, refusedInit } = run.state.card.get(card)!;
    if (pin === undefined && !refusedInit) {
      return pinSource.by === 'nothing' ? pinSource.cause : 'card.default-pin';
    }
  }
  return unusable.get(call);
}

/** Logs the step's card in. Gives the failed rule that kept it from that, if one did. */
async function logIn(run: ScriptRun, { atm, card }: Step): Promise<string | undefined> {
  const login = step('atm.login', { atm, card, pins: [CURRENT_PIN], unwatched: true });
  const obstacle = obstacleTo(run, login);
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
    run.seen.obstacle = cause;
    throw new Halt(cause);
  }
  if (halt) throw halt;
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
  if (sight.state) return void (run.state = sight.state);
  const [{ expected, line: at }] = sight.mismatches as [(typeof sight.mismatches)[number]];
  run.halt(rule, expected, 'answer', { line: at });
}

async function takeOnTrust(run: ScriptRun, call: Call, { rule, accepted }: Demand): Promise<void> {
  run.current = { before: run.state, call, demand: { rule, mustRefuse: false } };
  const reply = await makeCall(run, call);
  if (reply.ended === 'broke-down') run.halt(rule, 'answer', 'breakdown');
  run.state = accepted[0]!;
  if (!shows(valueOf(reply), run.state.account.get(call.account!)!.grosze)) throw new Halt();
}

async function take(run: ScriptRun, next: Step, { knownFault }: RunOptions): Promise<void> {
  run.steps.push(next);
  await createObjectsFor(run, next);
  const call = resolve(run.state, next);
  const obstacle = obstacleTo(run, next);
  if (obstacle && !knownFault) throw new Halt(obstacle);
  const foreseen = obstacle === undefined && demandOf(run.state, call);
  const avoided = foreseen ? knownFault?.(call, foreseen) : obstacle;
  if (avoided || !foreseen) {
    run.seen.obstacle ??= avoided;
    if (avoided) run.steps.pop();
    return;
  }
  run.avoidBreakdown(foreseen.rule);
  if (next.takenOnTrust) return takeOnTrust(run, call, foreseen);

  // A session may end after any call, so nothing comes between the login and the operation.
  if (METHODS[next.call].layer === 'atm' && next.call !== 'atm.login' && !next.withoutLogin) {
    const noLogin = await logIn(run, next);
    const demand = demandOf(run.state, call)!;
    return noLogin ? checkDespiteLogin(run, call, demand, noLogin) : checkCall(run, call, demand);
  }
  const line = run.objects.lines.length;
  await checkCall(run, call, foreseen);
  if (next.call === 'card.get-account') await payIntoFoundAccount(run, call, line);
}

/** Where all cards share one PIN, the next script's cards need it to be the first PIN again. */
async function restoreSharedPin({ objects, setting, seen, state }: ScriptRun): Promise<void> {
  const isShared =
    setting.sharesPin ?? seen.violations.some(({ rule }) => rule === 'card.independent');
  if (!isShared || setting.pinSource.by !== 'default' || setting.unusable.has('card.pin-change'))
    return;
  const [card] = state.card.keys();
  const tried = objects.lines.filter(({ method }) => method && changesPin(method)).toReversed();
  const pins = new Set([
    ...tried.map(({ args }) => args.at(-2)),
    ...[...state.card.values()].map(({ pin }) => pin),
  ]);
  for (const pin of tried.length > 0 ? pins : []) {
    const { firstPin } = setting;
    if (await objects.ask(card!, 'card.pin-check', firstPin)) return;
    await objects.ask(card!, 'card.pin-change', pin, firstPin, firstPin);
  }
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
    run.seen.obstacle = error.rule ?? run.seen.obstacle;
  }
  await restoreSharedPin(run);
  const atms = [...run.state.atm.values()];
  run.seen.demandsLogin = atms.some(({ refusedWithoutLogin }) => refusedWithoutLogin.length > 0);
  return run.seen;
}
