import { mutantCounts, mutantsOf, type Choices, type Mutant } from '@x/atm/mutants';
import type { Settings } from '../judge/options.js';
import type { FaultResult, TestResult } from '../judge/suite-report.js';
import { findUnstable, markUnstable } from './confirm.js';
import { isSubtest } from './outcome.js';
import type { SuiteRuns } from './suite-runs.js';

/** The tests that fail an assertion on a mutant, and those that come to any other bad end. */
interface Trial {
  mutant: Mutant;
  catchers: string[];
  crashers: string[];
}

/** Runs the scored tests on every mutant of a variant, and keeps the catches that are confirmed. */
export async function findCatches(
  runs: SuiteRuns,
  classified: { choices: Choices; tests: TestResult[] },
  settings: Settings,
): Promise<{ faults: FaultResult[]; tests: TestResult[] }> {
  const { choices } = classified;
  const scored = classified.tests.filter((test) => test.scored).map(({ name }) => name);
  const { assignment } = settings;
  const trials: Trial[] = [];
  for (const mutant of mutantsOf({ assignment, choices, edition: runs.edition })) {
    const trial: Trial = { mutant, catchers: [], crashers: [] };
    for (const test of scored) {
      const { status } = await runs.outcome(test, { choices, mutant: mutant.id });
      if (status === 'failed') trial.catchers.push(test);
      if (status === 'crashed') trial.crashers.push(test);
    }
    trials.push(trial);
  }

  // The catches of an unstable test go to other tests, which must be confirmed in their turn.
  const unstable = new Set<string>();
  const stable = (tests: string[]) => tests.filter((test) => !unstable.has(test));
  for (let known = -1; unstable.size > known;) {
    known = unstable.size;
    const catches = trials.flatMap(({ mutant, catchers }) => {
      const [test] = stable(catchers);
      return test === undefined ? [] : { test, mutant: mutant.id };
    });
    const tests = known === 0 ? scored : [...new Set(catches.map(({ test }) => test))];
    const seed = `${settings.seed} ${known}`;
    for (const test of await findUnstable(runs, { tests, choices, catches, seed })) {
      unstable.add(test);
    }
  }

  const countCatches = ({ name, scored }: TestResult) => {
    const isOwn = (test: string) => test === name || isSubtest(test, name);
    return scored ? trials.filter(({ catchers }) => stable(catchers).some(isOwn)).length : 0;
  };
  return {
    faults: trials.map(({ mutant, catchers, crashers }) =>
      toFault(mutant, settings, stable(catchers)[0], stable(crashers)[0]),
    ),
    tests: markUnstable(classified.tests, unstable).map((test) => ({
      ...test,
      catches: countCatches(test),
    })),
  };
}

/** What became of a mutant. With no test given, it was missed. */
export function toFault(
  mutant: Mutant,
  { assignment, strict }: Settings,
  catcher?: string,
  crasher?: string,
): FaultResult {
  const { id, method, tier, description } = mutant;
  const counts = mutantCounts(mutant, { assignment, strict });
  const status = catcher !== undefined ? 'caught' : crasher !== undefined ? 'crashed' : 'missed';
  return { id, method, tier, description, counts, status, test: catcher ?? crasher };
}
