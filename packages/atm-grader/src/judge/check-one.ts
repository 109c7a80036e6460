// A starter project's checker is bundled from here, so nothing below may import the reference.
import * as v from 'valibot';
import { nameOf, statArgument } from '../intake/argument.js';
import { refuseClass } from '../intake/owners.js';
import { withJdk, type Jdk } from '../languages/java/jdk.js';
import { prepareProgram } from '../languages/prepare.js';
import { parseOptions } from './arguments.js';
import { judge, type ExtraTests } from './judge.js';
import { readOptions, type CheckOptions, type Settings } from './options.js';
import type { SubmissionReport } from './report.js';

/** The path of a module, or of a folder or zip of sources; or a shell command that speaks the protocol. */
export type Target = string | { command: string };

const COMMAND = { command: v.pipe(v.string(), v.regex(/\S/, 'it must not be empty')) };

/** Judges one implementation by the contract alone, without the teacher's tests. */
export async function checkOne(target: Target, options: CheckOptions = {}, javaRelease?: number) {
  const settings = readOptions(options);
  await checkTarget(target);
  return withJdk((jdk) => judgeTarget(target, jdk, settings), settings.classpath, javaRelease);
}

/** Throws unless the target is a command, or the path of one submission. */
export async function checkTarget(target: Target): Promise<void> {
  if (typeof target === 'object') return void parseOptions(COMMAND, target, 'target');
  await statArgument(target, 'target');
  await refuseClass(target);
}

/** Judges a target that has been checked. */
export function judgeTarget(
  target: Target,
  jdk: Jdk,
  settings: Settings,
  tests?: ExtraTests,
): Promise<SubmissionReport> {
  if (typeof target === 'string') {
    const prepare = (scratch: string) =>
      prepareProgram(target, jdk, scratch, { ...settings, isAlone: true });
    return judge({ name: nameOf(target) }, prepare, settings, tests);
  }
  const program = { launch: { command: target.command, shell: true }, notes: [] };
  return judge({ name: target.command }, () => Promise.resolve(program), settings, tests);
}
