import type { Assignment } from '@x/atm/contract';
import type { Choices, Mutant } from '@x/atm/mutants';
import type { GraderErrorCode } from '../process/error.js';

/** One test of a suite. */
export interface TestResult {
  name: string;
  /**
   * - `fair`: passes on every correct variant that was tried
   * - `unfair`: passes on some of them; see `assumes`
   * - `wrong`: passes on none
   * - `outside`: uses something outside the interfaces
   * - `broken`: does not compile
   * - `unstable`: passes only now and then
   * - `skipped`: is switched off
   */
  status: 'fair' | 'unfair' | 'wrong' | 'outside' | 'broken' | 'unstable' | 'skipped';
  /** Whether it passes on the variant that the suite fits best, and so was run on the mutants. */
  scored: boolean;
  /** How many faults it catches, its subtests' included. */
  catches: number;
  /** The allowed choices that it forbids, each as the end of "It assumes that…". */
  assumes: string[];
  /** Why it is not scored: how it fails, or what it uses. */
  reason?: string;
}

/** What a suite made of one mutant. */
export interface FaultResult extends Pick<Mutant, 'id' | 'method' | 'tier' | 'description'> {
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
  /** The assignment that it was scored by, if it was given one. */
  assignment?: Assignment;
  /** How many faults the suite catches. */
  caught: number;
  /** How many there are, in the edition and on the variant that it was scored on. */
  total: number;
  /** Why the suite could not be scored. It then has no tests, and catches nothing. */
  error?: { code: GraderErrorCode; message: string };
  edition: 1 | 2;
  /** The correct variant that the suite fits best. */
  choices: Choices;
  /** By the interface method at fault. */
  methods: { method: string; caught: number; total: number }[];
  faults: FaultResult[];
  tests: TestResult[];
  /** What else a teacher should know. */
  notes: string[];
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
