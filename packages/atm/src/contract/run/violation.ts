import type { MethodId } from '../methods.js';
import type { State } from '../oracle/state.js';
import type { Counterexample, Harm } from '../report.js';
import type { Call, Script } from '../script.js';
import type { Line } from './objects.js';
import type { Setting } from './setting.js';

/** What a call should have given: a value, or one of a few phrases. */
export type Expected =
  | { value: number | boolean }
  | { oneOf: boolean[][] }
  | NonNullable<Counterexample['expectedCode']>;

/** A call that went against a rule, as one script showed it. */
export interface Violation {
  rule: string;
  expected: Expected;
  harm: Harm;
  /** All that was done, up to and including the line that went wrong. */
  lines: readonly Line[];
  /** The steps that were taken, up to and including the one at fault. */
  script: Script;
  /** The state before the call. */
  before: State;
  /** The call at fault. Missing if an object was wrong as soon as it was made. */
  call?: Call;
  /** What the oracle demanded of that call. */
  demand?: { rule: string; mustRefuse: boolean };
  /** The balances that were read after it, in grosze. */
  balances?: ReadonlyMap<number, number>;
  setting: Setting;
  /** The rule whose fault a replay showed the call to hand on. */
  handedOnFrom?: string;
}

/** What one script showed. */
export interface Observations {
  violations: Violation[];
  /** The rules under which a call was right. */
  upheld: Set<string>;
  /** The methods that did their work or at least changed something, as no stub does. */
  active: Set<MethodId>;
  /** Whether the ATM refused an operation for want of a login. */
  demandsLogin: boolean;
  /** The rules whose faults ended the script, or kept a step from being judged. */
  obstacles: Set<string>;
}

/** Ends a script whose objects can no longer be trusted, because of this rule's fault. */
export class Halt extends Error {
  constructor(readonly rule?: string) {
    super(rule);
  }
}

/** Whether the implementation hung or crashed, which is too costly to provoke again. */
export const isBreakdown = ({ lines }: Violation): boolean =>
  lines.at(-1)!.reply.ended === 'broke-down';
