// A card is built on its account and an ATM on its card, so a fault below shows in the calls above
// it. Students cast to their own classes, so no correct account or card can be put underneath.
// Instead the script is run again with something simpler in the place of the step that went wrong:
// the lower method, or for overlapping calls the same calls one after another. If that goes wrong
// in the same way, the step only handed the fault on.

import { changesPin, type MethodId, METHODS, takes, takesMoney } from '../methods.js';
import { ordersOf } from '../oracle/overlap.js';
import { ownAccount } from '../oracle/state.js';
import { isNear } from '../run/look.js';
import { runScript } from '../run/run-script.js';
import { isBreakdown, type Violation } from '../run/violation.js';
import { type Call, callsOf, type Step } from '../script.js';
import type { Evidence } from './evidence.js';

/** The rule whose fault was handed on, with its violation if the replay is the first to show it. */
export interface Source {
  rule: string;
  discovery?: Violation;
}

/** The account that the lower method would work on. */
function accountFor(lower: MethodId, call: Call, { before }: Violation): number | undefined {
  if (!takes(lower, 'amount')) return undefined;
  const paysRecipient = takes(call.call, 'account') && !takesMoney(lower);
  return paysRecipient ? (call.account ?? undefined) : ownAccount(before, call);
}

function isUntouched({ before, balances }: Violation, account: number | undefined): boolean {
  const grosze = account === undefined ? undefined : balances?.get(account);
  return grosze === undefined || isNear(grosze, before.account.get(account!)!.grosze);
}

/** A transfer whose withdrawal goes wrong may pay its recipient or not, but can do nothing else to it. */
function mistreatsRecipient({ before, balances, call }: Violation): boolean {
  const recipient = call!.account;
  if (recipient === null) return false;
  const change = balances!.get(recipient)! - before.account.get(recipient)!.grosze;
  return Math.abs(change) > 1 && Math.abs(change - call!.amount * 100) > 1;
}

function goesWrongAlike(upper: Violation, lower: Violation, account: number | undefined): boolean {
  if (isBreakdown(upper) || isBreakdown(lower)) return isBreakdown(upper) && isBreakdown(lower);
  const call = upper.call!;
  const isTransfer = takes(call.call, 'account');
  const isToItself = isTransfer && call.account === ownAccount(upper.before, call);
  if (upper.demand!.mustRefuse !== lower.demand!.mustRefuse && !isToItself) return false;
  if (account === undefined) return true;
  if (!lower.balances || !upper.balances) return false;
  // A wrong sum from an account can mislead an answer. Only a card's false can stop a transfer halfway.
  const isOnlySum = METHODS[lower.call!.call].layer === 'account' && lower.harm === 'answer';
  if (isOnlySum && upper.harm !== 'answer') return false;
  // Where both halves of a transfer are in one balance, neither can be compared.
  if (isToItself || (isTransfer && upper.setting.sharesBalance)) return true;
  if (isTransfer && account !== call.account && mistreatsRecipient(upper)) return false;
  const [seen, seenBelow] = [upper.balances.get(account)!, lower.balances.get(account)!];
  // A careful caller notices that the lower method went wrong, undoes it and refuses.
  return Object.is(seen, seenBelow) || isNear(seen, seenBelow) || upper.harm === 'refusal';
}

/** Who answers for what a replay showed. New inputs for a method's known fault are no new fault. */
function sourceOf(shown: Violation, id: string, evidence: Evidence): Source | undefined {
  const method = shown.call?.call;
  const known = evidence
    .rulesWith(({ call }, rule) => !!method && (rule.method === method || call?.call === method))
    .filter((rule) => evidence.mayExplain(rule, id));
  if (known.length > 0) return { rule: known.includes(shown.rule) ? shown.rule : known[0]! };
  return evidence.mayExplain(shown.rule, id) ? { rule: shown.rule, discovery: shown } : undefined;
}

async function replayWith(
  lower: MethodId,
  id: string,
  violation: Violation,
  evidence: Evidence,
): Promise<Source | undefined> {
  const { script, setting } = violation;
  const call = violation.call!;
  const account = accountFor(lower, call, violation);
  if (METHODS[lower].layer === 'account' && account === undefined) return undefined;
  const stub = setting.unusable.get(lower);
  if (stub && !violation.demand!.mustRefuse) {
    const isHandedOn = isUntouched(violation, account) && evidence.mayExplain(stub, id);
    return isHandedOn ? { rule: stub } : undefined;
  }

  const lowered = (step: Step): Step => ({
    ...step,
    call: lower,
    account: account ?? 0,
    withoutLogin: false,
    beforeInit: false,
  });
  // An earlier change may have lost its PIN unseen, and the lower method must not answer for that.
  const earlier = script.map((step) =>
    changesPin(lower) && step.call === id ? lowered(step) : step,
  );
  const { violations, obstacles } = await runScript(earlier.with(-1, lowered(call)), {
    ...setting,
    unusable: new Map(),
  });
  // A call that is known to hang is not made again.
  const hang = [...obstacles].find(
    (rule) =>
      setting.brokenDown.has(rule) && evidence.isBroken(rule) && evidence.mayExplain(rule, id),
  );
  if (hang && isBreakdown(violation)) return { rule: hang };
  // Only a step that was put in can show it.
  const alike = violations.find(
    (below) =>
      !script.includes(below.script.at(-1)!) &&
      below.call?.call === lower &&
      evidence.mayAnswerFor(below.rule, id) &&
      goesWrongAlike(violation, below, account),
  );
  return alike && sourceOf(alike, id, evidence);
}

async function replayInTurn(
  id: string,
  { script, setting }: Violation,
  evidence: Evidence,
): Promise<Source | undefined> {
  for (const order of ordersOf(callsOf(script.at(-1)!))) {
    const { violations } = await runScript([...script.slice(0, -1), ...order], setting);
    const shown = violations.find(
      (each) =>
        each.script.length >= script.length && each.call && !evidence.rules.get(each.rule)!.choice,
    );
    const source = shown && sourceOf(shown, id, evidence);
    if (source) return source;
  }
  return undefined;
}

/** Where this violation of the rule `id` comes from, if its step only handed a fault on. */
export async function replay(
  id: string,
  violation: Violation,
  evidence: Evidence,
): Promise<Source | undefined> {
  if (evidence.rules.get(id)!.isNeverHandedOn) return undefined;
  const { call, script, setting } = violation;
  if (!call) return script.at(-1)?.alongside && replayInTurn(id, violation, evidence);
  const methods = evidence.rules.get(call.call)!.handsOnTo ?? [];
  // A stub on the way hides whatever lies below it.
  const stubs = methods.filter((method) => setting.unusable.has(method));
  for (const lower of new Set([...stubs, ...methods])) {
    const source = await replayWith(lower, id, violation, evidence);
    if (source) return source;
  }
  return undefined;
}
