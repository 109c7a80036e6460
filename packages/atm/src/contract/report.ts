/** `core` decides the verdict. `edge` is hardening, and counts only in a strict run. */
export type Tier = 'core' | 'edge';

/** The class that a rule is about. */
export type Layer = 'account' | 'card' | 'atm';

/** One demand of the contract. */
export interface Rule {
  /** Stable, such as `account.withdraw.overdraft`. */
  id: string;
  tier: Tier;
  layer: Layer;
  /** The demand, in one sentence. */
  description: string;
}

/** The fewest calls found that break a rule. */
export interface Counterexample {
  /** The calls, a line each. The last is the one that went wrong. */
  code: string;
  /** What the last call should have given. */
  expected: string;
  /** What it gave. This may hold text from the implementation, such as an error's message. */
  actual: string;
}

/** How a rule fared. A skipped rule is never a pass; one that is not applicable blocks nothing. */
export interface RuleResult extends Rule {
  status: 'passed' | 'failed' | 'skipped' | 'not-applicable';
  /** On a failed rule. */
  counterexample?: Counterexample;
  /** On a skipped rule: the id of the failed rule that kept it from being judged. */
  cause?: string;
  /** On a rule that is skipped or not applicable: why, in a sentence. */
  reason?: string;
}

/** The outcome of a run. It is plain data. */
export interface ContractReport {
  /** Whether no rule that counts failed or was skipped. */
  passed: boolean;
  /** Gives the same run again. */
  seed: number;
  /** Whether edge rules counted. */
  strict: boolean;
  /** Every rule, in the order of `RULES`. */
  rules: RuleResult[];
}

/** How counterexamples are written. */
export interface Notation {
  /** JavaScript by default. */
  language?: 'javascript' | 'java' | 'python';
  /** In JavaScript, `createAccount()` for `new Account()`. By default, as the implementation is given. */
  factories?: boolean;
  /** In JavaScript, `await` before each call. By default, if any call returned a promise. */
  awaits?: boolean;
}

/** The options of a run. */
export interface ContractOptions {
  /** Chooses the random cases: a whole number from 0 to 2^32 − 1, by default 1. */
  seed?: number;
  /** Lets edge rules decide the verdict too. */
  strict?: boolean;
  /** How counterexamples are written. */
  notation?: Notation;
}
