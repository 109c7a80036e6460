import { accessSync, closeSync, constants, existsSync, openSync, statSync } from 'node:fs';
import { realpathSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';

const SUBMISSION_NAME = /\.(java|zip|jar|py|[cm]?[jt]s)$/i;
const CAUSES: Partial<Record<string, string>> = {
  EBUSY: 'another program, such as Excel, has it open',
  EACCES: 'you may not write there',
  EPERM: 'you may not write there, or another program has it open',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  ENAMETOOLONG: 'the name is too long',
};

/** Why a file could not be written. */
export function causeOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

/** The same for every way to write one path, even of a file that is not there yet. */
export function identityOf(path: string): string {
  const whole = resolve(path);
  const real =
    existsSync(whole) && (statSync(whole).isFile() || statSync(whole).isDirectory())
      ? realpathSync.native(whole)
      : dirname(whole) === whole
        ? whole
        : join(identityOf(dirname(whole)), basename(whole));
  return process.platform === 'linux' ? real : real.toLowerCase();
}

/** Whether a path is a folder's, or lies somewhere in it. */
export const isWithin = (path: string, folder: string): boolean =>
  (identityOf(path) + sep).startsWith(identityOf(folder) + sep);

/** Refuses names that the user chose for reports: `--html atm.js` must not cost someone their work. */
export function checkReportNames(paths: string[]): void {
  const path = paths.find((one) => SUBMISSION_NAME.test(one));
  if (path !== undefined) throw new Error(`cannot write ${path}: that is the name of a submission`);
}

/**
 * Refuses a file that could not be written, or whose writing would destroy something, before the
 * long work and not after it. It changes nothing.
 */
export function checkOutputs(outputs: string[], inputs: (string | undefined)[]): void {
  const read = new Set(inputs.flatMap((path) => (path ? identityOf(path) : [])));
  const written = outputs.map(identityOf);
  const folders = new Set(written.flatMap(foldersAbove));
  const seen = new Set<string>();
  for (const [index, path] of outputs.entries()) {
    const identity = written[index]!;
    const problem =
      (read.has(identity) && 'this run reads it, so give the output another name') ||
      ((seen.has(identity) || folders.has(identity)) && 'two outputs have that name') ||
      obstacleTo(path);
    if (problem) throw new Error(`cannot write ${path}: ${problem}`);
    seen.add(identity);
  }
}

function foldersAbove(path: string): string[] {
  return dirname(path) === path ? [] : [dirname(path), ...foldersAbove(dirname(path))];
}

function obstacleTo(path: string): string | undefined {
  try {
    const folder = foldersAbove(resolve(path)).find(existsSync);
    if (folder === undefined) return 'there is no such drive';
    if (!statSync(folder).isDirectory()) return `${folder} is a file, not a folder`;
    const found = statSync(resolve(path), { throwIfNoEntry: false });
    if (found?.isDirectory() || /[/\\]$/.test(path)) return 'it is a folder';
    if (found && !found.isFile()) return undefined;
    // Only opening a file shows that Windows has locked it.
    if (found) closeSync(openSync(path, 'r+'));
    accessSync(folder, constants.W_OK);
    return undefined;
  } catch (error) {
    return causeOf(error);
  }
}
