import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { GraderError } from '../../process/error.js';
import type { SourceFile } from '../../intake/submission-files.js';
import { findEntry, launchHost, MODULE_NAME, unpack } from '../../languages/module/launch.js';
import type { Suite } from '../test-process.js';

/** The `node:test` files of a folder or zip at `path`. Its implementation counts as `@x/atm`. */
export async function prepareNodeSuite(
  files: SourceFile[],
  path: string,
  folder: string,
): Promise<Suite> {
  const tests = files.filter(
    (file) => MODULE_NAME.test(file.path) && /['"]node:test['"]/.test(file.text),
  );
  if (tests.length === 0) {
    throw new GraderError('no-tests', 'there is no Java file, and no file that imports node:test');
  }
  // In place, a file finds its dependencies.
  const inPlace = existsSync(join(path, tests[0]!.path));
  if (!inPlace) await unpack(files, folder);
  const locate = (file: SourceFile) => resolve(inPlace ? path : folder, file.path);
  const entry = findEntry(
    files.filter((file) => !tests.includes(file) && !/['"]@x\/atm['"]/.test(file.text)),
  );
  return launchNodeSuite(tests.map(locate), folder, entry && locate(entry));
}

/** How to run `node:test` files. An import of the module `entry` gives the thin classes too. */
export function launchNodeSuite(paths: string[], folder: string, entry?: string): Suite {
  return {
    launch: { ...launchHost('suite.mjs'), cwd: folder },
    setup: { files: paths.map((path) => resolve(path)), entry },
    edition: 1,
    notes: [],
  };
}
