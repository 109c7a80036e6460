import type { Model } from './oracle/model.js';
import type { Script } from './script.js';
import type { Line } from './stage.js';

/** What a call should have given: a value, or one of a few phrases. */
export type Expected =
  | { value: number | boolean }
  | 'a refusal'
  | 'success'
  | 'no exception'
  | 'an answer'
  | 'an object'
  | 'a number'
  | 'a boolean';

/** A broken rule, as one script showed it. */
export interface Fault {
  rule: string;
  expected: Expected;
  /** All that was done, up to and including the call that went wrong. */
  lines: readonly Line[];
  /** The steps up to and including the one at fault. */
  script: Script;
  /** The state before that step. */
  before: Model;
  isAsync: boolean;
}

/** Whether the implementation hung or crashed, which is too costly to provoke again. */
export const isBreakdown = (fault: Fault): boolean =>
  fault.lines.at(-1)!.outcome.ended === 'broke-down';
