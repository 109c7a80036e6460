import { existsSync } from 'node:fs';
import Database from 'libsql';
import { expect, test, vi } from 'vitest';
import { openBank } from '../src/index.js';
import { explain } from '../src/trouble.js';

vi.mock('node:url', async (original) => {
  const url = await original();
  return { ...url, pathToFileURL: (path) => url.pathToFileURL(path, { windows: true }) };
});

test('a bank on a Windows network path is refused for that, and nothing is made', () => {
  const path = String.raw`\\server\share\bank.db`;
  expect(() => openBank(path)).toThrow(
    expect.objectContaining({
      code: 'cannot-open',
      message: expect.stringMatching(/network share/),
    }),
  );
  expect(existsSync(path)).toBe(false);
});

test("a lack of the machine's is not called damage to the file", () => {
  const error = new Database.SqliteError('out of memory', 'SQLITE_NOMEM', 7);
  expect(explain(error, 'bank.db')).toMatchObject({
    code: 'io-error',
    message: 'bank.db could not be used: out of memory.',
  });
});
