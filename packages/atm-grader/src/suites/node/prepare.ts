import { GraderError } from '../../process/error.js';
import type { SourceFile } from '../../intake/submission-files.js';
import { MODULE_NAME } from '../../intake/file-names.js';
import { findEntries, importsOurClasses } from '../../languages/module/entries.js';
import { launchNode } from '../../languages/module/node.js';
import { placeModules, type Project } from '../../languages/module/site.js';
import type { Bounds } from '../../process/walls.js';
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
  bounds: Bounds = {},
): Promise<Suite> {
  const tests = files.filter(isNodeTest);
  if (tests.length === 0) {
    throw new GraderError('no-tests', 'there is no Java file, and no file that imports node:test');
  }
  const entries = findEntries(files.filter((file) => !tests.includes(file) && !isHelper(file)));
  const replaced: Replaced[] = Object.entries(entries?.parts ?? {}).map(([className, part]) => ({
    path: part,
    className,
  }));
  // With a file for each class, the main module only passes them on, or is a helper.
  const isComplete = new Set(replaced.map(({ path }) => path)).size === CLASS_NAMES.length;
  if (entries?.main && !isComplete) replaced.push({ path: entries.main });
  const project = { path, files, entries: tests.map((file) => file.path) };
  const suite = await launchSuite(project, replaced, folder, bounds);
  // A card without `init` is of the first edition, even if its author gave it a `getAccount`.
  const own = files.filter((file) => MODULE_NAME.test(file.path) && !tests.includes(file));
  const cards = own.filter(({ text }) => /(?<!\.)\bisPinValid\b/.test(text));
  const isFirstEdition = cards.length > 0 && !cards.some(({ text }) => /\binit\b/.test(text));
  return { ...suite, setup: { ...suite.setup, isFirstEdition } };
}

/** How to run one `node:test` file. */
export function launchNodeSuite(path: string, folder: string, bounds: Bounds = {}): Promise<Suite> {
  return launchSuite({ path, entries: [path] }, [], folder, bounds);
}

async function launchSuite(
  project: Project,
  replaced: Replaced[],
  scratch: string,
  bounds: Bounds,
): Promise<Suite> {
  const entries = [...project.entries, ...replaced.map(({ path }) => path)];
  const site = await placeModules({ ...project, entries, provided: ['@x/atm'] }, scratch, bounds);
  // Trusted tests run in place, but what they write by a bare name is still thrown away.
  const cwd = site.originals ? site.cwd : scratch;
  return {
    launch: await launchNode({ ...site, cwd, host: 'suite.mjs', args: [], scratch }, bounds),
    setup: {
      scratch,
      files: project.entries.map(site.locate),
      replaced: replaced.map((module) => ({ ...module, path: site.locate(module.path) })),
    },
    language: 'javascript',
    edition: 1,
    notes: [],
    leftOut: [],
  };
}

// An implementation may take types or the error from @x/atm, but only a helper takes the classes.
function isHelper({ text }: SourceFile): boolean {
  return importsOurClasses(text) || /require\(['"]@x\/atm['"]\)/.test(text);
}
