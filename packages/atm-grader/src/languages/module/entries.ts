import { posix } from 'node:path';
import { LAYERS } from '@x/atm/contract';
import { MODULE_NAME } from '../../intake/file-names.js';
import type { SourceFile } from '../../intake/submission-files.js';
import type { Entries } from './load.js';

/** The path of a test, or of a tool's settings. */
export const NOT_AN_ENTRY = /(^|[/.])(tests?|spec|__tests__|config)[/.]/i;

/**
 * The modules of a project that hold its implementation, the topmost of each kind. The main one is
 * an `index`, or else one that names all three classes. A class that it does not export is looked
 * for in a file of that name, or else in one that declares it.
 */
export function findEntries(files: SourceFile[]): Entries | undefined {
  const depth = (file: SourceFile) => file.path.split('/').length;
  const modules = files
    .filter(({ path }) => MODULE_NAME.test(path) && !NOT_AN_ENTRY.test(path))
    .filter(({ text }) => /\bexports?\b/.test(text))
    .sort((a, b) => depth(a) - depth(b));
  const named = (name: string) =>
    modules.find(({ path }) => plainName(path) === name.toLowerCase());
  const saying = (...patterns: string[]) =>
    modules.find(({ text }) => patterns.every((pattern) => new RegExp(pattern).test(text)));

  const layers = Object.values(LAYERS);
  const parts: Entries['parts'] = {};
  for (const { className, factory } of layers) {
    const declaration = `\\b(class\\s+(${className}|${className.toUpperCase()})|(function|const)\\s+${factory})\\b`;
    const part = named(className) ?? saying(declaration);
    if (part) parts[className] = part.path;
  }
  const mentions = layers.map(({ className, factory }) => `\\b(${className}|${factory})\\b`);
  const main = (named('index') ?? saying(...mentions))?.path;
  return main === undefined && Object.keys(parts).length === 0 ? undefined : { main, parts };
}

/** `creditcard`, for `src/credit-card.ts`. */
function plainName(path: string): string {
  return posix.parse(path).name.replace(/[-_ ]/g, '').toLowerCase();
}

/** Whether a module's text imports the classes of the reference or the mutants, or all of either. */
export function importsOurClasses(text: string): boolean {
  const statement =
    /\b(?:import|export)\s+(?!type\b)([^;'"]{1,500})from\s*['"]@x\/atm(?:\/mutants)?['"]/g;
  const taken = /\*|(?<!type\s+)\b(Account|CreditCard|Atm|buildImplementation)\b/;
  return (
    [...text.matchAll(statement)].some(([, names]) => taken.test(names!)) ||
    /exports\s*=\s*require\(['"]@x\/atm['"]\)/.test(text)
  );
}
