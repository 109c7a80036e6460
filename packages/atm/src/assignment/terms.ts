import { LIMITS } from '../limits.js';
import type { Assignment } from './assignment.js';
import type { Choices } from './choices.js';

/** What an assignment demands, with the defaults filled in. */
export interface Terms {
  pinLength: number;
  /** The PIN of a new card. */
  defaultPin: string;
  /** In złoty; 0 if there is none. */
  overdraft: number;
  /** In złoty; `Infinity` if there is no limit. */
  maxWithdrawal: number;
  /** Given if cards must lock, whether by `lockAfter` or by the choice `after-three`. */
  lockAfter: number | undefined;
  /** The settled choices. `lockAfter` settles `lock` as `after-three`, whatever its number. */
  choices: Partial<Choices>;
  off: readonly string[];
  weights: Readonly<Record<string, number>>;
  testShare: number;
  testTarget: number;
  extraPublic: number;
}

/** The wrong PINs that lock a card under the choice `after-three`. */
export const USUAL_LOCK = 3;

/** The terms of an assignment that has been validated. */
export function termsOf(assignment: Assignment = { version: 1 }): Terms {
  const { pinLength = LIMITS.pinLength, choices = {} } = assignment;
  const lockAfter =
    assignment.lockAfter ?? (choices.lock === 'after-three' ? USUAL_LOCK : undefined);
  return {
    pinLength,
    defaultPin: '0'.repeat(pinLength),
    overdraft: assignment.overdraft ?? 0,
    maxWithdrawal: assignment.maxWithdrawal ?? Infinity,
    lockAfter,
    choices: lockAfter === undefined ? choices : { ...choices, lock: 'after-three' },
    off: assignment.off ?? [],
    weights: assignment.weights ?? {},
    testShare: assignment.testShare ?? 0,
    testTarget: assignment.testTarget ?? 0.8,
    extraPublic: assignment.extraPublic ?? 0,
  };
}
