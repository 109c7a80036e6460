import { isUtf8 } from 'node:buffer';
import { copyFile, mkdir } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { GraderError } from '../process/error.js';
import { LIMITS } from '../process/limits.js';
import { withScratch } from '../process/scratch.js';
import { statArgument } from './argument.js';
import { ClassZips } from './class-zips.js';
import { toDiskName } from './disk-names.js';
import { isArchive, isClutter, MODULE_NAME, SOURCE_NAME, ZIP_NAME } from './file-names.js';
import { compareNames, listFolder, type FolderEntry, type Path } from './folder.js';
import { refuseGroups } from './groups.js';
import type { Layout, Student } from './layouts/layout.js';
import { findStudents } from './find-students.js';

/** One student's work, ready to be read. */
export interface Submission extends Omit<Student, 'work'> {
  /** A folder, zip or module. */
  path: Path;
  /** Why it cannot be judged, if it came out of the class's zip damaged. */
  error?: GraderError;
}

/** What a class's download holds. */
export interface Download {
  layout: Layout;
  /** In the order of the Polish alphabet, each with a name of its own. */
  submissions: Submission[];
  ignored: string[];
}

/** Opens a class's folder or zip for as long as `use` runs. The download itself is never changed. */
export async function withDownload<T>(
  path: string,
  use: (download: Download) => Promise<T>,
): Promise<T> {
  const isFolder = (await statArgument(path, 'folder')).isDirectory();
  if (!isFolder && !ZIP_NAME.test(path)) {
    const advice = isArchive(path)
      ? 'unpack it first'
      : 'for one submission, use `quartet atm check`';
    throw new GraderError('invalid-argument', `${path} is not a folder or a zip; ${advice}`);
  }
  return withScratch(async (scratch) => {
    let folders = 0;
    const newFolder = () => join(scratch, String(++folders));
    const zips = new ClassZips(newFolder);
    const name = basename(resolve(path)).normalize('NFC');
    const kind = isFolder ? 'folder' : 'file';
    const download: FolderEntry = { name, path: Buffer.from(path), kind, isLink: false };
    const { layout, students, ignored } = await findStudents(download, zips);
    checkSize(path, students.length);

    const submissions: (Submission & { isGathered: boolean })[] = [];
    for (const { work, ...student } of withDistinctNames(students)) {
      const error = [work]
        .flat()
        .map((entry) => zips.damageIn(entry))
        .find(Boolean);
      submissions.push({
        ...student,
        path: await gather(work, newFolder),
        isGathered: Array.isArray(work),
        ...(error && { error }),
      });
    }
    await refuseGroups(submissions, layout);
    return use({ layout, submissions, ignored: ignored.sort(compareNames) });
  });
}

function checkSize(path: string, count: number): void {
  if (count === 0) {
    throw new GraderError('not-found', `${path} holds no submission: no subfolder, zip or module`);
  }
  if (count > LIMITS.submissions) {
    throw new GraderError(
      'limit-exceeded',
      `${path} holds ${count} submissions, and the limit is ${LIMITS.submissions}`,
    );
  }
}

/** Namesakes are told apart by their ids, or else by a number. */
function withDistinctNames(students: Student[]): Student[] {
  const counts = new Map<string, number>();
  for (const { name } of students) counts.set(name, (counts.get(name) ?? 0) + 1);
  const taken = new Set<string>();
  return students
    .map((student) => {
      const { name: given, studentId } = student;
      const wanted = studentId && counts.get(given)! > 1 ? `${given} (${studentId})` : given;
      let name = wanted;
      for (let copy = 2; taken.has(name); copy++) name = `${wanted} (${copy})`;
      taken.add(name);
      return { ...student, name };
    })
    .sort((a, b) => compareNames(a.name, b.name));
}

/** One path for a student's work: where it lies, or else a copy under the names that they gave it. */
async function gather(work: Student['work'], newFolder: () => string): Promise<Path> {
  const [only, ...others] = [work].flat();
  const isLoneModule = others.length === 0 && only?.kind === 'file' && MODULE_NAME.test(only.name);
  // Node cannot load a module whose path is not UTF-8.
  if (!Array.isArray(work) && (!isLoneModule || isUtf8(work.path))) return work.path;
  const folder = newFolder();
  await mkdir(folder);
  for (const entry of [work].flat()) await copySources(entry, join(folder, toDiskName(entry.name)));
  return isLoneModule ? join(folder, toDiskName(only.name)) : folder;
}

async function copySources({ kind, name, path, isLink }: FolderEntry, copy: string): Promise<void> {
  if (kind === 'file' && (SOURCE_NAME.test(name) || isArchive(name) || /\.json$/i.test(name))) {
    await mkdir(dirname(copy), { recursive: true });
    await copyFile(path, copy);
  } else if (kind === 'folder' && !isLink && !isClutter(name)) {
    for (const entry of await listFolder(path))
      await copySources(entry, join(copy, toDiskName(entry.name)));
  }
}
