import { lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GraderError, messageOf } from '../process/error.js';

/** Files to write, by their path with `/`. */
export type Files = Record<string, string | Buffer>;

/** The same files inside a folder. */
export const inside = (folder: string, files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([path, data]) => [`${folder}/${path}`, data]));

/** A value as a file that people read. */
export const jsonFile = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** Writes files into a folder that is ours. */
export function writeFiles(folder: string, files: Files): void {
  for (const [path, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), data);
  }
}

/** Throws if there is something at the path, even a broken link. */
export function refuseTaken(path: string): void {
  if (!lstatSync(path, { throwIfNoEntry: false })) return;
  const message = `${path} already exists, so nothing was written. Choose another place, or remove it.`;
  throw new GraderError('invalid-argument', message);
}

/** Writes all the files or none, and overwrites nothing. Gives the new entries of the folder. */
export function writeNewFiles(folder: string, files: Files): string[] {
  const names = [...new Set(Object.keys(files).map((path) => path.split('/')[0]!))];
  const made: string[] = [];
  try {
    for (const name of names) refuseTaken(join(folder, name));
    const newFolder = mkdirSync(folder, { recursive: true });
    if (newFolder !== undefined) made.push(newFolder);
    // Each entry is finished aside, and then appears at once.
    const draft = mkdtempSync(join(folder, '.quartet-'));
    made.push(draft);
    writeFiles(draft, files);
    for (const name of names) {
      renameSync(join(draft, name), join(folder, name));
      made.push(join(folder, name));
    }
    rmSync(draft, { recursive: true });
    return names.map((name) => join(folder, name));
  } catch (error) {
    for (const path of made) rmSync(path, { recursive: true, force: true });
    if (error instanceof GraderError) throw error;
    const isFile = /^(ENOTDIR|EEXIST)$/.test((error as NodeJS.ErrnoException).code ?? '');
    const cause = isFile ? 'it is a file, or lies in one' : messageOf(error);
    throw new GraderError('invalid-argument', `cannot write into ${folder}: ${cause}`);
  }
}
