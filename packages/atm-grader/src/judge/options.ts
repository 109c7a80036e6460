import type { Assignment } from '@x/atm/contract';
import * as v from 'valibot';
import { GraderError } from '../process/error.js';
import { LIMITS } from '../process/limits.js';
import type { Confinement } from '../process/walls.js';
import { parseOptions } from './arguments.js';
import { loadAssignment, type LoadedAssignment } from './assignment.js';
import type { SubmissionReport } from './report.js';

/** The options of a check. */
export interface CheckOptions extends Confinement {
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
export type ScoreOptions = Omit<CheckOptions, 'points'>;

/** The options of grading a class. */
export interface GradeOptions extends CheckOptions {
  /** Scores each submission's tests even if the assignment gives them no share of the mark. */
  tests?: boolean;
  /** Also runs everyone's tests on everyone's implementation. It implies `tests`. */
  cross?: boolean;
  /** How many submissions are judged at once, by default one for each processor. */
  jobs?: number;
  /** The path of a CSV file with the columns `student`, `points` and `comment`: the teacher's last word. */
  adjust?: string;
  /** The path of the sheet that `prepareUpload` is to fill in. It is checked before anyone is graded. */
  gradebook?: string;
  /** Which assignment of a Canvas gradebook: its title, its id, or the whole heading. */
  column?: string;
  /** Called with the students' names before anyone is graded. If it throws, nobody is. */
  onStart?: (names: string[]) => void;
  /** Called as each submission is graded, and again as its tests are run on the whole class. */
  onProgress?: (progress: {
    stage: 'grade' | 'cross';
    done: number;
    total: number;
    report: SubmissionReport;
  }) => void;
}

/** {@link CheckOptions}, checked and complete. */
export interface Settings extends Partial<LoadedAssignment>, Confinement {
  seed: number;
  strict: boolean;
  timeout: number;
  points: number;
  classpath?: string[];
}

const DEFAULT_POINTS = 100;
const OLDEST_NODE = 20;

const Text = v.pipe(v.string(), v.nonEmpty('it must not be empty'));
const whole = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

/** The schemas of {@link ScoreOptions}. */
export const SCORE_OPTIONS = {
  seed: v.optional(whole(0, 2 ** 32 - 1), 1),
  strict: v.optional(v.boolean(), false),
  timeout: v.optional(v.pipe(v.number(), v.gtValue(0), v.maxValue(3600)), LIMITS.callSeconds),
  assignment: v.optional(
    v.union(
      [Text, v.custom<object>((value) => Object(value) === value)],
      'it must be a path or an object',
    ),
  ),
  classpath: v.optional(v.array(Text)),
  trust: v.optional(v.boolean()),
  runAs: v.optional(Text),
};

/** The schemas of {@link CheckOptions}. */
export const CHECK_OPTIONS = {
  ...SCORE_OPTIONS,
  points: v.optional(v.pipe(v.number(), v.gtValue(0), v.maxValue(1e6))),
};

/** The schemas of {@link GradeOptions}. */
export const GRADE_OPTIONS = {
  ...CHECK_OPTIONS,
  jobs: v.optional(whole(1, LIMITS.jobs)),
  tests: v.optional(v.boolean()),
  cross: v.optional(v.boolean()),
  adjust: v.optional(Text),
  gradebook: v.optional(Text),
  column: v.optional(Text),
  onStart: v.optional(v.function()),
  onProgress: v.optional(v.function()),
};

/** Checks the options of a check, the assignment and the version of Node, and fills in the defaults. */
export function readOptions(options: CheckOptions): Settings {
  return settingsOf(parseOptions(CHECK_OPTIONS, options));
}

/** The same for options that `parseOptions` has checked. Any further ones are passed on. */
export function settingsOf<
  Parsed extends Omit<Settings, 'assignment' | 'points'> & {
    assignment?: string | object;
    points?: number;
  },
>({ assignment, points, ...rest }: Parsed) {
  if (parseInt(process.versions.node) < OLDEST_NODE) {
    throw new GraderError(
      'grader-failed',
      `the grader needs Node ${OLDEST_NODE} or later, and this is Node ${process.versions.node}`,
    );
  }
  const loaded: Partial<LoadedAssignment> =
    assignment === undefined ? {} : loadAssignment(assignment);
  return { ...rest, ...loaded, points: points ?? loaded.assignment?.points ?? DEFAULT_POINTS };
}
