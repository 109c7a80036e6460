import { basename, dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import * as v from 'valibot';
import { ZipFile } from 'yazl';
import { parseArgument } from './judge/arguments.js';
import { type CheckOptions, readOptions } from './judge/options.js';
import { GraderError } from './process/error.js';
import { withScratch } from './process/scratch.js';
import { type GradescopeOptions, VISIBILITIES } from './reports/gradescope.js';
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
import { RUN_AUTOGRADER, SETUP_SH } from './handout/gradescope/scripts.js';
import { packJars, packTests } from './handout/gradescope/teacher-files.js';

/** The options of {@link writeAutograder}: how each submission is checked, and who sees the result. */
export interface AutograderOptions extends CheckOptions, Pick<GradescopeOptions, 'visibility'> {}

const passedOn = v.optional(v.unknown());
const Options = v.strictObject(
  {
    assignment: passedOn,
    seed: passedOn,
    strict: passedOn,
    timeout: passedOn,
    points: passedOn,
    classpath: passedOn,
    visibility: v.optional(v.picklist(VISIBILITIES)),
  },
  'the options are assignment, seed, strict, timeout, points, classpath and visibility',
);

const SCRIPTS = { 'setup.sh': SETUP_SH, run_autograder: RUN_AUTOGRADER };

/** Runs the tests as the zip has them, so that a fault shows now and not at the first submission. */
function checkTests(files: Files, path: string, options: CheckOptions): Promise<void> {
  const settings = readOptions(options);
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
    zip.addBuffer(Buffer.from(data), path, { mode: path in SCRIPTS ? 0o100755 : 0o100644 });
  }
  zip.end();
  return buffer(zip.outputStream);
}

/**
 * Writes a Gradescope autograder: a zip with `setup.sh`, `run_autograder`, the assignment, the
 * teacher's tests and the grader itself. It checks those tests first, and overwrites nothing.
 */
export async function writeAutograder(
  path: string,
  options: AutograderOptions = {},
): Promise<void> {
  parseArgument(
    v.pipe(v.string(), v.regex(/\.zip$/i, 'it must end in .zip')),
    path,
    'the file name',
  );
  parseArgument(Options, options, 'options');
  const { visibility, ...checkOptions } = options;
  const { assignment, teacherTests, seed, strict, timeout, points, classpath } =
    readOptions(checkOptions);
  refuseTaken(path);

  const jars = packJars(classpath ?? []);
  const tests = teacherTests === undefined ? undefined : await packTests(teacherTests);
  if (tests) await checkTests(tests.files, tests.path, checkOptions);
  const zip = await zipOf({
    ...SCRIPTS,
    'assignment.json': jsonFile({ version: 1, ...assignment, tests: tests?.path }),
    'settings.json': jsonFile({
      seed,
      strict,
      timeout,
      points,
      visibility,
      classpath: classpath && Object.keys(jars),
    }),
    ...tests?.files,
    ...jars,
    ...inside('grader', kitOf('autograder.mjs')),
  });
  writeNewFiles(dirname(path), { [basename(path)]: zip });
}
