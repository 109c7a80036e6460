import type { Terms } from '../../assignment/terms.js';
import type { MethodId } from '../methods.js';
import { givenPin, harmlessStrikes } from '../oracle/pins.js';
import type { Premises } from '../oracle/state.js';
import type { Harness } from './harness.js';

/** More would add nothing but calls, however late a card locks. */
const MOST_STRIKES = 2;

/** How a new card comes by `firstPin`. */
export type PinSource =
  | { by: 'default' | 'init' }
  | { by: 'change'; from: string | null | undefined }
  | { by: 'nothing'; cause: string };

/**
 * What a script is run on, and how it gets round the faults found so far. A violation keeps the
 * setting that it was found in, so that it can be shown again.
 */
export interface Setting extends Premises {
  harness: Harness;
  pinSource: PinSource;
  /** The rules whose calls are edge cases, which must not fail a core rule. */
  edgeRules: ReadonlySet<string>;
  /** Rules under which the implementation hung or crashed. Their calls are not made again. */
  brokenDown: Set<string>;
  /** Methods that were not seen to work at all, each with the rule that is the cause. */
  unusable: ReadonlyMap<MethodId, string>;
  /** Operations that were seen to work when the login before them could not be made. */
  servedWithoutLogin: Set<MethodId>;
  /** The failed rule that makes every reading of a balance worthless. */
  unreadableBalances?: string;
  /** Whether `isPinValid` is too broken to show a card's PIN. Missing until a fault raises the doubt. */
  unreadablePins?: boolean;
  /** Whether a new account was found to hold money. */
  opensWithMoney?: boolean;
  /** Whether all cards were found to have one PIN between them. */
  sharesPin?: boolean;
  /** Whether a card was found to keep its money to itself. */
  hasOwnPurse?: boolean;
}

/** The setting before any fault is known. */
export const firstSetting = (
  harness: Harness,
  terms: Terms,
  edgeRules: ReadonlySet<string>,
): Setting => ({
  harness,
  terms,
  firstPin: terms.defaultPin,
  pinSource: { by: 'default' },
  trustedStrikes: Math.min(MOST_STRIKES, harmlessStrikes(terms)),
  sharesBalance: false,
  edgeRules,
  brokenDown: new Set(),
  unusable: new Map(),
  servedWithoutLogin: new Set(),
});

export const inSecondEdition = (setting: Setting): Setting => ({
  ...setting,
  firstPin: givenPin(setting.terms),
  pinSource: { by: 'init' },
});
