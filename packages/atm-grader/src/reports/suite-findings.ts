import { termsOf } from '@x/atm/contract';
import type { FaultResult, SuiteReport, TestResult } from '../judge/suite-report.js';
import { countedOf, meanShare, tally } from '../judge/tests-mark.js';

/** A list in the report of a suite. Each item is a name, and what is said of it. */
export interface Section {
  title: string;
  items: { name: string; remarks: string[] }[];
}

/** The report with its methods spelt as the tests' author knows them: in Java, with a capital. */
export function asWritten(report: SuiteReport): SuiteReport {
  if (report.language !== 'java') return report;
  const spell = (method: string) => method.replace(/\.\w/, (start) => start.toUpperCase());
  return {
    ...report,
    untested: report.untested.map(spell),
    faults: report.faults.map((fault) => ({ ...fault, method: spell(fault.method) })),
  };
}

/** `Caught 71 of 104 faults (68%).` */
export function headline({ caught, total }: SuiteReport): string {
  return `Caught ${caught} of ${total} faults (${percentOf({ caught, total })}%).`;
}

/** The share that was caught. An assignment that turns every rule off leaves no faults. */
export function percentOf({ caught, total }: { caught: number; total: number }): number {
  return total === 0 ? 0 : Math.round((100 * caught) / total);
}

/** `68%`. It is rounded down, so that nothing short of all shows as 100%. */
export function percent(share: number): string {
  return `${Math.floor(share * 100 + 1e-9)}%`;
}

/** The mark for the tests and how it was made, if they have one, and the methods that they miss. */
export function describeTestsMark({ mark, faults, untested, assignment }: SuiteReport): string[] {
  const { caught, total } = tally(countedOf(faults));
  const [mean, target] = [meanShare(faults), termsOf(assignment).testTarget].map(percent);
  return [
    untested.length > 0 && `Nothing is caught in ${untested.join(', ')}.`,
    mark !== undefined &&
      `Mark for the tests: ${percent(mark)}. They catch ${caught} of the ${total} faults that count, ${mean!} in the mean over the methods, and ${target!} earns all.`,
  ].filter((sentence) => sentence !== false);
}

/** How many tests there are, and how many of them counted. */
export function describeTests({ tests }: SuiteReport): string {
  const scored = tests.filter((test) => test.scored).length;
  const unfair = namesOf(tests, 'unfair').length;
  const wrong = namesOf(tests, 'wrong').length;
  return `${scored} of ${tests.length} tests scored; ${unfair} unfair, ${wrong} wrong.`;
}

/** The names of the tests with this status. */
export function namesOf(tests: TestResult[], status: TestResult['status']): string[] {
  return tests.filter((test) => test.status === status).map(({ name }) => name);
}

/** Everything that there is to say about a suite, beside its numbers. No section is empty. */
export function sectionsOf({ faults, tests }: SuiteReport): Section[] {
  const byMethod = (status: FaultResult['status'], say: (fault: FaultResult) => string) =>
    toItems(
      faults.filter((fault) => fault.status === status).map((fault) => [fault.method, say(fault)]),
    );
  const describe = ({ description, counts }: FaultResult) =>
    counts ? description : `${description} (does not count)`;
  const withReasons = (...statuses: TestResult['status'][]) =>
    tests
      .filter(({ status }) => statuses.includes(status))
      .map(({ name, reason }) => ({ name, remarks: reason ? [reason] : [] }));
  const assumptions = tests.flatMap(({ name, assumes, scored }) =>
    assumes.map((assumption): [string, string] => [
      `Assumes that ${assumption}`,
      scored ? name : `${name} (left out)`,
    ]),
  );
  const idle = tests.filter(({ scored, catches }) => scored && catches === 0);

  return [
    { title: 'Missed faults', items: byMethod('missed', describe) },
    {
      title: 'Faults that only crashed a test, which is no catch',
      items: byMethod('crashed', (fault) => `${describe(fault)} [${fault.test!}]`),
    },
    {
      title: 'Unfair tests, which fail on some correct implementation',
      items: toItems(assumptions),
    },
    {
      title: 'Wrong tests, which fail on every correct implementation',
      items: withReasons('wrong'),
    },
    {
      title: 'Tests that use something outside the interfaces',
      items: toItems(
        withReasons('outside').map(({ name, remarks }) => [`Uses ${remarks.join()}`, name]),
      ),
    },
    {
      title: 'Other tests that were left out',
      items: withReasons('broken', 'unstable', 'skipped'),
    },
    {
      title: 'Tests that catch nothing',
      items: idle.map(({ name }) => ({ name, remarks: [] })),
    },
  ].filter(({ items }) => items.length > 0);
}

function toItems(pairs: [name: string, remark: string][]): Section['items'] {
  return group(pairs).map(([name, remarks]) => ({ name, remarks }));
}

/** The values of each key, in the order in which the keys first come. */
export function group<T>(pairs: (readonly [key: string, value: T])[]): [string, T[]][] {
  const groups = new Map<string, T[]>();
  for (const [key, value] of pairs) {
    if (!groups.get(key)?.push(value)) groups.set(key, [value]);
  }
  return [...groups];
}
