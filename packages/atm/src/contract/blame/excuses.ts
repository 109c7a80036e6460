import { METHODS, takes } from '../methods.js';
import type { Violation } from '../run/violation.js';
import type { Evidence, Excuse } from './evidence.js';
import { excuseFromBelow } from './lower-layer.js';

/** The failed rule of independence that would show in this violation, if there is one. */
function sharedState({ before, call, setting }: Violation, { violations }: Evidence) {
  const isOnMoney = call !== undefined && !takes(call.call, 'pin');
  const layer = call && METHODS[call.call].layer;
  // Where all accounts have one balance, the oracle allows for it.
  if (violations.has('account.independent') && !setting.sharesBalance) {
    if (isOnMoney && before.account.size > 1) return 'account.independent';
  }
  if (violations.has('card.independent') && layer !== 'account') {
    // A shared account outlives its script, but a shared PIN is put back.
    if (setting.sharesPin ? !isOnMoney && before.card.size > 1 : isOnMoney)
      return 'card.independent';
  }
  if (violations.has('atm.independent') && layer === 'atm') {
    if (before.card.size > 1 || before.atm.size > 1) return 'atm.independent';
  }
  return undefined;
}

/** The fault found earlier that accounts for this violation of the rule `id`, if one does. */
export async function excuseFor(
  id: string,
  violation: Violation,
  evidence: Evidence,
): Promise<Excuse | undefined> {
  const shared = sharedState(violation, evidence);
  if (shared && shared !== id) return { cause: shared, isHandedOn: false };
  const fromBelow = await excuseFromBelow(id, violation, evidence);
  if (fromBelow || violation.rule === id || !violation.call) return fromBelow;
  // A long run has found new inputs for a fault that the method is known to have.
  const cause = evidence.brokenRuleOf(violation.call.call, id);
  return cause === undefined ? undefined : { cause, isHandedOn: false };
}
