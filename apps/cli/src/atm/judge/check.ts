import type { GradescopeOptions } from '@x/atm-grader';
import type { Command } from 'commander';
import { EXIT, printJson } from '../../output.js';
import { addJudgeFlags, checkOptionsOf, visibilityOption, type JudgeFlags } from './flags.js';
import { printWritten, reportFilesOf, reportPathsOf, writeFiles } from './output-files.js';
import { checkOutputs, checkReportNames } from './output-paths.js';

interface CheckFlags extends JudgeFlags {
  command?: string;
  gradescope?: string;
  visibility?: GradescopeOptions['visibility'];
}

const HELP = `
A module exports the classes Account, CreditCard and Atm, or the functions
createAccount, createCard and createAtm. Java needs a JDK. The code runs in a
sandbox, unless you pass --trust. A --command runs as you typed it.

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
  const { command, gradescope, visibility } = flags;
  if ((path === undefined) === (command === undefined)) {
    throw new Error('give either a target (a module, folder or zip) or --command');
  }
  const outputs = [...reportPathsOf(flags), ...(gradescope === undefined ? [] : [gradescope])];
  checkReportNames(outputs);
  checkOutputs(outputs, [path, flags.assignment]);
  const { checkSubmission, formatGradescope } = await import('@x/atm-grader');
  const { printSubmission } = await import('./print-submission.js');

  const report = await checkSubmission(path ?? { command: command! }, checkOptionsOf(flags));
  const files = await reportFilesOf(report, flags);
  if (gradescope !== undefined) {
    files.push({ path: gradescope, content: formatGradescope(report, { visibility }) });
  }
  // First, because a closed pipe ends the program.
  const failures = writeFiles(files);
  if (flags.json) printJson(report);
  else if (report.verdict !== 'not-judged') printSubmission(report);
  if (!report.passed) process.exitCode = EXIT.negative;
  printWritten(files, failures);
  if (report.verdict === 'not-judged') throw new Error(`${report.name}: ${report.error!.message}`);
}
