import { AtmError } from '../error.js';
import type { Implementation } from './implementation.js';
import { LANGUAGES } from './languages.js';
import type { ContractOptions, ContractReport } from './report.js';
import { examine } from './subject.js';
import { Trial } from './trial.js';
import { blocksPass } from './verdict.js';

const MAX_SEED = 2 ** 32 - 1;

/**
 * Judges an implementation through the interface methods alone. Every call is awaited before the
 * next one is made.
 * @throws AtmError `invalid-argument` for a bad option, or if a class or factory is missing
 */
export async function checkContract(
  implementation: Implementation,
  options: ContractOptions = {},
): Promise<ContractReport> {
  const { seed = 1, strict = false, notation = {} } = options;
  if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED) {
    const message = `seed must be a whole number from 0 to ${MAX_SEED}, not ${String(seed)}`;
    throw new AtmError('invalid-argument', message);
  }
  if (notation.language !== undefined && !Object.hasOwn(LANGUAGES, notation.language)) {
    const known = Object.keys(LANGUAGES).join(', ');
    throw new AtmError(
      'invalid-argument',
      `language must be one of ${known}, not ${notation.language}`,
    );
  }
  const subject = await examine(implementation);
  const factories = notation.factories ?? subject.givenAsFactories;
  const rules = await new Trial(subject, seed, { ...notation, factories }).run();
  return { passed: !rules.some((rule) => blocksPass(rule, strict)), seed, strict, rules };
}
