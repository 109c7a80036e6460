import type { Assignment } from '../assignment/assignment.js';
import type { Choices } from '../assignment/choices.js';
import type { Layer, MethodId } from './methods.js';

export type { Layer };

/** Goes up whenever the cases of a seed, the blame or the mark change. */
export const CONTRACT_VERSION = 5;

/** `core` decides the verdict. `edge` is hardening, and counts only in a strict run. An edge rule that the
 * assignment weighs by its full id is `core`. */
export type Tier = 'core' | 'edge';

/** One demand of the contract. */
export interface Rule {
  /** Stable, such as `account.withdraw.overdraft`. */
  id: string;
  tier: Tier;
  layer: Layer;
  /** The demand, in one sentence. */
  description: string;
  /** The method that it is about. Missing on a rule about a whole class. */
  method?: MethodId;
  /** Its case, such as `overdraft` or `create`. Missing on a method's most basic rule. */
  kind?: string;
  /** The choice that the assignment settled, if the rule comes from one. */
  choice?: keyof Choices;
  /** The name of the teacher's test, if the rule is one. */
  test?: string;
}

/** The fewest calls found that break a rule. */
export interface Counterexample {
  /** The calls, a line each. The last is the one that went wrong. */
  code: string;
  /** What the last call should have given. */
  expected: string;
  /** What it gave. This may hold text from the implementation, such as an error's message. */
  actual: string;
  /** What `expected` says, where it is words and not a value. */
  expectedCode?:
    'refusal' | 'exception' | 'no-exception' | 'answer' | 'object' | 'number' | 'boolean';
  /** The values that `expected` lists, where overlapping calls may end in several ways. */
  oneOf?: string[];
  /** What `actual` says, where it is words and not a value. */
  actualCode?: 'threw' | 'broke-down' | 'object';
  /** What was thrown, or the message of a hang or a crash. */
  detail?: string;
}

/**
 * What a fault does, which decides its cost.
 *
 * - `useless`: the method does nothing, always throws or hangs.
 * - `access`: it lets the wrong person in.
 * - `money`: it makes or loses money.
 * - `breakdown`: it hangs or crashes on some input.
 * - `state`: it leaves a wrong PIN or link.
 * - `refusal`: it refuses what it must do.
 * - `answer`: only the return value is wrong.
 * - `choice`: it takes another option than the assignment settled.
 * - `edge`: it breaks an edge rule.
 * - `test`: it fails a test of the teacher's.
 */
export type Harm =
  | 'useless'
  | 'access'
  | 'money'
  | 'breakdown'
  | 'state'
  | 'refusal'
  | 'answer'
  | 'choice'
  | 'edge'
  | 'test';

/**
 * Why a rule neither passed nor failed.
 *
 * - `blocked`: it cannot be judged until `cause` passes.
 * - `incomplete`: it held where it was tried, but `cause` kept some of its cases from that.
 * - `inherited`: its calls go wrong because `cause` fails.
 * - `off`, `needs-off`: the assignment turns it off, or turns off the `cause` that it rests on.
 * - `not-run`: the code for it could not be run.
 * - The others name what this implementation does not have.
 */
export type ReasonCode =
  | 'blocked'
  | 'incomplete'
  | 'inherited'
  | 'off'
  | 'needs-off'
  | 'not-run'
  | 'second-edition-only'
  | 'first-edition-only'
  | 'no-string-identity'
  | 'no-login-demanded'
  | 'no-overlap';

/** How a rule fared. */
export interface RuleResult extends Rule {
  /**
   * - `passed`: it held.
   * - `failed`: it has a fault of its own, which the mark is charged for.
   * - `inherited`: its calls go wrong because of `cause`. It costs nothing more.
   * - `skipped`: it could not be tried in full, because of `cause`. It costs nothing more.
   * - `not-applicable`: it does not concern this implementation, and blocks nothing.
   */
  status: 'passed' | 'failed' | 'inherited' | 'skipped' | 'not-applicable';
  /** On a failed rule, unless it is a teacher's test. */
  counterexample?: Counterexample;
  /** On a failed rule. */
  harm?: Harm;
  /** On a teacher's test that did not pass: its own message. */
  message?: string;
  /** On a rule that is inherited or skipped: the id of the failed rule behind that. */
  cause?: string;
  /** On a rule that neither passed nor failed: why, in a sentence. */
  reason?: string;
  /** The same, for programs. */
  reasonCode?: ReasonCode;
}

/** What one fault took from the mark. */
export interface Deduction {
  /** The id of the failed rule. */
  rule: string;
  harm: Harm;
  /** A part of the full mark of 1. */
  cost: number;
  /** The method at fault, if the rule is about one, then those that the fault keeps from working. */
  operations: MethodId[];
}

/** The outcome of a run. It is plain data. */
export interface ContractReport {
  /** Whether every rule that counts passed. */
  passed: boolean;
  /** Gives the same run again, under the same version of the contract. */
  seed: number;
  /** Whether edge rules counted. */
  strict: boolean;
  /** Every rule, in the order of `rulesOf(assignment)`. */
  rules: RuleResult[];
  /** The {@link CONTRACT_VERSION} that judged. */
  contractVersion: number;
  /** From 0 to 1. A pass is 1. */
  mark: number;
  /** Where the rest of the mark went, the dearest first. The costs sum to 1 − `mark`. */
  deductions: Deduction[];
  /** The assignment that it was judged by, if one was given. */
  assignment?: Assignment;
}

/** How counterexamples are written. It is read when the run ends. */
export interface Notation {
  /** JavaScript by default. */
  language?: 'javascript' | 'java' | 'python';
  /** In JavaScript, `createAccount()` for `new Account()`. By default, as the implementation is given. */
  factories?: boolean;
  /** In JavaScript, `await` before each call. By default, if any call returned a promise. */
  awaits?: boolean;
  /** The names of the classes, where they are not `Account`, `CreditCard` and `Atm`. */
  classNames?: Partial<Record<Layer, string>>;
  /** In Java, the types of the variables, where they are not `IAccount`, `ICreditCard` and `IAtm`. */
  typeNames?: Partial<Record<Layer, string>>;
  /** The names of the methods, where they are not spelled as the language's interfaces have them. */
  methodNames?: Partial<Record<MethodId, string>>;
}

/** The options of a run. */
export interface ContractOptions {
  /** Chooses the random cases: a whole number from 0 to 2^32 − 1, by default 1. */
  seed?: number;
  /** Lets edge rules decide the verdict too. */
  strict?: boolean;
  /** How counterexamples are written. */
  notation?: Notation;
  /** A teacher's own terms, such as six-digit PINs. */
  assignment?: Assignment;
  /** Awaited after each case, when no object made so far will be used again. */
  teardown?: () => unknown;
}
