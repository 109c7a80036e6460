import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { basename, dirname, join, sep } from 'node:path';
import type { SourceFile } from '../../intake/submission-files.js';
import { GraderError } from '../../process/error.js';
import type { Originals } from '../../process/sentry.js';
import type { Bounds } from '../../process/walls.js';
import { Mirror } from './mirror.js';

/** A submission's modules, wherever they come from. */
export interface Project {
  /** Its one file, its folder or its zip. */
  path: string;
  /** The sources of a folder or zip. */
  files?: SourceFile[];
  /** The files that will be loaded: paths inside the folder or zip, or the name of the one file. */
  entries: string[];
  /** The packages that the host stands in for. */
  provided?: string[];
}

/** Where a submission's modules are run from. */
export interface Site {
  cwd: string;
  /** The path of an entry. */
  locate: (entry: string) => string;
  /** The start of the paths, which differs from run to run, so that messages leave it out. */
  prefix: string;
  originals?: Originals;
}

/** The errors of writing that a file's name causes, and not the disk. */
const BAD_NAME = /^(ENAMETOOLONG|EEXIST|ENOTDIR|EISDIR|EINVAL|EILSEQ|ERR_INVALID_ARG_VALUE)$/;

/** Puts a project's modules in the empty `scratch`, unless they are trusted and can run in place. */
export async function placeModules(
  project: Project,
  scratch: string,
  bounds: Bounds,
): Promise<Site> {
  const { path, files, entries, provided } = project;
  // Node cannot load from a zip, or from a folder whose path is not UTF-8.
  if (files && !entries.every((entry) => existsSync(join(path, entry)))) {
    return unpack(files, join(scratch, 'unpacked'));
  }
  const root = realpathSync(path);
  const real = (entry: string) => (files ? join(root, entry) : root);
  const sources = files?.map((file) => file.path) ?? [basename(root)];
  // Only a copy can be given another encoding.
  const isReadable = (file: string) => !existsSync(file) || isUtf8(readFileSync(file));
  if (bounds.trust && sources.map(real).every(isReadable)) {
    return { cwd: files ? root : dirname(root), locate: real, prefix: scratch };
  }
  const teacherTests = bounds.teacherTests && realpathSync(bounds.teacherTests);
  const modules = { root, entries: entries.map(real), provided };
  // What another user runs, as on Gradescope, lies among the teacher's files, even if it is alone.
  const isAlone = bounds.trust === true || (bounds.isAlone && bounds.runAs === undefined);
  const mirror = new Mirror(scratch, modules, { isAlone, teacherTests });
  await mirror.copy();
  return {
    cwd: mirror.pathOf(mirror.home),
    locate: (entry) => mirror.pathOf(real(entry)),
    prefix: scratch,
    originals: mirror,
  };
}

async function unpack(files: SourceFile[], folder: string): Promise<Site> {
  const locate = (path: string) => join(folder, path);
  for (const { path, text } of files) {
    try {
      await mkdir(dirname(locate(path)), { recursive: true });
      await writeFile(locate(path), text);
    } catch (error) {
      if (!BAD_NAME.test(String((error as NodeJS.ErrnoException).code))) throw error;
      throw new GraderError('unreadable', `${path} cannot be unpacked under that name`);
    }
  }
  const prefix = folder + sep;
  const shown = (path: string) => path.replace(prefix, '');
  return { cwd: folder, locate, prefix, originals: { shown, isWithheld: () => false } };
}
