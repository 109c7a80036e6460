import type { RuleResult, Tier } from './report.js';

/** Whether a rule decides the verdict and the mark: it applies, and is core or the run is strict. */
export function counts(
  { tier, status }: { tier: Tier; status?: RuleResult['status'] },
  strict: boolean,
): boolean {
  return status !== 'not-applicable' && (strict || tier === 'core');
}

/** Whether the result keeps the run from passing: it counts, and failed or was skipped. */
export function blocksPass(result: RuleResult, strict: boolean): boolean {
  return counts(result, strict) && result.status !== 'passed';
}
