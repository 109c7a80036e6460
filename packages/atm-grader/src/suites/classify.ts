import type { Choices } from '@x/atm/mutants';
import { IN_ENGLISH, wordAssumption } from '../judge/assumption.js';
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
    const { status, reason, reasonCode } = outcome;
    const result: TestResult = {
      name,
      status: 'wrong',
      scored: status === 'passed',
      catches: 0,
      assumes: [],
      assumptions: [],
      reason,
      ...(reasonCode && { reasonCode }),
    };
    if (status === 'outside' || status === 'broken' || status === 'skipped')
      return { ...result, status };

    const passing = isFailure(outcome) ? await search.findPassing(name, best) : best;
    if (!passing) return result;
    const assumptions = await findAssumptions(runs, name, passing, others);
    const assumes = assumptions.map((each) => wordAssumption(each, IN_ENGLISH));
    return { ...result, status: assumes.length > 0 ? 'unfair' : 'fair', assumes, assumptions };
  }

  const tests: TestResult[] = [];
  for (const name of runs.tests) tests.push(await classify(name));
  return { choices: best, tests };
}
