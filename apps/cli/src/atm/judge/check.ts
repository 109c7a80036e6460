import type { GradescopeOptions } from '@x/atm-grader';
import type { Command } from 'commander';
import { EXIT, printJson } from '../../output.js';
import { addJudgeFlags, checkOptionsOf, visibilityOption, type JudgeFlags } from './flags.js';
import { checkReportPaths, writeReport, writeReports } from './report-files.js';

interface CheckFlags extends JudgeFlags {
  command?: string;
  gradescope?: string;
  visibility?: GradescopeOptions['visibility'];
}

const HELP = `
A module exports the classes Account, CreditCard and Atm, or the functions
createAccount, createCard and createAtm. Java needs a JDK. The code runs with
limits on time, memory and output, but with your rights: this is no sandbox.

Exit codes: 0 passed, 1 failed, 2 nothing could be judged.

Examples:
  quartet atm check my-atm.ts
  quartet atm check Surname_Name.zip --strict --html report.html
  quartet atm check --command "python3 atm.py"`;

export function addCheckCommand(parent: Command): void {
  const command = parent
    .command('check')
    .description('run the contract on one implementation')
    .argument('[target]', 'a JavaScript or TypeScript module, or a folder or zip of Java sources')
    .option('--command <line>', 'instead, a program that speaks the JSON Lines protocol');
  addJudgeFlags(command)
    .option('--gradescope <file>', "write Gradescope's results.json")
    .addOption(visibilityOption())
    .addHelpText('after', HELP)
    .action(check);
}

async function check(path: string | undefined, flags: CheckFlags): Promise<void> {
  const { command, visibility } = flags;
  if ((path === undefined) === (command === undefined)) {
    throw new Error('give either a target (a module, folder or zip) or --command');
  }
  checkReportPaths(flags.html, flags.csv, flags.junit, flags.gradescope);
  const { checkSubmission, formatGradescope } = await import('@x/atm-grader');
  const { printSubmission } = await import('./print-submission.js');

  const report = await checkSubmission(path ?? { command: command! }, checkOptionsOf(flags));
  if (flags.json) printJson(report);
  else if (report.verdict !== 'not-judged') printSubmission(report);
  await writeReports(report, flags);
  writeReport(flags.gradescope, () => formatGradescope(report, { visibility }));
  if (report.verdict === 'not-judged') throw new Error(`${report.name}: ${report.error!.message}`);
  if (!report.passed) process.exitCode = EXIT.negative;
}
