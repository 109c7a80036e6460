import { isOff } from '../assignment/patterns.js';
import { termsOf } from '../assignment/terms.js';
import { AtmError } from '../error.js';
import { parseAssignment, rulesOf } from './assignment-rules.js';
import { checkContract } from './check.js';
import { formatResult } from './format.js';
import { factoriesOf, type Implementation } from './implementation.js';
import type { ContractOptions, ContractReport } from './report.js';
import { blocksPass, counts } from './verdict.js';

/** The `test` of vitest, jest or `node:test`. */
export type TestFunction = (name: string, run: () => Promise<void>, timeout: number) => unknown;

/** The first test bears the whole run, which a runner's usual five seconds may not cover. */
const TIMEOUT_MS = 600_000;

/**
 * Registers a test for each rule that counts: the core rules, and with `strict` the edge rules
 * too. The contract runs once, inside the first of them. A skipped rule fails its test, naming
 * the cause.
 * @throws AtmError `invalid-argument` for a bad assignment, or if a class or factory is missing
 */
export function registerContract(
  test: TestFunction,
  implementation: Implementation,
  options: ContractOptions = {},
): void {
  factoriesOf(implementation);
  const assignment = options.assignment && parseAssignment(options.assignment);
  let run: Promise<ContractReport> | undefined;
  for (const [index, rule] of rulesOf(assignment).entries()) {
    const { id, description } = rule;
    if (!counts(rule, options.strict ?? false) || isOff(termsOf(assignment), id)) continue;
    test(
      `${id}: ${description}`,
      async () => {
        const { rules, seed, strict } = await (run ??= checkContract(implementation, options));
        const result = rules[index]!;
        if (blocksPass(result, strict)) {
          throw new AtmError('rule-broken', `${formatResult(result)}\nSeed:     ${seed}`);
        }
      },
      TIMEOUT_MS,
    );
  }
}
