import { concernsMoney, takes } from '../methods.js';
import type { Demand } from '../oracle/state.js';
import type { Call, Step } from '../script.js';
import type { ScriptRun } from './script-run.js';

/** The failed rule that keeps the step from being judged at all, if there is one. */
export function obstacleTo(run: ScriptRun, { call, card, beforeInit }: Step): string | undefined {
  const { pinSource, unreadableBalances } = run.setting;
  if (unreadableBalances && concernsMoney(call)) return unreadableBalances;
  if (takes(call, 'pin') && call !== 'card.init' && !beforeInit) {
    const { pin, refusedInit } = run.state.card.get(card)!;
    if (pin === undefined && !refusedInit) {
      return pinSource.by === 'nothing' ? pinSource.cause : 'card.default-pin';
    }
  }
  return undefined;
}

/** A method that rests on a stub cannot succeed, but can still show whether it refuses rightly. */
export function stubBehind(
  { setting }: ScriptRun,
  { call }: Call,
  demand: Demand,
): string | undefined {
  const cause = setting.unusable.get(call);
  return cause === call || demand.accepted.length > 0 ? cause : undefined;
}

/** The broken rule that a call among many others would only run into, if there is one. */
export function knownFault(
  { call, unwatched }: Call,
  { rule }: Demand,
  isBroken: (rule: string) => boolean,
): string | undefined {
  // Others need the money, and go on from whatever arrives. The logins of a session are its point.
  if (rule === 'account.deposit' || (call === 'atm.login' && unwatched)) return undefined;
  return [rule, call].find(isBroken);
}
