import { basename, dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import * as v from 'valibot';
import { ZipFile } from 'yazl';
import { parseArgument, parseOptions, refuseSurplus } from './judge/arguments.js';
import { CHECK_OPTIONS, type CheckOptions, type Settings, settingsOf } from './judge/options.js';
import { GraderError } from './process/error.js';
import { withScratch } from './process/scratch.js';
import type { Confinement } from './process/walls.js';
import { type GradescopeOptions, Visibility } from './reports/gradescope.js';
import { withTools } from './tools.js';
import { kitOf } from './handout/kits.js';
import {
  type Files,
  inside,
  jsonFile,
  refuseTaken,
  writeFiles,
  writeNewFiles,
} from './handout/new-files.js';
import { packJars } from './handout/gradescope/jars.js';
import { runScript, setupScript } from './handout/gradescope/scripts.js';
import { packTests } from './handout/gradescope/teacher-files.js';

/** The options of {@link writeAutograder}: how each submission is checked, and who sees the result. */
export interface AutograderOptions
  extends Omit<CheckOptions, keyof Confinement>, Pick<GradescopeOptions, 'visibility'> {}

// The autograder always confines, and chooses the user itself.
const PASSED_ON = v.omit(v.object(CHECK_OPTIONS), ['trust', 'runAs']).entries;
const ZipName = v.pipe(v.string(), v.regex(/\.zip$/i, 'it must end in .zip'));

/** Runs the tests as the zip has them, so that a fault shows now and not at the first submission. */
function checkTests(files: Files, path: string, settings: Settings): Promise<void> {
  return withScratch(async (folder) => {
    writeFiles(folder, files);
    const packed = { ...settings, teacherTests: join(folder, path) };
    await withTools(packed, () => Promise.resolve()).catch((error: unknown) => {
      if (!(error instanceof GraderError)) throw error;
      const message = error.message.replaceAll(packed.teacherTests, settings.teacherTests!);
      throw new GraderError(error.code, message);
    });
  });
}

function zipOf(files: Files): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [path, data] of Object.entries(files)) {
    const isScript = path === 'setup.sh' || path === 'run_autograder';
    zip.addBuffer(Buffer.from(data), path, { mode: isScript ? 0o100755 : 0o100644 });
  }
  zip.end();
  return buffer(zip.outputStream);
}

/**
 * Writes a Gradescope autograder: a zip with `setup.sh`, `run_autograder`, the assignment, the
 * teacher's tests, this machine's JUnit and the grader. It checks those tests first, and overwrites nothing.
 */
export async function writeAutograder(
  path: string,
  options: AutograderOptions = {},
): Promise<void> {
  refuseSurplus('writeAutograder', 2, arguments.length);
  parseArgument(ZipName, path, 'the file name');
  const settings = settingsOf(parseOptions({ ...PASSED_ON, visibility: Visibility }, options));
  const { assignment, teacherTests, classpath = [], ...passedOn } = settings;
  refuseTaken(path);

  const jars = await packJars(classpath);
  const tests = teacherTests === undefined ? undefined : await packTests(teacherTests);
  if (tests) await checkTests(tests.files, tests.path, settings);
  const zip = await zipOf({
    'setup.sh': setupScript(jars.hasJUnit4),
    run_autograder: runScript(),
    'assignment.json': jsonFile({ version: 1, ...assignment, tests: tests?.path }),
    'settings.json': jsonFile({ ...passedOn, classpath: Object.keys(jars.files) }),
    ...tests?.files,
    ...jars.files,
    ...inside('grader', kitOf('autograder.mjs')),
  });
  writeNewFiles(dirname(path), { [basename(path)]: zip });
}
