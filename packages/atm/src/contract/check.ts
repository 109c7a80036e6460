import { isOff } from '../assignment/patterns.js';
import { type Terms, termsOf } from '../assignment/terms.js';
import { AtmError } from '../error.js';
import { parseAssignment } from './assignment-rules.js';
import { excuseFor } from './blame/excuses.js';
import { finalFindingOf } from './blame/findings.js';
import { ContractRun } from './blame/run-rules.js';
import { LANGUAGES } from './counterexample/languages.js';
import { shrink, withoutLooks } from './counterexample/shrink.js';
import { counterexampleOf } from './counterexample/write.js';
import { factoriesOf, type Implementation } from './implementation.js';
import { assess } from './mark.js';
import { notJudged } from './reasons.js';
import {
  CONTRACT_VERSION,
  type ContractOptions,
  type ContractReport,
  type Notation,
  type RuleResult,
} from './report.js';
import { type FullRule, publicRule } from './rules/all.js';

const MAX_SEED = 2 ** 32 - 1;

function checkOptions(seed: number, { language }: Notation): void {
  if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED) {
    const message = `seed must be a whole number from 0 to ${MAX_SEED}, not ${String(seed)}`;
    throw new AtmError('invalid-argument', message);
  }
  if (language !== undefined && !Object.hasOwn(LANGUAGES, language)) {
    const known = Object.keys(LANGUAGES).join(', ');
    throw new AtmError('invalid-argument', `language must be one of ${known}, not ${language}`);
  }
}

async function resultOf(
  rule: FullRule,
  run: ContractRun,
  terms: Terms,
  notation: Notation,
): Promise<Omit<RuleResult, keyof FullRule>> {
  const { evidence, traits } = run;
  // A rule that is off is still run, so that its fault is not blamed on the rules that rest on it.
  if (isOff(terms, rule.id)) return notJudged('not-applicable', 'off');
  const finding = finalFindingOf(rule.id, evidence);
  const exemption = rule.notApplicable?.(traits);
  // Whether a login is demanded is not known of an ATM whose operations could not be tried.
  const isUnknown = exemption === 'no-login-demanded' && finding.status !== 'passed';
  if (exemption && !isUnknown) return notJudged('not-applicable', exemption);
  if (finding.status === 'passed') return finding;
  if (finding.status === 'skipped') {
    const { reasonCode, cause } = finding;
    if (isOff(terms, cause)) return notJudged('not-applicable', 'needs-off', cause);
    return notJudged(reasonCode === 'inherited' ? reasonCode : 'skipped', reasonCode, cause);
  }
  const found = evidence.violations.get(rule.id)!;
  const shown = rule.showAsFound
    ? withoutLooks(found)
    : await shrink(found, async (violation) => !(await excuseFor(rule.id, violation, evidence)));
  return { ...finding, counterexample: counterexampleOf(shown, notation) };
}

/**
 * Judges an implementation through the interface methods alone. Every call is awaited before the
 * next one is made.
 * @throws AtmError `invalid-argument` for a bad option or assignment, or if a class or factory is
 * missing
 */
export async function checkContract(
  implementation: Implementation,
  options: ContractOptions = {},
): Promise<ContractReport> {
  const { seed = 1, strict = false, notation = {} } = options;
  checkOptions(seed, notation);
  const assignment =
    options.assignment === undefined ? undefined : parseAssignment(options.assignment);
  const terms = termsOf(assignment);
  const factories = factoriesOf(implementation);
  const run = new ContractRun(factories, terms, seed, options.teardown);
  await run.run();

  const written = { ...notation, factories: notation.factories ?? factories === implementation };
  const rules: RuleResult[] = [];
  for (const rule of run.evidence.rules.values()) {
    rules.push({ ...publicRule(rule), ...(await resultOf(rule, run, terms, written)) });
  }
  const { passed, mark, deductions } = assess(rules, strict, terms);
  const contractVersion = CONTRACT_VERSION;
  return {
    passed,
    mark,
    deductions,
    seed,
    strict,
    contractVersion,
    ...(assignment && { assignment }),
    rules,
  };
}
