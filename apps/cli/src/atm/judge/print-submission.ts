import { formatMark, type SubmissionReport } from '@x/atm-grader';
import { counts, formatResult, type RuleResult } from '@x/atm/contract';
import { colors, inert, print } from '../../output.js';

/** Prints each broken rule with its counterexample, then the verdict. */
export function printSubmission(report: SubmissionReport): void {
  const { name, rules, core, edge, error, extraMethods, notes, passed, seed, strict } = report;
  if (error) print(`${inert(error.message)}\n`);
  const failed = rules.filter(({ status }) => status === 'failed');
  for (const rule of failed.toSorted((a, b) => a.tier.localeCompare(b.tier)))
    printFailure(rule, report);

  if (extraMethods.length > 0) {
    print(`Public methods outside the interfaces: ${inert(extraMethods.join(', '))}`);
  }
  for (const note of notes) print(`Note: ${inert(note)}`);
  if (extraMethods.length + notes.length > 0) print();

  print(`${inert(formatMark(report))}\n`);
  const skipped = rules.filter(({ status }) => status === 'skipped').length;
  const verdict = passed ? colors.green('PASSED') : colors.red('FAILED');
  print(
    `${colors.bold(verdict)} ${inert(name)}: core ${core.passed}/${core.total}, ` +
      `edge ${edge.passed}/${edge.total}${skipped > 0 ? `, ${skipped} skipped` : ''} (seed ${seed})`,
  );
  if (passed && !strict && edge.passed < edge.total) {
    print(colors.dim('Edge rules count only with --strict.'));
  }
}

function printFailure(rule: RuleResult, { rules, strict }: SubmissionReport): void {
  const heading = counts(rule, strict)
    ? colors.red(`✕ ${inert(rule.id)}`)
    : colors.yellow(`! ${inert(rule.id)}`);
  print(`${colors.bold(heading)} (${rule.tier})`);
  print(inert(formatResult(rule)).replace(/^(?=.)/gm, '  '));
  const skipped = rules.filter(({ cause }) => cause === rule.id).length;
  if (skipped > 0) {
    print(
      colors.dim(
        `  ${skipped} more ${skipped === 1 ? 'rule is' : 'rules are'} skipped until this passes.`,
      ),
    );
  }
  print();
}
