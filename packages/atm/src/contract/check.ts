import { checkNoMore } from '../options.js';
import type { Implementation } from './implementation.js';
import { assess } from './mark.js';
import { prepareRun } from './options.js';
import {
  CONTRACT_VERSION,
  type ContractOptions,
  type ContractReport,
  type RuleResult,
} from './report.js';

/**
 * Judges an implementation through the interface methods alone. Every call is awaited before the
 * next one is made, except under the rules on calls that overlap.
 * @throws AtmError `invalid-argument` for a bad option or assignment, or if a class or factory is
 * missing
 */
export async function checkContract(
  implementation: Implementation,
  options: ContractOptions = {},
  ...surplus: never[]
): Promise<ContractReport> {
  checkNoMore('checkContract', surplus);
  const prepared = prepareRun('checkContract', implementation, options);
  const { run, seed, strict, assignment, terms, notation } = prepared;
  for (const rule of run.evidence.rules.values()) await run.run(rule);
  const rules: RuleResult[] = [];
  for (const rule of run.rules) rules.push(await run.resultOf(rule, notation()));
  return {
    ...assess(rules, strict, terms),
    seed,
    strict,
    contractVersion: CONTRACT_VERSION,
    ...(assignment && { assignment }),
    rules,
  };
}
