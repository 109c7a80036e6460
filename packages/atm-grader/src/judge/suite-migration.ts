import { CHOICES } from '@x/atm/mutants';
import { IN_ENGLISH } from './assumption.js';
import type { Assumption, FaultResult, SuiteReport, TestResult } from './suite-report.js';

type Added = 'version' | 'strict' | 'mark' | 'untested' | 'walls' | 'leftOut';

/** A suite's report as version 1 stored it. */
export interface SuiteReportV1 extends Omit<SuiteReport, Added | 'faults' | 'tests'> {
  version: 1;
  faults: Omit<FaultResult, 'counts'>[];
  tests: Omit<TestResult, 'assumptions'>[];
}

/** A stored suite's report in today's shape. One of version 1 had no mark, and gets none. */
export function migrateSuite(stored: SuiteReport | SuiteReportV1): SuiteReport {
  if (stored.version !== 1) return stored;
  return {
    ...stored,
    version: 2,
    strict: false,
    untested: stored.methods.filter(({ caught }) => caught === 0).map(({ method }) => method),
    walls: [],
    leftOut: [],
    // It made no difference between faults.
    faults: stored.faults.map((fault) => ({ ...fault, counts: true })),
    tests: stored.tests.map((test) => ({ ...test, assumptions: test.assumes.map(readAssumption) })),
  };
}

/** Version 1 kept only the English sentence. */
function readAssumption(sentence: string): Assumption {
  if (sentence === IN_ENGLISH.exception()) return { kind: 'exception' };
  const prefix = IN_ENGLISH.exception('');
  if (sentence.startsWith(prefix))
    return { kind: 'exception', name: sentence.slice(prefix.length) };
  const { login } = CHOICES;
  const phrases = {
    [IN_ENGLISH.needsLogin]: [login.required, login['each-call']],
    [IN_ENGLISH.lastingLogin]: [login.optional, login.required],
  }[sentence];
  const options = Object.entries(CHOICES).flatMap(([choice, each]) =>
    Object.keys(each).map((option): [string, string] => [choice, option]),
  );
  const anyOf = (phrases ?? sentence.split(IN_ENGLISH.or)).flatMap((phrase) =>
    options.filter((option) => IN_ENGLISH.option(...option) === phrase),
  );
  return { kind: 'choice', anyOf };
}
