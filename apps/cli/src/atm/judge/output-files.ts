import { randomUUID } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, extname, join } from 'node:path';
import type { Report } from '@x/atm-grader';
import { EXIT, inert, printError, printNote } from '../../output.js';
import type { JudgeFlags } from './flags.js';
import { causeOf } from './output-paths.js';

/** A file to write. */
export interface OutputFile {
  path: string;
  content: string | Uint8Array;
}

/** The paths of the reports that both commands offer. */
export const reportPathsOf = ({ html, csv, junit }: JudgeFlags): string[] =>
  [html, csv, junit].filter((path) => path !== undefined);

/** Those reports. */
export async function reportFilesOf(report: Report, flags: JudgeFlags): Promise<OutputFile[]> {
  const { formatCsv, formatHtml, formatJUnit } = await import('@x/atm-grader');
  const fileOf = (path: string | undefined, format: () => string) =>
    path === undefined ? [] : [{ path, content: format() }];
  return [
    ...fileOf(flags.html, () => formatHtml(report)),
    ...fileOf(flags.csv, () => formatCsv(report, { delimiter: flags.csvDelimiter })),
    ...fileOf(flags.junit, () => formatJUnit(report)),
  ];
}

/**
 * Writes each file whole or not at all. One that fails stops no other. If its name was taken
 * during the run, as by Excel, it is saved beside it.
 * @returns what went wrong, a sentence for each file
 */
export function writeFiles(files: OutputFile[]): Map<OutputFile, string> {
  const failures = new Map<OutputFile, string>();
  for (const file of files) {
    try {
      write(file);
    } catch (error) {
      failures.set(file, `cannot write ${file.path}: ${causeOf(error)}${saveBeside(file)}`);
    }
  }
  return failures;
}

/** Says which of the `named` files were written, and which of all were not. */
export function printWritten(named: OutputFile[], failures: Map<OutputFile, string>): void {
  for (const file of named) if (!failures.has(file)) printNote(`Wrote ${inert(file.path)}`);
  for (const failure of failures.values()) printError(failure);
  if (failures.size > 0) process.exitCode = EXIT.failure;
}

function write({ path, content }: OutputFile): void {
  mkdirSync(dirname(path), { recursive: true });
  const earlier = statSync(path, { throwIfNoEntry: false });
  // A device or a pipe, such as /dev/stdout, cannot be replaced.
  if (earlier && !earlier.isFile()) {
    writeFileSync(path, content);
    return;
  }
  // Not write-file-atomic, which takes the short write of a filling disk for a whole one.
  const target = earlier ? realpathSync(path) : path;
  const draft = join(dirname(target), `.quartet-${randomUUID()}`);
  try {
    writeFileSync(draft, content, { mode: earlier?.mode, flush: true });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

function saveBeside({ path, content }: OutputFile): string {
  const ending = extname(path);
  const numbered = (copy: number) =>
    `${path.slice(0, path.length - ending.length)} (${copy})${ending}`;
  let copy = 2;
  while (existsSync(numbered(copy))) copy++;
  try {
    write({ path: numbered(copy), content });
    return `. It is saved as ${numbered(copy)}`;
  } catch {
    return '';
  }
}
