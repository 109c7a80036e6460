import { stat } from 'node:fs/promises';
import type { Stats } from 'node:fs';
import { basename, resolve } from 'node:path';
import * as v from 'valibot';
import { GraderError, messageOf } from './process/error.js';
import { ZIP_NAME } from './intake/submission-files.js';
import { withJdk } from './languages/java/jdk.js';
import { judge } from './judge/judge.js';
import { parseArgument, readOptions, type CheckOptions } from './judge/options.js';
import { prepareProgram } from './languages/program.js';
import type { SubmissionReport } from './judge/report.js';

/** The path of a module, or of a folder or zip of sources; or a shell command that speaks the protocol. */
export type Target = string | { command: string };

const Text = v.pipe(v.string(), v.regex(/\S/, 'it must not be empty'));

/**
 * Runs the contract on one implementation, in a child process. A submission that cannot be run
 * gets the verdict `not-judged`; a bad argument, a missing path or a missing JDK is thrown.
 */
export async function checkSubmission(
  target: Target,
  options: CheckOptions = {},
): Promise<SubmissionReport> {
  const settings = readOptions(options);
  if (typeof target !== 'string') {
    const { command } = parseArgument(v.object({ command: Text }), target, 'target');
    const program = { launch: { command, shell: true }, notes: [] };
    return judge(command, () => Promise.resolve(program), settings);
  }
  await statArgument(target, 'target');
  const name = nameOf(target);
  return withJdk((jdk) => judge(name, (folder) => prepareProgram(target, jdk, folder), settings));
}

/** What a submission at this path is called. */
export function nameOf(path: string): string {
  return basename(resolve(path)).normalize('NFC').replace(ZIP_NAME, '');
}

/** Looks up a path that a caller gave. */
export async function statArgument(path: string, name: string): Promise<Stats> {
  return stat(parseArgument(Text, path, name)).catch((error: unknown) => {
    throw (error as NodeJS.ErrnoException).code === 'ENOENT'
      ? new GraderError('not-found', `${path}: no such file or folder`)
      : new GraderError('unreadable', messageOf(error));
  });
}
