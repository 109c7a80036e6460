import type { Assignment } from '@x/atm/contract';
import * as v from 'valibot';
import { GraderError } from '../process/error.js';
import { LIMITS } from '../process/limits.js';
import { loadAssignment, type LoadedAssignment } from './assignment.js';
import type { SubmissionReport } from './report.js';

/** The options of a check. */
export interface CheckOptions {
  /** Chooses the random cases: a whole number from 0 to 2^32 − 1, by default 1. */
  seed?: number;
  /** Lets edge rules decide the verdict too. */
  strict?: boolean;
  /** The seconds that one call may take, by default 2. */
  timeout?: number;
  /** The path of an assignment file, or its content. By default, the usual assignment. */
  assignment?: string | Assignment;
  /** What a mark of 1 is worth: by default the assignment's `points`, or else 100. */
  points?: number;
  /** Libraries for Java code and tests: jars, or folders of them. By default, Debian's JUnit. */
  classpath?: string[];
}

/** The options of scoring a suite of tests. The seed stands in for the tests' own randomness. */
export type ScoreOptions = Omit<CheckOptions, 'strict'>;

/** The options of grading a class. */
export interface GradeOptions extends CheckOptions {
  /** Also scores each submission's tests. */
  tests?: boolean;
  /** Also runs everyone's tests on everyone's implementation. It implies `tests`. */
  cross?: boolean;
  /** How many submissions are judged at once, by default one for each processor. */
  jobs?: number;
  /** Called as each submission is graded, and again as its tests are run on the whole class. */
  onProgress?: (progress: {
    stage: 'grade' | 'cross';
    done: number;
    total: number;
    report: SubmissionReport;
  }) => void;
}

/** {@link CheckOptions}, checked and complete. */
export interface Settings extends Partial<LoadedAssignment> {
  seed: number;
  strict: boolean;
  timeout: number;
  points: number;
  classpath?: string[];
}

const DEFAULT_POINTS = 100;
const OLDEST_NODE = 20;

const whole = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const Options = v.object({
  seed: v.optional(whole(0, 2 ** 32 - 1), 1),
  strict: v.optional(v.boolean(), false),
  timeout: v.optional(v.pipe(v.number(), v.gtValue(0), v.maxValue(3600)), LIMITS.callSeconds),
  assignment: v.optional(
    v.union(
      [v.pipe(v.string(), v.nonEmpty()), v.custom<object>((value) => Object(value) === value)],
      'it must be a path or an object',
    ),
  ),
  points: v.optional(v.pipe(v.number(), v.gtValue(0), v.maxValue(1e6))),
  jobs: v.optional(whole(1, LIMITS.jobs)),
  tests: v.optional(v.boolean()),
  cross: v.optional(v.boolean()),
  classpath: v.optional(v.array(v.pipe(v.string(), v.nonEmpty()))),
  onProgress: v.optional(v.function()),
});

/** Checks the options, the assignment and the version of Node, and fills in the defaults. */
export function readOptions(options: GradeOptions): Settings & Omit<GradeOptions, 'assignment'> {
  if (parseInt(process.versions.node) < OLDEST_NODE) {
    throw new GraderError(
      'grader-failed',
      `the grader needs Node ${OLDEST_NODE} or later, and this is Node ${process.versions.node}`,
    );
  }
  const { assignment, points, ...rest } = parseArgument(Options, options, 'options');
  const loaded = assignment === undefined ? undefined : loadAssignment(assignment);
  return { ...rest, ...loaded, points: points ?? loaded?.assignment.points ?? DEFAULT_POINTS };
}

/** Checks a caller's value against a schema. */
export function parseArgument<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  name: string,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, value);
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new GraderError('invalid-argument', `${v.getDotPath(issue) ?? name}: ${issue.message}`);
}
