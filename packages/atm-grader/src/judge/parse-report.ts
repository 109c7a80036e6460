import * as v from 'valibot';
import { GraderError, messageOf } from '../process/error.js';
import { refuseSurplus } from './arguments.js';
import { REPORT_VERSION, summarize } from './report.js';
import type { ClassReport, Report, SubmissionReport } from './report.js';
import { migrateSuite, type SuiteReportV1 } from './suite-migration.js';
import type { SuiteReport } from './suite-report.js';

// What a version lacks has its default here. Fields that are not named are kept as they are.
const version = v.pipe(
  v.picklist([1, REPORT_VERSION]),
  v.transform(() => REPORT_VERSION),
);
const texts = v.optional(v.array(v.string()), () => []);
const contractVersion = v.optional(v.number(), 1);
const Score = v.object({ passed: v.number(), total: v.number() });

const Rule = v.pipe(
  v.looseObject({
    id: v.string(),
    tier: v.picklist(['core', 'edge']),
    description: v.string(),
    status: v.picklist(['passed', 'failed', 'inherited', 'skipped', 'not-applicable']),
  }),
  v.transform((rule) =>
    rule.reasonCode === 'inherited' ? { ...rule, status: 'inherited' } : rule,
  ),
);

const StoredSuite = v.looseObject({
  version: v.picklist([1, REPORT_VERSION]),
  name: v.string(),
  caught: v.number(),
  total: v.number(),
  methods: v.array(v.looseObject({ method: v.string() })),
  faults: v.array(v.looseObject({ id: v.string() })),
  tests: v.array(v.looseObject({ name: v.string(), assumes: texts })),
  notes: texts,
});
const Suite = v.pipe(
  StoredSuite,
  v.transform((suite) => migrateSuite(suite as unknown as SuiteReportV1 | SuiteReport)),
);

const Submission = v.looseObject({
  version,
  name: v.string(),
  verdict: v.picklist(['passed', 'failed', 'not-judged']),
  mark: v.optional(v.number()),
  points: v.optional(v.number()),
  maxPoints: v.optional(v.number(), 100),
  core: Score,
  edge: Score,
  contractVersion,
  deductions: v.optional(v.array(v.looseObject({ rule: v.string(), cost: v.number() })), () => []),
  extraPublicCost: v.optional(v.number(), 0),
  extraMethods: texts,
  extraFields: texts,
  changedSignatures: texts,
  notation: v.optional(v.looseObject({}), () => ({})),
  walls: texts,
  notes: texts,
  rules: v.array(Rule),
  tests: v.optional(Suite),
});

const Class = v.looseObject({
  version,
  contractVersion,
  layout: v.optional(v.string(), 'plain'),
  submissions: v.pipe(v.array(Submission), v.nonEmpty('it must not be empty')),
  faults: v.array(v.looseObject({ id: v.string(), count: v.number() })),
  ignored: texts,
});

const notAReport = (why: string) => new GraderError('invalid-argument', `not a report: ${why}`);

/**
 * Opens a stored report of any version, in today's shape. One from before there were marks gets none.
 * @param json what `--json` printed, as text or parsed
 * @throws GraderError `unsupported-version` for a later release's report, or `invalid-argument`
 */
export function parseReport(json: unknown): Report {
  refuseSurplus('parseReport', 1, arguments.length);
  const stored = typeof json === 'string' ? parseJson(json) : json;
  if (!v.is(v.looseObject({ version: v.number() }), stored)) throw notAReport('it has no version');
  if (stored.version > REPORT_VERSION) {
    throw new GraderError(
      'unsupported-version',
      `the report is of version ${stored.version}, and this release reads up to ${REPORT_VERSION}`,
    );
  }
  const schema = 'submissions' in stored ? Class : 'caught' in stored ? Suite : Submission;
  const { success, output, issues } = v.safeParse(schema, stored, { abortEarly: true });
  if (!success) throw notAReport(`${v.getDotPath(issues[0])}: ${issues[0].message}`);
  return output as unknown as Report;
}

function parseJson(text: string): unknown {
  try {
    // trim() takes a byte order mark too.
    return JSON.parse(text.trim());
  } catch (error) {
    throw notAReport(messageOf(error));
  }
}

function refuseKind(report: Report, wanted: string): never {
  const kind =
    'submissions' in report ? 'a class' : 'caught' in report ? 'a suite of tests' : 'a submission';
  throw new GraderError('invalid-argument', `this takes the report of ${wanted}, not ${kind}`);
}

/** A caller's report of a class, or of one submission as a class of one. */
export function asClass(given: Report): ClassReport {
  const report = parseReport(given);
  if ('caught' in report) refuseKind(report, 'a class or a submission');
  return 'submissions' in report ? report : summarize([report], 'plain', []);
}

/** A caller's report of one submission. */
export function asSubmission(given: Report): SubmissionReport {
  const report = parseReport(given);
  return 'verdict' in report ? report : refuseKind(report, 'one submission');
}

/** A caller's report of a suite of tests. */
export function asSuite(given: Report): SuiteReport {
  const report = parseReport(given);
  return 'caught' in report ? report : refuseKind(report, 'a suite of tests');
}
