// The laws of blame, each as the list of what goes against it. The tests use them too.
import { checkContract, type ContractReport, type RuleResult } from '../src/contract/index.js';
import { buildWithFaults } from '../src/mutants/build.js';
import type { Mutant, Variant } from '../src/mutants/index.js';

/** The plainest variant in which these mutants are faults. */
export const homeOf = (mutants: readonly Mutant[]): Variant => ({
  edition: mutants.find(({ edition }) => edition)?.edition,
  choices: mutants.some(({ needsLogin }) => needsLogin) ? { login: 'required' } : {},
});

export const build = (mutants: readonly Mutant[], variant = homeOf(mutants)) =>
  buildWithFaults(
    mutants.map(({ id }) => id),
    variant,
  );

export const judge = (mutants: readonly Mutant[], variant = homeOf(mutants), seed = 1) =>
  checkContract(build(mutants, variant), { seed });

export const failuresOf = ({ rules }: ContractReport): RuleResult[] =>
  rules.filter(({ status }) => status === 'failed');

/** The pairs of core faults in different methods that one implementation can have. */
export function pairsOf(mutants: readonly Mutant[]): [Mutant, Mutant][] {
  const core = mutants.filter(({ tier }) => tier === 'core');
  return core.flatMap((first, index) =>
    core
      .slice(index + 1)
      .filter(({ method }) => method !== first.method)
      .filter(({ edition }) => (edition ?? first.edition) === (first.edition ?? edition))
      .map((second): [Mutant, Mutant] => [first, second]),
  );
}

/** One fault is charged once: the rules charged beyond the number of faults. */
export function extraCharges(report: ContractReport, mutants: readonly Mutant[]): string[] {
  const charged = report.deductions.map(({ rule }) => rule);
  return charged.length > mutants.length ? charged : [];
}

/** Mending a fault fails no rule that passed, and lowers the mark only by uncovering another. */
export function setbacks(before: ContractReport, after: ContractReport): string[] {
  const statusBefore = (id: string) => before.rules.find((rule) => rule.id === id)!.status;
  const failed = failuresOf(after).map(({ id }) => id);
  const hasUncovered = failed.some((id) => ['inherited', 'skipped'].includes(statusBefore(id)));
  return [
    ...failed.filter((id) => statusBefore(id) === 'passed').map((id) => `${id} had passed`),
    ...(after.mark < before.mark && !hasUncovered ? [`${before.mark} fell to ${after.mark}`] : []),
  ];
}

/** Runs printed code, and says what its last line gives, as a counterexample would. */
export async function outcomeOf(code: string, implementation: object): Promise<string> {
  const lines = code.split('\n');
  const last = lines.pop()!.replace(/^const \w+ = /, '');
  const guarded = `try { return show(${last.slice(0, -1)}); } catch (error) { return 'threw ' + error; }`;
  const source = `return (async () => {\n${lines.join('\n')}\n${guarded}\n})()`;
  const show = (value: unknown) => (Array.isArray(value) ? `[${value.join(', ')}]` : String(value));
  const run = new Function('show', ...Object.keys(implementation), source) as (
    ...scope: unknown[]
  ) => Promise<string>;
  const scope: unknown[] = Object.values(implementation);
  return run(show, ...scope).catch((error: unknown) => `stopped early: ${String(error)}`);
}

/** Every counterexample goes wrong, just as it says, on an implementation that nothing has used. */
export async function falseCounterexamples(report: ContractReport, fresh: () => object) {
  const wrong = [];
  for (const { id, counterexample } of failuresOf(report)) {
    const outcome = await outcomeOf(counterexample!.code, fresh());
    if (outcome !== counterexample!.actual) wrong.push(`${id} gives ${outcome}`);
  }
  return wrong;
}
