import { dirname } from 'node:path';
import type { GradeOptions } from '@x/atm-grader';
import type { Command } from 'commander';
import { wholeNumber } from '../../options.js';
import { EXIT, inert, printJson, printNote } from '../../output.js';
import { pageFilesOf, pagePathsOf, refuseOtherPages } from './feedback-files.js';
import { addJudgeFlags, checkOptionsOf, langOption, type JudgeFlags } from './flags.js';
import { printWritten, reportFilesOf, reportPathsOf, writeFiles } from './output-files.js';
import { checkOutputs, checkReportNames, identityOf, isWithin } from './output-paths.js';
import { oneLine, printClass } from './print-class.js';
import { printCross } from './print-cross.js';
import { printUpload, uploadFilesOf, uploadPathsOf } from './upload-files.js';

interface GradeFlags extends JudgeFlags {
  jobs?: number;
  tests?: boolean;
  cross?: boolean;
  feedback?: string;
  adjust?: string;
  gradebook?: string;
  column?: string;
  upload?: string;
  lang: 'en' | 'pl';
}

const BAR_WIDTH = 24;

const HELP = `
It takes downloads from Moodle, Canvas, Gradescope, Teams and GitHub Classroom,
or a folder with a subfolder, zip or module for each student. The code runs in
a sandbox, unless you pass --trust.

Exit codes: 0 everyone passed, 1 someone did not, 2 the class could not be graded.

Examples:
  quartet atm grade submissions.zip --assignment assignment.json --feedback pages
  quartet atm grade submissions.zip --gradebook grades.csv --upload upload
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
    .option('--tests', "score each student's tests even if they do not count")
    .option('--cross', "also run everyone's tests on everyone's code (implies --tests)")
    .option('--feedback <folder>', 'write a page for each student, with their own results alone')
    .option('--adjust <file>', 'a CSV of student, points to add or take off, and comment')
    .option('--gradebook <file>', "Moodle's grading worksheet, or Canvas's gradebook")
    .option('--column <name>', 'which assignment of a Canvas gradebook, if it has several')
    .option('--upload <folder>', 'write grades.csv and feedback.zip for that platform')
    .addOption(langOption());
  addJudgeFlags(command).addHelpText('after', HELP).action(grade);
}

async function grade(folder: string, flags: GradeFlags): Promise<void> {
  const { jobs, tests, cross, adjust, gradebook, column, feedback, lang: language } = flags;
  if ((gradebook === undefined) !== (flags.upload === undefined)) {
    throw new Error('--gradebook and --upload go together: the sheet, and where to write it');
  }
  checkReportNames(reportPathsOf(flags));
  const { gradeClass, prepareUpload } = await import('@x/atm-grader');
  const report = await gradeClass(folder, {
    ...checkOptionsOf(flags),
    ...{ jobs, tests, cross, adjust, gradebook, column, onProgress },
    onStart: (names) => checkClassOutputs(folder, names, flags),
  });

  // The files come first, because a closed pipe ends the program.
  const files = await reportFilesOf(report, flags);
  const pages = feedback === undefined ? [] : await pageFilesOf(report, feedback, language);
  const failures = writeFiles([...files, ...pages]);
  const upload =
    gradebook === undefined
      ? undefined
      : await prepareUpload(report, { gradebook, column, language });
  const uploads = upload ? uploadFilesOf(upload, flags.upload!) : [];
  for (const [file, failure] of writeFiles(uploads)) failures.set(file, failure);

  if (flags.json) printJson(report);
  else printClass(report);
  if (report.cross && !flags.json) printCross(report.submissions, report.cross);
  if (upload) printUpload(upload);
  if (feedback !== undefined && !pages.some((page) => failures.has(page))) {
    printNote(`Wrote a page for each student to ${inert(feedback)}`);
  }
  if (!report.submissions.every(({ passed }) => passed)) process.exitCode = EXIT.negative;
  printWritten([...files, ...uploads], failures);
}

function checkClassOutputs(download: string, names: string[], flags: GradeFlags): void {
  const { feedback, upload } = flags;
  const reports = reportPathsOf(flags);
  const inFolders = [
    ...(feedback === undefined ? [] : pagePathsOf(names, feedback)),
    ...(upload === undefined ? [] : uploadPathsOf(upload)),
  ];
  const outputs = [...reports, ...inFolders];
  checkOutputs(outputs, [download, flags.assignment, flags.adjust, flags.gradebook]);
  // A report may lie beside the students' folders, where it is nobody's work.
  const isBeside = (path: string) => identityOf(dirname(path)) === identityOf(download);
  const inside = [...reports.filter((path) => !isBeside(path)), ...inFolders].find((path) =>
    isWithin(path, download),
  );
  if (inside !== undefined) {
    throw new Error(
      `cannot write ${inside}: it is inside the class's folder, where it would be taken for a student's`,
    );
  }
  if (feedback !== undefined) refuseOtherPages(feedback, outputs);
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
