import { concernsMoney, type MethodId } from '../methods.js';
import type { Setting } from '../run/setting.js';
import { isBreakdown } from '../run/violation.js';
import type { Evidence } from './evidence.js';
import { blockerOf } from './findings.js';
import { findPinWay, hasOneBalance, hasOwnPurse } from './probes.js';

type Workaround = (
  setting: Setting,
  evidence: Evidence,
  id: string,
) => Promise<Partial<Setting>> | Partial<Setting>;

const withoutBalances: Workaround = (_setting, evidence, id) => {
  // What the deposits and withdrawals so far seemed to do was read from the same balances.
  for (const [other, { call }] of evidence.violations) {
    if (other !== id && call && concernsMoney(call.call)) evidence.tracedTo.set(other, id);
  }
  return { unreadableBalances: id };
};

const withAnotherPin: Workaround = async (setting, evidence, id) => {
  const way = isBreakdown(evidence.violations.get(id)!) ? undefined : await findPinWay(setting);
  if (way?.unreadablePins) evidence.tracedTo.set(id, 'card.pin-check');
  return way ?? { pinSource: { by: 'nothing', cause: id } };
};

const withFewerStrikes: Workaround = ({ trustedStrikes }, { violations }, id) => {
  const { before, call } = violations.get(id)!;
  return { trustedStrikes: Math.min(trustedStrikes, before.card.get(call!.card)!.strikes - 1) };
};

/** How to go on judging the other rules, once one of these has been violated. */
const WORKAROUNDS: Record<string, Workaround> = {
  'account.empty': (setting, evidence, id) =>
    evidence.violations.get(id)!.harm === 'money'
      ? { opensWithMoney: true }
      : withoutBalances(setting, evidence, id),
  'account.independent': async (setting) => ({
    sharesBalance: (await hasOneBalance(setting)) ?? false,
  }),
  'account.balance': withoutBalances,
  'account.types': (setting, evidence, id) =>
    evidence.violations.get(id)!.harm === 'useless' ? withoutBalances(setting, evidence, id) : {},
  'card.default-pin': withAnotherPin,
  'card.init': withAnotherPin,
  'card.independent': (_setting, { violations }, id) => ({
    sharesPin: violations.get(id)!.harm !== 'money',
  }),
  'card.pin-check.retry': withFewerStrikes,
  'atm.login.retry': withFewerStrikes,
};

/** The setting in which to go on after the first violation of a rule. */
export async function workAround(
  id: string,
  setting: Setting,
  evidence: Evidence,
): Promise<Setting> {
  return { ...setting, ...(await WORKAROUNDS[id]?.(setting, evidence, id)) };
}

/** A card whose deposits and withdrawals both miss the account has one fault, in its link. */
async function traceToLink(setting: Setting, evidence: Evidence): Promise<void> {
  const methods = ['card.deposit', 'card.withdraw'] as const;
  const found = methods.map((method) => evidence.violations.get(method));
  if (methods.some((method) => evidence.active.has(method))) return;
  if (found.some((violation) => !violation || isBreakdown(violation))) return;
  if (await hasOwnPurse(setting)) methods.forEach((method) => evidence.active.add(method));
  else if (found.some((violation) => violation!.harm !== 'refusal')) return;
  evidence.tracedTo.set('card.withdraw', 'card.deposit').set('card.get-account', 'card.deposit');
}

/** The setting in which to go on once a method's basic rule has been run. */
export async function afterBasicRule(
  method: MethodId,
  setting: Setting,
  evidence: Evidence,
): Promise<Setting> {
  // Only the two together tell a card that has its own purse from one whose deposits are a stub.
  if (method === 'card.deposit') return setting;
  if (method === 'card.withdraw') await traceToLink(setting, evidence);
  const unusable = new Map(setting.unusable);
  for (const each of method === 'card.withdraw' ? (['card.deposit', method] as const) : [method]) {
    const cause = blockerOf(each, evidence);
    if (cause !== undefined) unusable.set(each, cause);
  }
  return { ...setting, unusable };
}
