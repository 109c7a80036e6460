import { formatMark, type SubmissionReport } from '@x/atm-grader';
import { counts, formatFault, formatResult, type RuleResult } from '@x/atm/contract';
import { colors, inert, print } from '../../output.js';
import { describeSandbox, publicMembersOf } from './wording.js';

/** Prints each broken rule with its counterexample, then the verdict. */
export function printSubmission(report: SubmissionReport): void {
  const { name, rules, core, edge, error, notes, passed, seed, strict, tests } = report;
  if (error) print(`${inert(error.message)}\n`);
  const failed = rules.filter(({ status }) => status === 'failed');
  for (const rule of failed.toSorted((a, b) => a.tier.localeCompare(b.tier)))
    printFailure(rule, report);

  const members = publicMembersOf(report);
  const remarks = [
    ...(members.length > 0 ? [`Public members outside the interfaces: ${members.join(', ')}`] : []),
    ...notes.map((note) => `Note: ${note}`),
    ...(tests ? [describeTests(tests)] : []),
  ];
  if (remarks.length > 0) print(`${inert(remarks.join('\n'))}\n`);

  print(`${inert(formatMark(report))}\n`);
  const unjudged = (['inherited', 'skipped'] as const).map((status) => {
    const { length } = rules.filter((rule) => rule.status === status);
    return length > 0 ? `, ${length} ${status}` : '';
  });
  const verdict = passed ? colors.green('PASSED') : colors.red('FAILED');
  print(
    `${colors.bold(verdict)} ${inert(name)}: core ${core.passed}/${core.total}, ` +
      `edge ${edge.passed}/${edge.total}${unjudged.join('')} (seed ${seed})`,
  );
  if (passed && !strict && edge.passed < edge.total) {
    print(colors.dim('Edge rules count only with --strict.'));
  }
  print(colors.dim(describeSandbox([report])));
}

function describeTests({ error, caught, total }: NonNullable<SubmissionReport['tests']>): string {
  if (error) return `The tests earn nothing: ${error.message}`;
  return `The tests catch ${caught} of ${total} faults; \`quartet atm score-tests\` lists the rest.`;
}

function printFailure(rule: RuleResult, { rules, strict, notation }: SubmissionReport): void {
  const heading = counts(rule, strict)
    ? colors.red(`✕ ${inert(rule.id)}`)
    : colors.yellow(`! ${inert(rule.id)}`);
  print(`${colors.bold(heading)} (${rule.tier})`);
  const text = `${formatFault(rule, notation)}.\nRule: ${formatResult(rule)}`;
  print(inert(text).replace(/^(?=.)/gm, '  '));
  const { length } = rules.filter(({ cause }) => cause === rule.id);
  if (length > 0) {
    const more = length === 1 ? '1 more rule' : `${length} more rules`;
    print(colors.dim(`  ${more} cannot pass until this does.`));
  }
  print();
}
