import { termsOf } from '../assignment/terms.js';
import { AtmError } from '../error.js';
import { checkKeys, type KeysOf } from '../options.js';
import { parseAssignment } from './assignment-rules.js';
import { ContractRun } from './contract-run.js';
import { checkNotation } from './counterexample/languages.js';
import { factoriesOf, type Implementation } from './implementation.js';
import type { ContractOptions, Notation } from './report.js';
import { Harness } from './run/harness.js';

const MAX_SEED = 2 ** 32 - 1;
const KEYS: KeysOf<ContractOptions> = {
  seed: true,
  strict: true,
  notation: true,
  assignment: true,
  teardown: true,
};

function refuse(name: string, must: string, value: unknown): never {
  throw new AtmError('invalid-argument', `${name} must be ${must}, not ${String(value)}`);
}

/**
 * A run that has yet to begin, and its options with the defaults filled in.
 * @throws AtmError `invalid-argument` for a bad option, or if a class or factory is missing
 */
export function prepareRun(
  owner: string,
  implementation: Implementation,
  options: ContractOptions,
) {
  checkKeys(owner, options, KEYS);
  const { seed = 1, strict = false, notation = {}, teardown } = options;
  if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED) {
    refuse('seed', `a whole number from 0 to ${MAX_SEED}`, seed);
  }
  if (typeof strict !== 'boolean') refuse('strict', 'true or false', strict);
  if (teardown !== undefined && typeof teardown !== 'function') {
    refuse('teardown', 'a function', teardown);
  }
  checkNotation(notation);
  const assignment =
    options.assignment === undefined ? undefined : parseAssignment(options.assignment);
  const terms = termsOf(assignment);
  const factories = factoriesOf(implementation);
  const harness = new Harness(factories, teardown);
  return {
    run: new ContractRun(harness, terms, seed),
    seed,
    strict,
    assignment,
    terms,
    /** Some of it is known only once calls have been made. */
    notation: (): Notation => ({
      ...notation,
      factories: notation.factories ?? factories === implementation,
      awaits: notation.awaits ?? harness.isAsync,
    }),
  };
}
