import Database from 'libsql';
import { BankError } from './error.js';

const TROUBLES = {
  busy: 'is busy: another program keeps it locked. Nothing was changed; try again.',
  'read-only': 'is read-only, or its folder is. Nothing was changed.',
  full: 'cannot grow: the disk is full, or a limit on file size is reached. Nothing was changed.',
  damaged: 'is damaged. Nothing was changed; keep a copy of it and restore a backup.',
  'not-a-bank': 'is not a bank file, or its header is damaged. It was left as it is.',
  'cannot-open': 'cannot be opened. Check that it is a file and that you may read it.',
  'io-error': 'could not be read or written. Check the disk, then the statement.',
  closed: 'has been closed.',
};
type Trouble = keyof typeof TROUBLES;

// https://sqlite.org/rescode.html
const BY_RESULT_CODE: Record<number, Trouble> = {
  // Our statements are fixed and their values checked, so a file that rejects them is damaged.
  1: 'damaged',
  3: 'cannot-open', // PERM
  5: 'busy',
  6: 'busy', // LOCKED
  8: 'read-only',
  10: 'io-error',
  11: 'damaged',
  13: 'full',
  14: 'cannot-open',
  15: 'busy', // PROTOCOL, a lost race for the log
  18: 'damaged', // TOOBIG
  19: 'damaged', // CONSTRAINT
  20: 'damaged', // MISMATCH
  26: 'not-a-bank',
  778: 'full', // IOERR_WRITE, as under a quota
  4874: 'full', // IOERR_SHMSIZE
};

/** The error for a trouble with the file. */
export function trouble(code: Trouble, path: string, cause?: unknown): BankError {
  return new BankError(code, `${path} ${TROUBLES[code]}`, { cause });
}

/** SQLite's error as ours. Any other error stays as it is. */
export function explain(error: unknown, path: string): unknown {
  if (!(error instanceof Database.SqliteError)) return error;
  const code = error.rawCode ?? 0;
  const known = BY_RESULT_CODE[code] ?? BY_RESULT_CODE[code & 0xff];
  if (known) return trouble(known, path, error);
  return new BankError('io-error', `${path} could not be used: ${error.message}.`, {
    cause: error,
  });
}
