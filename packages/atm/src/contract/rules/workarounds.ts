// How to go on judging the other rules, once a rule that they all rest on has been violated.

import { findPinWay, findWayPastCheck, hasOneBalance, hasOwnPurse } from '../run/probes.js';
import { isBreakdown } from '../run/violation.js';
import type { Workaround } from './definition.js';

export const withoutBalances: Workaround = ({ rule }) => ({ unreadableBalances: rule });

export const withOneBalance: Workaround = async (_violation, setting) => ({
  sharesBalance: (await hasOneBalance(setting)) ?? false,
});

export const withAnotherPin: Workaround = async (violation, setting) => {
  const way = isBreakdown(violation) ? undefined : await findPinWay(setting);
  return way ?? { pinSource: { by: 'nothing', cause: violation.rule } };
};

/** A check that takes any PIN takes the new one too, whatever a change has done. */
export const withCheckTried: Workaround = async (violation, setting) => ({
  unreadablePins: setting.unreadablePins ?? false,
  ...(!isBreakdown(violation) && (await findWayPastCheck(setting))),
});

export const withFewerStrikes: Workaround = ({ before, call }, { trustedStrikes }) => ({
  trustedStrikes: Math.min(trustedStrikes, before.card.get(call!.card)!.strikes - 1),
});

export const withOwnPurse: Workaround = async (violation, setting) => ({
  hasOwnPurse: !isBreakdown(violation) && (await hasOwnPurse(setting)),
});
