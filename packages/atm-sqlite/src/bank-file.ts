// Nothing here opens an existing file: closing it would drop the locks that SQLite holds on it.
import { accessSync, constants, existsSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { BankError } from './error.js';
import { trouble } from './trouble.js';

function createEmpty(path: string): void {
  try {
    // For the owner alone, because whoever reads the hashes can find the PINs.
    writeFileSync(path, '', { flag: 'wx', mode: 0o600 });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST') return;
    const reason = code === 'ENOENT' ? 'its folder does not exist' : message;
    throw new BankError('cannot-open', `${path} cannot be created: ${reason}.`, { cause: error });
  }
}

/** The real path of the file, which is first created if that is asked for. */
export function locate(path: string, create: boolean): string {
  if (create && !existsSync(path)) createEmpty(path);
  if (!existsSync(path)) throw new BankError('cannot-open', `${path} does not exist.`);
  const file = statSync(path);
  if (!file.isFile()) throw trouble('cannot-open', path);
  // SQLite takes a file of one byte for an empty one, and would overwrite it.
  if (file.size === 1) throw trouble('not-a-bank', path);
  return realpathSync(path);
}

/** Whether this process may write the file, and its log beside it. */
export function isWritable(path: string): boolean {
  try {
    for (const place of [path, dirname(path)]) accessSync(place, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
