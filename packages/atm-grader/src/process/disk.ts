import { randomUUID } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { GraderError } from './error.js';
import { MB } from './limits.js';

/** What an entry counts for at least, so that a limit on bytes limits their number too. */
export const BLOCK_BYTES = 4096;

/** The bytes of all that is in a folder. Counting ends soon after `enough`. */
export function folderBytes(folder: string, enough = Infinity): number {
  let bytes = 0;
  try {
    for (const name of readdirSync(folder)) {
      const path = join(folder, name);
      const found = lstatSync(path, { throwIfNoEntry: false });
      bytes += Math.max(found?.size ?? 0, BLOCK_BYTES);
      if (found?.isDirectory()) bytes += folderBytes(path, enough - bytes);
      if (bytes > enough) break;
    }
  } catch {
    // Its owner is still running, and has just removed it.
  }
  return bytes;
}

/** Whether an error of the file system's, or the one that caused it, means that the disk is full. */
export function isDiskFull(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code, cause } = error as NodeJS.ErrnoException;
  return code === 'ENOSPC' || code === 'EDQUOT' || isDiskFull(cause);
}

/** The error for a full temporary disk. */
export function diskFull(): GraderError {
  return new GraderError(
    'disk-full',
    `the disk that holds ${tmpdir()} is full. Free some space, or name another folder in TMPDIR (on Windows, TEMP).`,
  );
}

/** Throws if the temporary disk is full, which other programs report in words of their own, or not at all. */
export function refuseFullDisk(): void {
  const probe = join(tmpdir(), `quartet-${randomUUID()}`);
  try {
    writeFileSync(probe, Buffer.alloc(MB, 1));
  } catch (error) {
    if (isDiskFull(error)) throw diskFull();
  } finally {
    if (existsSync(probe)) unlinkSync(probe);
  }
}
