import { accessSync, constants, existsSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { ClassReport, SubmissionReport } from '@x/atm-grader';
import { inert, printNote } from '../../output.js';
import type { JudgeFlags } from './flags.js';

/** Refuses a report that could not be written, before the long work and not after it. */
export function checkReportPaths(...asked: (string | undefined)[]): void {
  const paths = asked.filter((path) => path !== undefined);
  for (const path of paths) {
    const folder = dirname(resolve(path));
    const refuse = (why: string) => new Error(`cannot write ${path}: ${why}`);
    if (!existsSync(folder)) throw refuse('its folder does not exist');
    if (statSync(resolve(path), { throwIfNoEntry: false })?.isDirectory())
      throw refuse('it is a folder');
    // `--html atm.js`, with the report's name forgotten, must not cost someone their work.
    if (/\.(java|zip|jar|py|[cm]?[jt]s)$/i.test(path))
      throw refuse('that is the name of a submission');
    if (paths.filter((other) => resolve(other) === resolve(path)).length > 1) {
      throw refuse('two reports have that name');
    }
    accessSync(existsSync(path) ? path : folder, constants.W_OK);
  }
}

/** Writes a report, if one was asked for. */
export function writeReport(path: string | undefined, format: () => string): void {
  if (path === undefined) return;
  writeFileSync(path, format());
  printNote(`Wrote ${inert(path)}`);
}

/** Writes the reports that both commands offer. */
export async function writeReports(
  report: ClassReport | SubmissionReport,
  flags: JudgeFlags,
): Promise<void> {
  const { formatCsv, formatHtml, formatJUnit } = await import('@x/atm-grader');
  writeReport(flags.html, () => formatHtml(report));
  writeReport(flags.csv, () => formatCsv(report, { delimiter: flags.csvDelimiter }));
  writeReport(flags.junit, () => formatJUnit(report));
}
