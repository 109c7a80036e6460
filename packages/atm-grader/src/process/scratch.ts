import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onExit } from 'signal-exit';
import { diskFull, isDiskFull } from './disk.js';
import { afterSuddenDeath } from './lifeline.js';

/** How the name of every scratch folder starts. */
export const SCRATCH_PREFIX = 'quartet-';

/** Lends `work` an empty folder, which goes when the work ends, or this process does. */
export async function withScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
  try {
    return await lend(mkdtempSync(join(realpathSync(tmpdir()), SCRATCH_PREFIX)), work);
  } catch (error) {
    throw isDiskFull(error) ? diskFull() : error;
  }
}

async function lend<T>(folder: string, work: (folder: string) => Promise<T>): Promise<T> {
  function remove(): void {
    try {
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    } catch {
      // What one submission made impossible to remove must not cost the class its marks.
    }
  }
  // Last, so that the processes that write here are killed first.
  const forget = onExit(remove, { alwaysLast: true });
  const callOff = afterSuddenDeath('sleep 1; rm -rf -- "$1"', folder);
  try {
    return await work(folder);
  } finally {
    forget();
    callOff();
    remove();
  }
}
