import { createHash } from 'node:crypto';
import type { Choices } from '@x/atm/mutants';
import type { TestResult } from '../judge/suite-report.js';
import { outcomeIn } from './recording.js';
import type { SuiteRuns } from './suite-runs.js';

/** A mutant, and the test that is credited with catching it. */
export interface Catch {
  test: string;
  mutant: string;
}

/** What is to be confirmed: that the tests pass on a correct variant, and that the catches recur. */
interface Claim {
  tests: string[];
  choices: Choices;
  catches: Catch[];
  /** Decides the order of the runs. */
  seed: string;
}

/** The least number of runs on the correct variant, and the number if a test's calls vary. */
const CONTROLS = { steady: 2, varying: 10 };
/**
 * The catches that are repeated for tests that run together. Among as many runs on the correct
 * variant, a test that looks at no result ends right every time in one of C(12, 6) = 924 orders.
 */
const MAX_REPEATED = 6;

/**
 * Runs tests again, on mutants that they caught and on a correct variant, in a shuffled order.
 * @returns the tests that ended otherwise than before, and so depend on more than the answers
 */
export async function findUnstable(
  runs: SuiteRuns,
  { tests, choices, catches, seed }: Claim,
): Promise<Set<string>> {
  const unstable = new Set<string>();
  async function repeat(together: string[], mutant?: string): Promise<void> {
    const again = await runs.repeat(together[0]!, { choices, mutant });
    const claimed = mutant ? 'failed' : 'passed';
    for (const test of together) {
      const first = await runs.outcome(test, { choices, mutant });
      if (first.status === claimed && outcomeIn(again, test).status !== claimed) unstable.add(test);
    }
  }

  for (const { tests: together } of runs.partsFor(tests)) {
    const salt = `${seed} ${together[0]!}`;
    const caught = catches.filter(({ test }) => together.includes(test));
    const mutants = shuffled(caught, `${salt} catches`)
      .slice(0, MAX_REPEATED)
      .map(({ mutant }) => mutant);
    let controls = Math.max(CONTROLS.steady, mutants.length);
    for (const mutant of shuffled([...mutants, ...Array<undefined>(controls)], salt)) {
      await repeat(together, mutant);
    }
    while (runs.varies(together[0]!) && controls++ < CONTROLS.varying) await repeat(together);
  }
  return unstable;
}

/** The results, with the unstable tests taken out of the score. */
export function markUnstable(results: TestResult[], unstable: Set<string>): TestResult[] {
  const reason = 'it does not always end the same way on the same implementation';
  return results.map((test) =>
    unstable.has(test.name)
      ? { ...test, status: 'unstable', scored: false, assumes: [], assumptions: [], reason }
      : test,
  );
}

function shuffled<T>(items: T[], salt: string): T[] {
  const rank = (at: number) => createHash('sha256').update(`${salt} ${at}`).digest().readUInt32BE();
  return items
    .map((item, at) => ({ item, rank: rank(at) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
