import { type Layer, METHODS, takes } from '../methods.js';
import { LARGEST_ZLOTY } from '../oracle/money.js';
import { initDemand } from '../oracle/pins.js';
import { resolve, update, withBalance } from '../oracle/state.js';
import { FIRST_PIN, type Step, step } from '../script.js';
import { checkCall } from './check-call.js';
import { hasPin, look, readBalance, shows } from './look.js';
import { isObject, valueOf } from './objects.js';
import type { ScriptRun } from './script-run.js';
import { Halt } from './violation.js';

async function create(run: ScriptRun, layer: Layer, id: number): Promise<void> {
  const rule = `${layer}.create`;
  run.avoidBreakdown(rule);
  run.current = { before: run.state };
  if (!isObject(valueOf(await run.objects.create(layer, id)))) {
    run.halt(rule, 'object', run.setting.harness.made[layer] > 0 ? 'breakdown' : 'useless');
  }
  run.seen.upheld.add(rule);
}

/** Making an object must leave the others as they were. */
async function checkOthers(run: ScriptRun, rule: string): Promise<void> {
  const sight = await look(run, [run.state], rule);
  if (!sight.state) {
    const { ref, expected, line } = sight.mismatches[0]!;
    run.halt(rule, expected, ref.kind === 'card' ? 'access' : 'money', { line });
  }
  run.seen.upheld.add(rule);
}

/** Takes out the money that an account opened with, as far as it lets us. Gives what is left. */
async function emptyOut(run: ScriptRun, id: number, zloty: number): Promise<number> {
  const method = zloty > 0 ? 'account.withdraw' : 'account.deposit';
  if (run.setting.brokenDown.has(method) || run.setting.unusable.has(method)) return zloty;
  await run.objects.ask(id, method, Math.abs(zloty));
  if (run.objects.hasBrokenDown) run.halt(method, 'answer', 'breakdown');
  const left = await readBalance(run, id, method);
  if (Number.isFinite(left)) return left;
  run.seen.active.add(method);
  return run.halt(method, { value: 0 }, 'money');
}

/**
 * Takes what earlier scripts left out of a balance that all accounts share. A new process has none
 * of it, so the record shows a deposit of what stays instead. Gives that.
 */
async function emptyShared(run: ScriptRun, id: number, zloty: number): Promise<number> {
  const { lines } = run.objects;
  const start = lines.length;
  let left = await emptyOut(run, id, zloty);
  // It may refuse the whole balance.
  if (left > 1) left = await emptyOut(run, id, left - 1);
  if (left < 0 || left > LARGEST_ZLOTY) throw new Halt('account.independent');
  lines.length = start;
  if (shows(left, 0)) return left;
  const reply = { ended: 'returned', value: left } as const;
  lines.push({ target: { kind: 'account', id }, method: 'account.deposit', args: [left], reply });
  return left;
}

async function createAccount(run: ScriptRun, id: number): Promise<void> {
  const { unreadableBalances, sharesBalance, opensWithMoney } = run.setting;
  const isFirst = run.state.account.size === 0;
  await create(run, 'account', id);
  run.state = withBalance(run.state, id, 0);
  if (unreadableBalances || !(run.isWatched || sharesBalance || opensWithMoney)) return;

  const rule = isFirst || opensWithMoney ? 'account.empty' : 'account.independent';
  run.avoidBreakdown(rule);
  if (rule === 'account.independent' && !sharesBalance) return checkOthers(run, rule);
  let zloty = await readBalance(run, id, rule);
  if (shows(zloty, 0)) run.seen.upheld.add('account.empty');
  else if (Number.isNaN(zloty)) run.halt(rule, { value: 0 }, 'useless');
  else if (!sharesBalance) run.note(rule, { value: 0 }, 'money');
  if (!Number.isFinite(zloty)) throw new Halt(rule);
  if (!shows(zloty, 0) && (isFirst || !sharesBalance)) {
    zloty = await (sharesBalance ? emptyShared : emptyOut)(run, id, zloty);
  }
  run.state = withBalance(run.state, id, zloty);
  if (!isFirst && !sharesBalance) await checkOthers(run, 'account.independent');
}

async function createCard(run: ScriptRun, { call, card, beforeInit }: Step): Promise<void> {
  const { pinSource, firstPin, unreadablePins } = run.setting;
  const othersHavePins = [...run.state.card.values()].some(({ pin }) => pin !== undefined);
  await create(run, 'card', card);
  run.state = update(run.state, 'card', card, { strikes: 0 });
  // A card whose PIN is not known can still show what it does with money.
  if (call === 'card.init' || beforeInit || pinSource.by === 'nothing') return;

  if (pinSource.by === 'init') {
    const init = resolve(run.state, step('card.init', { card, pins: [FIRST_PIN, FIRST_PIN] }));
    run.avoidBreakdown('card.init');
    return checkCall(run, init, initDemand(run.state, init));
  }
  if (pinSource.by === 'change') {
    run.avoidBreakdown('card.pin-change');
    await run.objects.ask(card, 'card.pin-change', pinSource.from, firstPin, firstPin);
    if (run.objects.hasBrokenDown) run.halt('card.pin-change', 'answer', 'breakdown');
  }
  const rule = 'card.default-pin';
  if (run.setting.brokenDown.has(rule)) return;
  if (run.isWatched && !othersHavePins && !unreadablePins) {
    if (!(await hasPin(run, card, firstPin, rule))) {
      run.note(rule, { value: true }, 'state');
      return;
    }
    run.seen.upheld.add(rule);
  }
  run.state = update(run.state, 'card', card, { pin: firstPin });
  if (run.isWatched && othersHavePins) await checkOthers(run, 'card.independent');
}

/** Makes and checks the objects that the step is the first to name. */
export async function createObjectsFor(run: ScriptRun, next: Step): Promise<void> {
  const { layer } = METHODS[next.call];
  const isNew = (kind: Layer, id: number | null): id is number =>
    id !== null && !run.state[kind].has(id);
  const namesAccount =
    next.call === 'atm.balance'
      ? next.aboutStranger
      : layer === 'account' || takes(next.call, 'account');
  if (namesAccount && isNew('account', next.account)) await createAccount(run, next.account);
  if (layer !== 'account' && isNew('card', next.card)) await createCard(run, next);
  if (layer === 'atm' && isNew('atm', next.atm)) {
    await create(run, 'atm', next.atm);
    run.state = update(run.state, 'atm', next.atm, { refusedWithoutLogin: [] });
  }
}
