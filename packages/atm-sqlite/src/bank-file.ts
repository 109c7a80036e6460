// Nothing here opens an existing file: closing it would drop the locks that SQLite holds on it.
import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BankError } from './error.js';
import { trouble } from './trouble.js';

// Whoever reads the hashes can find the PINs.
const OWNER_ONLY = 0o600;

function createEmpty(path: string): void {
  try {
    writeFileSync(path, '', { flag: 'wx', mode: OWNER_ONLY });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST') return;
    const reason = code === 'ENOENT' ? 'its folder does not exist' : message;
    throw new BankError('cannot-open', `${path} cannot be created: ${reason}.`, { cause: error });
  }
}

/** Keeps an empty file that is about to become a bank to its owner, whoever made it. */
export function keepToOwner(file: string, shownAs: string): void {
  try {
    chmodSync(file, OWNER_ONLY);
  } catch (cause) {
    const message = `${shownAs} is empty, and cannot be closed to other users. Use a file of your own.`;
    throw new BankError('cannot-open', message, { cause });
  }
}

/** On Windows, a path such as `\\server\share\bank.db` names another machine. */
function refuseNetwork(path: string, shownAs: string): void {
  if (pathToFileURL(path).host === '') return;
  throw new BankError(
    'cannot-open',
    `${shownAs} is on a network share, where SQLite cannot keep a bank safe. ` +
      'It was left as it is; move it to a local disk.',
  );
}

/** The real path of the file, which is first created if that is asked for. */
export function locate(path: string, create: boolean): string {
  refuseNetwork(path, path);
  if (create && !existsSync(path)) createEmpty(path);
  if (!existsSync(path)) throw new BankError('cannot-open', `${path} does not exist.`);
  const file = statSync(path);
  if (!file.isFile()) throw trouble('cannot-open', path);
  // SQLite takes a file of one byte for an empty one, and would overwrite it.
  if (file.size === 1) throw trouble('not-a-bank', path);
  const real = realpathSync(path);
  refuseNetwork(real, path);
  return real;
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
