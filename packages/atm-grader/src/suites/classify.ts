import type { Choices } from '@x/atm/mutants';
import type { TestResult } from '../judge/suite-report.js';
import { findAssumptions } from './assumptions.js';
import { isFailure } from './outcome.js';
import type { SuiteRuns } from './suite-runs.js';
import { VariantSearch } from './variant-search.js';

/**
 * Finds the correct variant that a suite fits best, and says of each test whether it is fair.
 * @param others the variants on which a fair test must pass, beside those nearest to the best
 */
export async function classifyTests(
  runs: SuiteRuns,
  others: Choices[] = runs.variants.distant,
): Promise<{ choices: Choices; tests: TestResult[] }> {
  const search = new VariantSearch(runs);
  const best = await search.findBest();

  async function classify(name: string): Promise<TestResult> {
    const outcome = await runs.outcome(name, { choices: best });
    const { status, reason } = outcome;
    const scored = status === 'passed';
    const result = { name, status: 'wrong' as const, scored, catches: 0, assumes: [], reason };
    if (status === 'outside' || status === 'broken' || status === 'skipped')
      return { ...result, status };

    const passing = isFailure(outcome) ? await search.findPassing(name, best) : best;
    if (!passing) return result;
    const assumes = await findAssumptions(runs, name, passing, others);
    return { ...result, status: assumes.length > 0 ? 'unfair' : 'fair', assumes };
  }

  const results: TestResult[] = [];
  for (const name of runs.tests) results.push(await classify(name));
  const scored = results.filter((test) => test.scored).map(({ name }) => name);
  const unstable = await runs.findUnstable(scored, best);
  const reason = 'it does not always pass on the same implementation';
  const tests = results.map((test): TestResult =>
    unstable.has(test.name)
      ? { ...test, status: 'unstable', scored: false, assumes: [], reason }
      : test,
  );
  return { choices: best, tests };
}
