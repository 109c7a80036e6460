import { METHODS, termsOf, type Assignment } from '@x/atm/contract';
import type { Settings } from '../judge/options.js';
import type { Edition } from '../languages/java/interfaces.js';
import type { RecordedPart } from './recording.js';
import { SuiteRuns } from './suite-runs.js';
import type { TestProcess } from './test-process.js';
import type { ChoiceName } from './variants.js';

const ADDED: string[] = Object.values(METHODS)
  .filter(({ since }) => since === 2)
  .map(({ name }) => name);

/** The choices about the methods that the second edition adds. */
export const SECOND_EDITION_CHOICES: ChoiceName[] = ['beforeInit', 'secondInit', 'missingAccount'];

/** An assignment is of the second edition if it settles one of those. */
export function editionOfAssignment(assignment?: Assignment): Edition {
  const { choices } = termsOf(assignment);
  return SECOND_EDITION_CHOICES.some((name) => choices[name]) ? 2 : 1;
}

/** Whether tests have called a method that only the second edition of the card has. */
export function callsSecondEdition({ recordings }: RecordedPart): boolean {
  return recordings.some(({ calls }) =>
    calls.some(({ request }) => request.op === 'call' && ADDED.includes(request.method)),
  );
}

/**
 * Finds a suite's tests and examines them. JavaScript tests show their edition only by what they
 * call, so it starts again with the second if they turn out to need it.
 */
export async function inItsEdition<T>(
  process: TestProcess,
  settings: Settings,
  examine: (runs: SuiteRuns) => Promise<T>,
): Promise<[SuiteRuns, T]> {
  const runs = new SuiteRuns(process, settings);
  const isNewer = () => process.edition === 1 && runs.hasCalled(ADDED);
  await runs.discover();
  if (!isNewer()) {
    const found = await examine(runs);
    if (!isNewer()) return [runs, found];
  }
  process.edition = 2;
  return inItsEdition(process, settings, examine);
}
