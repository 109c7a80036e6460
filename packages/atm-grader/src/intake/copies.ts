import { posix } from 'node:path';
import { SOURCE_NAME, ZIP_NAME } from './file-names.js';
import { definesClass, isImplementation, type SourceFile } from './sources.js';
import { revisionOf } from './work-names.js';

/** One of several folders, zips or files that stand side by side, each with some of the classes. */
export interface Copy {
  name: string;
  path: string;
  isFolder: boolean;
  files: SourceFile[];
}

const PROJECT_FOLDER = /^(src|com)$/i;

/** The copies at the place where the classes' paths part. Inside one project, there are none. */
export function findCopies(files: SourceFile[]): Copy[] {
  const paths = files.filter(definesClass).map(({ path }) => path.split('/'));
  const [first = []] = paths;
  const depth = first.findIndex((part, index) => paths.some((other) => other[index] !== part));
  if (depth < 0) return [];
  const parent = first.slice(0, depth);
  const names = new Set(paths.map((parts) => parts[depth]!));
  if ([...parent, ...names].some((name) => PROJECT_FOLDER.test(name))) return [];

  const copies = new Map<string, Copy>();
  for (const name of names) {
    const path = [...parent, name].join('/');
    const isFolder = !ZIP_NAME.test(name) && !SOURCE_NAME.test(name);
    copies.set(path, { name, path, isFolder, files: [] });
  }
  for (const file of files) copies.get(file.path.split('/', depth + 1).join('/'))?.files.push(file);
  return [...copies.values()];
}

/** Whether its classes only throw, as those of a starter project do. */
function isStubs({ files }: Copy): boolean {
  const classes = files.filter(definesClass);
  const says = (word: RegExp) => classes.some(({ text }) => word.test(text));
  return says(/\bthrow\b/) && !says(/\breturn\b|=>/);
}

/**
 * Leaves out what a student sent again later, and a starter that came back beside the work. Copies
 * whose order cannot be told all stay.
 */
export function keepNewest(files: SourceFile[]): { files: SourceFile[]; notes: string[] } {
  const copies = findCopies(files);
  const hasWork = copies.some((copy) => !isStubs(copy) && isImplementation(copy.files));
  const starter = hasWork && copies.find((copy) => isStubs(copy) && isImplementation(copy.files));
  if (starter) {
    const stubs = new Set(starter.files);
    const rest = keepNewest(files.filter((file) => !stubs.has(file)));
    return {
      ...rest,
      notes: [`${starter.path} holds only stubs, so it was left out.`, ...rest.notes],
    };
  }
  const areZips = copies.every(({ name }) => ZIP_NAME.test(name));
  const dated = copies.map((copy) => ({
    ...copy,
    date: areZips ? copy.files.reduce((last, file) => Math.max(last, file.modified ?? 0), 0) : 0,
    revision: revisionOf(copy.name),
  }));
  const newerFirst = (a: (typeof dated)[number], b: typeof a) =>
    b.date - a.date || b.revision - a.revision;
  const [newest, ...others] = dated.sort(newerFirst);
  if (!newest) return { files, notes: [] };

  const isWhole = isImplementation(newest.files);
  const resent = new Set(newest.files.map(({ path }) => posix.basename(path)));
  const isResent = ({ path }: SourceFile) =>
    /\.java$/i.test(path) && resent.has(posix.basename(path));
  const dropped = new Set<SourceFile>();
  const notes: string[] = [];
  for (const older of others.filter((other) => newerFirst(newest, other) < 0)) {
    const replaced = isWhole ? older.files : older.files.filter(isResent);
    if (replaced.length === 0) continue;
    for (const file of replaced) dropped.add(file);
    const evidence = newest.date > older.date ? 'the dates inside' : 'its name';
    notes.push(
      `${newest.path} is newer than ${older.path}, by ${evidence}, so ${isWhole ? 'it is the one' : 'its files are the ones'} graded.`,
    );
  }
  if (dropped.size === 0) return { files, notes };
  // The copy that is left may hold copies of its own.
  const rest = keepNewest(files.filter((file) => !dropped.has(file)));
  return { files: rest.files, notes: [...notes, ...rest.notes] };
}
