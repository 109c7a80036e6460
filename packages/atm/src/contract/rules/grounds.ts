// The ways in which one rule can rest on another.

import { isHarmless } from '../harm.js';
import { concernsMoney, type Layer, type MethodId, METHODS, takes } from '../methods.js';
import { isEveryday } from '../oracle/money.js';
import { shows } from '../run/look.js';
import { valueOf } from '../run/objects.js';
import type { Violation } from '../run/violation.js';
import type { Ground, Sighting } from './definition.js';

/** Within a class, a fault that moves no money cannot explain one that does. Nothing explains a stub. */
function isGraveEnough(own: Sighting, cause: Sighting): boolean {
  if (own.harm === 'useless' || cause.violation.handedOnFrom) return false;
  const isLighter = isHarmless(cause.harm) && !isHarmless(own.harm);
  const isMinor = own.harm === 'edge' || own.harm === 'choice';
  return !isLighter || isMinor || cause.rule.layer !== own.rule.layer;
}

/** A rule whose fault would show here too: in any violation, or in those that `picks` takes. */
export const showsHere = (
  rule: string,
  picks: (own: Violation, cause: Violation) => boolean = () => true,
): Ground => ({
  rule,
  explains: (own, cause) => isGraveEnough(own, cause) && picks(own.violation, cause.violation),
});

/** A rule on odd amounts, whose fault shows here only in a call with such an amount. */
export const withOddAmount = (rule: string): Ground =>
  showsHere(rule, ({ call }) => !isEveryday(call!.amount));

/** A rule that is only judged first, so that its fault is known and can be gone round. */
export const first = (rule: string): Ground => ({ rule });

/** A rule whose fault can hide one here, or cancel it out. A plain refusal does neither. */
export const seenThrough = (rule: string): Ground => ({
  rule,
  hides: ({ harm }) => harm !== 'refusal',
});

/** A card's PIN is seen only by asking whether it is valid. */
export const truePinCheck = seenThrough('card.pin-check.wrong');

/** The basic rule of a method that is called here. */
export const callsTo = (method: MethodId): Ground => ({
  rule: method,
  explains(own, cause) {
    const { call, demand, harm } = own.violation;
    if (call?.call !== method || !isGraveEnough(own, cause)) return false;
    if (cause.harm === 'useless') return true;
    // A method that books wrongly may still check rightly, so a missing check is a fault of its own.
    return demand!.mustRefuse
      ? harm === 'answer' && cause.violation.harm === 'answer'
      : !own.rule.choice;
  },
});

/** The basic rules of a class. */
export const callsToAll = (layer: Layer): Ground[] =>
  (Object.keys(METHODS) as MethodId[]).filter((id) => METHODS[id].layer === layer).map(callsTo);

const saysTrue = ({ harm, lines }: Violation) =>
  harm === 'answer' && valueOf(lines.at(-1)!.reply) === true;

/** Another rule of the same method. One that always says true is wrong at each kind of refusal. */
export const sameAnswer = (rule: string): Ground =>
  showsHere(rule, (own, cause) => saysTrue(own) && saysTrue(cause));

/** A rule of any method. A long run finds new inputs for a fault that a method is known to have. */
export const sameMethod = (rule: string): Ground => ({
  rule,
  explains: ({ violation: { call } }, cause) =>
    call !== undefined && [cause.rule.method, cause.violation.call?.call].includes(call.call),
});

const isOnMoney = ({ call }: Violation) => call !== undefined && !takes(call.call, 'pin');
const layerOf = ({ call }: Violation) => call && METHODS[call.call].layer;

/** Where all accounts have one balance the oracle allows for it, but not for any other mix-up. */
export const ownBalances: Ground = {
  rule: 'account.independent',
  explains: ({ violation }) =>
    !violation.setting.sharesBalance && isOnMoney(violation) && violation.before.account.size > 1,
};

/** What any call seemed to do with money was read from the balance. */
export const readableBalances: Ground = {
  rule: 'account.balance',
  explains: ({ violation: { call } }) => call !== undefined && concernsMoney(call.call),
};

/** A call is not at fault for a reading that fails, or differs from the right sum that it returned. */
export const exactBalances: Ground = {
  rule: 'account.balance.any-amount',
  explains({ violation: { lines, expected, harm } }) {
    if (lines.at(-1)?.method !== 'account.balance') return false;
    const { reply } = lines.findLast(({ isLook }) => !isLook)!;
    const { value } = expected as { value?: unknown };
    return typeof value === 'number' ? shows(valueOf(reply), value * 100) : harm !== 'answer';
  },
};

/** A shared account outlives its script, but a shared PIN is put back. */
export const ownCards: Ground = {
  rule: 'card.independent',
  explains({ violation }) {
    if (layerOf(violation) === 'account') return false;
    if (!violation.setting.sharesPin) return isOnMoney(violation);
    return !isOnMoney(violation) && violation.before.card.size > 1;
  },
};

export const ownSessions: Ground = {
  rule: 'atm.independent',
  explains: ({ violation }, cause) =>
    layerOf(violation) === 'atm' &&
    (isOnMoney(cause.violation) || !isOnMoney(violation)) &&
    (violation.before.card.size > 1 || violation.before.atm.size > 1),
};

/** A card whose deposits and withdrawals both miss the account has one fault, in its link. */
export const workingLink: Ground = {
  rule: 'card.deposit',
  explains({ violation }, cause) {
    if (violation.setting.hasOwnPurse) return true;
    const isRefused = cause.harm === 'useless' && cause.violation.harm === 'refusal';
    return isRefused && (violation.harm === 'refusal' || !takes(violation.call!.call, 'amount'));
  },
};

/** A card that could not be given a PIN may refuse everything. */
export const initialisedCard: Ground = {
  rule: 'card.init',
  explains: ({ violation }) =>
    violation.setting.pinSource.by === 'nothing' && violation.harm === 'refusal',
};
