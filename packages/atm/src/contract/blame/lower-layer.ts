// A card is built on its account and an ATM on its card, so a fault below shows in the calls above
// it. Students cast to their own classes, so no correct account or card can be put underneath.
// Instead the script is run again with the lower method in the place of the call that went wrong.
// If that goes wrong in the same way, the call only handed the fault on.

import { type MethodId, METHODS, takes } from '../methods.js';
import { ownAccount } from '../oracle/state.js';
import { isNear } from '../run/look.js';
import { runScript } from '../run/run-script.js';
import { isBreakdown, type Violation } from '../run/violation.js';
import type { Call, Step } from '../script.js';
import type { Evidence, Excuse } from './evidence.js';

/** The methods that each is likely to call, the lowest first. */
const BUILT_ON: Partial<Record<MethodId, readonly MethodId[]>> = {
  'card.deposit': ['account.deposit'],
  'card.withdraw': ['account.withdraw'],
  'card.pin-change': ['card.pin-check'],
  'atm.login': ['card.pin-check'],
  'atm.pin-change': ['card.pin-check', 'card.pin-change'],
  'atm.deposit': ['account.deposit', 'card.deposit'],
  'atm.withdraw': ['account.withdraw', 'card.withdraw'],
  'atm.transfer': ['account.withdraw', 'card.withdraw', 'account.deposit'],
};

/** The account that the lower method would work on. */
function accountFor(lower: MethodId, call: Call, { before }: Violation): number | undefined {
  const isPayment = call.call === 'atm.transfer' && lower === 'account.deposit';
  return isPayment ? (call.account ?? undefined) : ownAccount(before, call);
}

function isUntouched({ before, balances }: Violation, account: number | undefined): boolean {
  const grosze = account === undefined ? undefined : balances?.get(account);
  return grosze === undefined || isNear(grosze, before.account.get(account!)!.grosze);
}

function goesWrongAlike(upper: Violation, lower: Violation, account: number | undefined): boolean {
  if (isBreakdown(upper) || isBreakdown(lower)) return isBreakdown(upper) && isBreakdown(lower);
  if (upper.demand!.mustRefuse !== lower.demand!.mustRefuse) return false;
  const method = lower.call!.call;
  if (!takes(method, 'amount') || account === undefined) return true;
  if (!lower.balances || !upper.balances) return false;
  // A wrong sum from an account can mislead an answer. Only a card's false can stop a transfer halfway.
  const isOnlySum = METHODS[method].layer === 'account' && lower.harm === 'answer';
  if (isOnlySum && upper.harm !== 'answer') return false;
  // Where both halves of a transfer are in one balance, neither can be compared.
  const { call, setting } = upper;
  if (
    call!.call === 'atm.transfer' &&
    (setting.sharesBalance || call!.account === ownAccount(upper.before, call!))
  )
    return true;
  const [seen, seenBelow] = [upper.balances.get(account)!, lower.balances.get(account)!];
  // A careful caller notices that the lower method went wrong, undoes it and refuses.
  return Object.is(seen, seenBelow) || isNear(seen, seenBelow) || upper.harm === 'refusal';
}

async function excuseBy(
  lower: MethodId,
  id: string,
  violation: Violation,
  evidence: Evidence,
): Promise<Excuse | undefined> {
  const { script, setting } = violation;
  const call = violation.call!;
  const account = takes(lower, 'amount') ? accountFor(lower, call, violation) : undefined;
  if (METHODS[lower].layer === 'account' && account === undefined) return undefined;
  const stub = setting.unusable.get(lower);
  if (stub && !violation.demand!.mustRefuse) {
    return isUntouched(violation, account) ? { cause: stub, isHandedOn: false } : undefined;
  }
  const brokenRule = evidence.brokenRuleOf(lower, id);
  if (!brokenRule) return undefined;

  const instead: Step = { ...call, call: lower, account: account ?? 0, withoutLogin: false };
  const { violations, obstacle } = await runScript(script.with(-1, instead), {
    ...setting,
    unusable: new Map(),
  });
  if (obstacle && setting.brokenDown.has(obstacle) && evidence.mayExcuse(obstacle, id)) {
    if (isBreakdown(violation)) return { cause: obstacle, isHandedOn: false };
  }
  const alike = violations.find(
    (below) =>
      below.script.length === script.length &&
      below.call?.call === lower &&
      evidence.mayExcuse(below.rule, id) &&
      goesWrongAlike(violation, below, account),
  );
  if (!alike) return undefined;
  const cause = alike.rule !== id && evidence.isBroken(alike.rule) ? alike.rule : brokenRule;
  return { cause, isHandedOn: !isBreakdown(violation) };
}

/** The known fault of a lower method that accounts for this violation of the rule `id`, if any. */
export async function excuseFromBelow(
  id: string,
  violation: Violation,
  evidence: Evidence,
): Promise<Excuse | undefined> {
  if (!violation.call || evidence.rules.get(id)!.kind === 'types') return undefined;
  for (const lower of BUILT_ON[violation.call.call] ?? []) {
    const excuse = await excuseBy(lower, id, violation, evidence);
    if (excuse) return excuse;
  }
  return undefined;
}
