import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onExit } from 'signal-exit';
import { diskFull, isDiskFull } from './disk.js';
import { afterSuddenDeath } from './lifeline.js';

/** How the name of every scratch folder starts. */
export const SCRATCH_PREFIX = 'quartet-';

/** Windows keeps a folder for a moment after the process that worked in it was killed. */
const REMOVAL = { recursive: true, force: true, maxRetries: 5 };

/** Lends `work` an empty folder, which goes when the work ends, or this process does. */
export async function withScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
  try {
    return await lend(mkdtempSync(join(realpathSync(tmpdir()), SCRATCH_PREFIX)), work);
  } catch (error) {
    throw isDiskFull(error) ? diskFull() : error;
  }
}

async function lend<T>(folder: string, work: (folder: string) => Promise<T>): Promise<T> {
  // What one submission made impossible to remove must not cost the class its marks.
  function removeAtExit(): void {
    try {
      rmSync(folder, REMOVAL);
    } catch {
      // It is left to the system.
    }
  }
  // Last, so that the processes that write here are killed first.
  const forget = onExit(removeAtExit, { alwaysLast: true });
  const callOff = afterSuddenDeath('sleep 1; rm -rf -- "$1"', folder);
  try {
    return await work(folder);
  } finally {
    await rm(folder, REMOVAL).catch(() => undefined);
    forget();
    callOff();
  }
}
