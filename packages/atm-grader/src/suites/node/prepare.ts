import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { GraderError } from '../../process/error.js';
import type { SourceFile } from '../../intake/submission-files.js';
import { MODULE_NAME } from '../../intake/file-names.js';
import { findEntries, importsOurClasses } from '../../languages/module/entries.js';
import { launchHost, unpack } from '../../languages/module/launch.js';
import type { Confinement } from '../../process/walls.js';
import { CLASS_NAMES } from '../../protocol/vocabulary.js';
import type { Suite } from '../test-process.js';

/** A module of the implementation, whose importers get the thin classes instead. */
export interface Replaced {
  path: string;
  /** Its default export, if it holds one class. */
  className?: string;
}

/** Whether the file imports `node:test`. */
export function isNodeTest({ path, text }: SourceFile): boolean {
  return MODULE_NAME.test(path) && /['"]node:test['"]/.test(text);
}

/** The `node:test` files of a folder or zip at `path`. Its implementation counts as `@x/atm`. */
export async function prepareNodeSuite(
  files: SourceFile[],
  path: string,
  folder: string,
  confinement: Confinement = {},
): Promise<Suite> {
  const tests = files.filter(isNodeTest);
  if (tests.length === 0) {
    throw new GraderError('no-tests', 'there is no Java file, and no file that imports node:test');
  }
  // In place, a file finds its dependencies.
  const inPlace = existsSync(join(path, tests[0]!.path));
  if (!inPlace) await unpack(files, folder);
  const locate = (file: string) => resolve(inPlace ? path : folder, file);
  const entries = findEntries(files.filter((file) => !tests.includes(file) && !isHelper(file)));
  const replaced: Replaced[] = Object.entries(entries?.parts ?? {}).map(([className, part]) => ({
    path: locate(part),
    className,
  }));
  // With a file for each class, the main module only passes them on, or is a helper.
  const isComplete = new Set(replaced.map(({ path }) => path)).size === CLASS_NAMES.length;
  if (entries?.main && !isComplete) replaced.push({ path: locate(entries.main) });
  return launchNodeSuite(
    tests.map((file) => locate(file.path)),
    folder,
    confinement,
    replaced,
  );
}

/** How to run `node:test` files. */
export function launchNodeSuite(
  paths: string[],
  folder: string,
  _confinement: Confinement = {},
  replaced: Replaced[] = [],
): Promise<Suite> {
  return Promise.resolve({
    launch: { ...launchHost('suite.mjs'), cwd: folder },
    setup: { files: paths.map((path) => resolve(path)), replaced },
    edition: 1,
    notes: [],
  });
}

// An implementation may take types or the error from @x/atm, but only a helper takes the classes.
function isHelper({ text }: SourceFile): boolean {
  return importsOurClasses(text) || /require\(['"]@x\/atm['"]\)/.test(text);
}
