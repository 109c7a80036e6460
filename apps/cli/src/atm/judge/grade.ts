import type { GradeOptions } from '@x/atm-grader';
import type { Command } from 'commander';
import { wholeNumber } from '../../options.js';
import { EXIT, printJson, printNote } from '../../output.js';
import { checkFeedbackFolder, writeFeedback } from './feedback-files.js';
import { addJudgeFlags, checkOptionsOf, langOption, type JudgeFlags } from './flags.js';
import { oneLine, printClass } from './print-class.js';
import { printCross } from './print-cross.js';
import { checkReportPaths, writeReports } from './report-files.js';

interface GradeFlags extends JudgeFlags {
  jobs?: number;
  tests?: boolean;
  cross?: boolean;
  feedback?: string;
  lang: 'en' | 'pl';
}

const BAR_WIDTH = 24;

const HELP = `
It takes downloads from Teams, GitHub Classroom, Canvas and Moodle, or a folder
with a subfolder, zip or module for each student.

The code runs with limits on time, memory and output, but with your rights:
this is no sandbox.

Exit codes: 0 everyone passed, 1 someone did not, 2 the class could not be graded.

Examples:
  quartet atm grade submissions.zip --assignment assignment.json --feedback pages
  quartet atm grade submissions --html class.html --csv class.csv
  quartet atm grade submissions --tests --cross --html class.html
  quartet atm grade submissions --strict --json > class.json`;

export function addGradeCommand(parent: Command): void {
  const command = parent
    .command('grade')
    .description('run the contract on a whole class')
    .argument('<folder>', "a platform's download, as a folder or a zip")
    .option(
      '--jobs <number>',
      'how many to judge at once (default: one a processor)',
      wholeNumber(1, 64),
    )
    .option('--tests', "also score each student's tests")
    .option('--cross', "also run everyone's tests on everyone's code (implies --tests)")
    .option('--feedback <folder>', 'write a page for each student, with their own results alone')
    .addOption(langOption());
  addJudgeFlags(command).addHelpText('after', HELP).action(grade);
}

async function grade(folder: string, flags: GradeFlags): Promise<void> {
  checkReportPaths(flags.html, flags.csv, flags.junit);
  if (flags.feedback !== undefined) checkFeedbackFolder(flags.feedback, folder);
  const { gradeClass } = await import('@x/atm-grader');

  const { jobs, tests, cross } = flags;
  const options = { ...checkOptionsOf(flags), jobs, tests, cross, onProgress };
  const report = await gradeClass(folder, options);
  if (flags.json) printJson(report);
  else printClass(report);
  if (report.cross && !flags.json) printCross(report.submissions, report.cross);
  await writeReports(report, flags);
  if (flags.feedback !== undefined) await writeFeedback(report, flags.feedback, flags.lang);
  if (!report.submissions.every(({ passed }) => passed)) process.exitCode = EXIT.negative;
}

const onProgress: GradeOptions['onProgress'] = ({ stage, done, total, report }) => {
  if (!process.stderr.isTTY) {
    const news = stage === 'cross' ? 'tests run on the class' : report.verdict.replace('-', ' ');
    printNote(`[${done}/${total}] ${oneLine(report.name)}: ${news}`);
    return;
  }
  const bar = '█'.repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░');
  process.stderr.clearLine(0);
  if (done < total) process.stderr.write(`${bar} ${done}/${total} ${stage}\r`);
};
