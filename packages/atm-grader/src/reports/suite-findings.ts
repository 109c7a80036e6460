import type { FaultResult, SuiteReport, TestResult } from '../judge/suite-report.js';

/** A list in the report of a suite. Each item is a name, and what is said of it. */
export interface Section {
  title: string;
  items: { name: string; remarks: string[] }[];
}

/** `Caught 71 of 104 faults (68%).` */
export function headline({ caught, total }: SuiteReport): string {
  return `Caught ${caught} of ${total} faults (${percentOf({ caught, total })}%).`;
}

/** The share that was caught. An assignment that turns every rule off leaves no faults. */
export function percentOf({ caught, total }: { caught: number; total: number }): number {
  return total === 0 ? 0 : Math.round((100 * caught) / total);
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
    group(
      faults.filter((fault) => fault.status === status).map((fault) => [fault.method, say(fault)]),
    );
  const describe = ({ description, tier }: FaultResult) =>
    tier === 'edge' ? `${description} (edge)` : description;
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
    { title: 'Unfair tests, which fail on some correct implementation', items: group(assumptions) },
    {
      title: 'Wrong tests, which fail on every correct implementation',
      items: withReasons('wrong'),
    },
    {
      title: 'Tests that use something outside the interfaces',
      items: group(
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

function group(pairs: [name: string, remark: string][]): Section['items'] {
  const groups = new Map<string, string[]>();
  for (const [name, remark] of pairs) {
    if (!groups.get(name)?.push(remark)) groups.set(name, [remark]);
  }
  return [...groups].map(([name, remarks]) => ({ name, remarks }));
}
