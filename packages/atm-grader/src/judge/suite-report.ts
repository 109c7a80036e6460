import type { Assignment } from '@x/atm/contract';
import type { Choices, Mutant } from '@x/atm/mutants';
import type { GraderErrorCode } from '../process/error.js';
import type { Wall } from '../process/walls.js';

/** What an unfair test takes for granted: one of some options, or the class of a refusal's exception. */
export type Assumption =
  | { kind: 'choice'; anyOf: [choice: string, option: string][] }
  | { kind: 'exception'; name?: string };

/** One test of a suite. */
export interface TestResult {
  name: string;
  /**
   * - `fair`: passes on every correct variant that was tried
   * - `unfair`: passes on some of them; see `assumes`
   * - `wrong`: passes on none
   * - `outside`: uses something outside the interfaces
   * - `broken`: does not compile
   * - `unstable`: does not always end the same way on the same implementation
   * - `skipped`: is switched off
   */
  status: 'fair' | 'unfair' | 'wrong' | 'outside' | 'broken' | 'unstable' | 'skipped';
  /** Whether it passes on the variant that the suite fits best, and so was run on the mutants. */
  scored: boolean;
  /** How many faults it catches, its subtests' included. */
  catches: number;
  /** The allowed choices that it forbids, each as the end of "It assumes that…". */
  assumes: string[];
  /** The same as data, in the same order. */
  assumptions: Assumption[];
  /** Why it is not scored: how it fails, or what it uses. */
  reason?: string;
  /** Stands for a `reason` in the grader's own words. Others quote the test or the compiler. */
  reasonCode?: 'threw' | 'stopped' | 'mock' | 'own-implementation' | 'reflection';
}

/** What a suite made of one mutant. */
export interface FaultResult extends Pick<Mutant, 'id' | 'method' | 'tier' | 'description'> {
  /** Whether it bears on the suite's mark: the rule that it breaks counts in the assignment. */
  counts: boolean;
  /** `crashed` means that no assertion failed, but a test threw, hung or exited. It is no catch. */
  status: 'caught' | 'crashed' | 'missed';
  /** The first test that caught it, or crashed. */
  test?: string;
}

/** The score of a suite of tests. It is plain data. */
export interface SuiteReport {
  version: 2;
  name: string;
  seed: number;
  /** Whether faults against edge rules count. */
  strict: boolean;
  /** The assignment that it was scored by, if it was given one. */
  assignment?: Assignment;
  /**
   * From 0 to 1: the mean over the methods of the share caught of the faults that count, divided
   * by the assignment's `testTarget`. A report stored before tests had marks has none.
   */
  mark?: number;
  /** The methods for which no fault that counts is caught. */
  untested: string[];
  /** How many faults the suite catches, whether they count or not. */
  caught: number;
  /** How many there are, in the edition and on the variant that it was scored on. */
  total: number;
  /** Why the suite could not be scored. It then has no tests, and catches nothing. */
  error?: { code: GraderErrorCode; message: string; place?: string };
  /** What the tests are written in, if they were run. Reports of version 1 do not say. */
  language?: 'java' | 'javascript';
  edition: 1 | 2;
  /** The correct variant that the suite fits best. */
  choices: Choices;
  /** By the interface method at fault. */
  methods: { method: string; caught: number; total: number }[];
  faults: FaultResult[];
  tests: TestResult[];
  /** The files whose tests could not all be run, each with a reason as a test has one. */
  leftOut: { file: string; reason: string; reasonCode?: TestResult['reasonCode'] }[];
  /** What else a teacher should know. */
  notes: string[];
  /** What stood between the tests and the machine. */
  walls: Wall[];
}

/** One student's tests, run on one student's implementation. */
export interface CrossRun {
  /** The name of the submission whose tests were run. */
  tests: string;
  /** The name of the submission that they were run on. */
  implementation: string;
  /** How many tests were run: the fair and the unfair. */
  total: number;
  /** A fair test that fails has found a fault. An unfair one may have met another allowed choice. */
  failures: { test: string; fair: boolean; reason: string }[];
}
