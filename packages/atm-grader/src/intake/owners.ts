import { basename, resolve } from 'node:path';
import { GraderError } from '../process/error.js';
import { findCopies } from './copies.js';
import type { Path } from './folder.js';
import { ownerOf, readCanvasNames, readMoodleName } from './platform-names.js';
import { isImplementation, readSources, type SourceFile } from './sources.js';
import { distinctAuthors, versionOf } from './work-names.js';

/** More whole copies than this are a class, whatever they are called, unless they are numbered versions. */
const MOST_COPIES = 5;
/** A path that leads through the folder in which Teams keeps what was not handed in. */
export const DRAFTS_ON_TEAMS = /(^|\/)(working files|pliki robocze)\//i;
const CLASSROOM_REPOSITORY = /(?:^|\/)([^/]+-)submissions\/\1([^/]+)$/;
const NAMES_SHOWN = 3;

/** The sources at a path. What cannot be read has none here, and is reported when it is judged. */
export async function sourcesAt(path: Path): Promise<SourceFile[]> {
  return (await readSources(path).catch(() => ({ files: [] }))).files;
}

/** The students whose work the `files` at `path` seem to be, by their names. Fewer than two is one student. */
export function ownersOf(files: SourceFile[], path: Path): string[] {
  const copies = findCopies(files.filter(({ path }) => !DRAFTS_ON_TEAMS.test(path)));
  const names = copies.map(({ name }) => name);
  const canvas = readCanvasNames(copies.map(({ name, isFolder }) => (isFolder ? '' : name)));
  const onPlatform = names.flatMap((name, index) => readMoodleName(name) ?? canvas[index] ?? []);
  if (onPlatform.length > 0) {
    const others = copies.filter(({ name }, index) => !readMoodleName(name) && !canvas[index]);
    const students = new Map(onPlatform.map((name) => [ownerOf(name), name.student]));
    return [...students.values(), ...ownersAmong(wholeOnes(others))];
  }
  // Logins such as `jan` and `jan-2` look like one author's copies.
  const outer = basename(resolve(path.toString()));
  const logins = copies.flatMap(
    (copy) => CLASSROOM_REPOSITORY.exec(`${outer}/${copy.path}`)?.[2] ?? [],
  );
  return logins.length > 0 ? logins : ownersAmong(wholeOnes(copies));
}

const wholeOnes = (copies: { name: string; files: SourceFile[] }[]) =>
  copies.filter(({ files }) => isImplementation(files)).map(({ name }) => name);

/** Of the names of whole implementations, one for each student. */
export function ownersAmong(names: string[]): string[] {
  const unnumbered = names.filter((name) => versionOf(name) === undefined);
  return unnumbered.length > MOST_COPIES ? names : distinctAuthors(names);
}

/** The paths of the whole implementations among the files, whatever they are called. None holds another. */
export function findImplementations(files: SourceFile[], depth = 0): string[] {
  if (!isImplementation(files)) return [];
  const branches = new Map<string, SourceFile[]>();
  for (const file of files) {
    const name = file.path.split('/')[depth];
    if (name !== undefined && !branches.get(name)?.push(file)) branches.set(name, [file]);
  }
  const inside = [...branches.values()].flatMap((some) => findImplementations(some, depth + 1));
  return inside.length > 0 ? inside : [files[0]!.path.split('/', depth).join('/')];
}

/** `a, b, c and 22 more` */
export function listSome(names: string[]): string {
  const more = names.length - NAMES_SHOWN;
  return names.slice(0, NAMES_SHOWN).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** Refuses a class where one submission is expected. */
export async function refuseClass(path: string): Promise<void> {
  const owners = ownersOf(await sourcesAt(path), path);
  if (owners.length < 2) return;
  throw new GraderError(
    'invalid-argument',
    `${path} holds the work of several students (${listSome(owners)}). ` +
      'Use `quartet atm grade` for a class, or name one submission.',
  );
}
