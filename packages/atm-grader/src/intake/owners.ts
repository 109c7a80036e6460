import { basename, resolve } from 'node:path';
import { GraderError } from '../process/error.js';
import { findCopies } from './copies.js';
import type { Path } from './folder.js';
import { readCanvasName, readMoodleName } from './platform-names.js';
import { isImplementation, readSources } from './sources.js';
import { distinctAuthors, versionOf } from './work-names.js';

/** More whole copies than this are a class, whatever they are called, unless they are numbered versions. */
const MOST_COPIES = 5;
const DRAFTS_ON_TEAMS = /(^|\/)(working files|pliki robocze)\//i;
const CLASSROOM_REPOSITORY = /(?:^|\/)([^/]+-)submissions\/\1([^/]+)$/;
const NAMES_SHOWN = 3;

/** The students whose work a folder or zip seems to hold, by the names of their files. Fewer than two is one student. */
export async function findOwners(path: Path): Promise<string[]> {
  // What cannot be read is reported when it is judged.
  const { files } = await readSources(path).catch(() => ({ files: [] }));
  const copies = findCopies(files.filter(({ path }) => !DRAFTS_ON_TEAMS.test(path)));
  const onPlatform = copies.flatMap(
    ({ name }) => readMoodleName(name) ?? readCanvasName(name) ?? [],
  );
  if (onPlatform.length > 0) {
    return [...new Map(onPlatform.map(({ studentId, student }) => [studentId, student])).values()];
  }
  // Logins such as `jan` and `jan-2` look like one author's copies.
  const outer = basename(resolve(path.toString()));
  const logins = copies.flatMap(
    (copy) => CLASSROOM_REPOSITORY.exec(`${outer}/${copy.path}`)?.[2] ?? [],
  );
  if (logins.length > 0) return logins;
  return ownersAmong(copies.filter(({ files }) => isImplementation(files)).map(({ name }) => name));
}

/** Of the names of whole implementations, one for each student. */
export function ownersAmong(names: string[]): string[] {
  const unnumbered = names.filter((name) => versionOf(name) === undefined);
  return unnumbered.length > MOST_COPIES ? names : distinctAuthors(names);
}

/** `a, b, c and 22 more` */
export function listSome(names: string[]): string {
  const more = names.length - NAMES_SHOWN;
  return names.slice(0, NAMES_SHOWN).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** Refuses a class where one submission is expected. */
export async function refuseClass(path: string): Promise<void> {
  const owners = await findOwners(path);
  if (owners.length < 2) return;
  throw new GraderError(
    'invalid-argument',
    `${path} holds the work of several students (${listSome(owners)}). ` +
      'Use `quartet atm grade` for a class, or name one submission.',
  );
}
