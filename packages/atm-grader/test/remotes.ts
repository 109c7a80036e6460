import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { Jdk } from '../src/languages/java/jdk.js';
import { prepareProgram } from '../src/languages/prepare.js';
import { Remote } from '../src/protocol/remote.js';
import { folderWith } from './scratch.js';

/** One compiler for all the tests. It starts when it is first needed, and ends with this process. */
export const jdk = new Jdk(folderWith());

/** Starts a submission, without the cost of a whole run of the contract. It ends with the test. */
export async function startAt(path, timeout = 30, bounds = { isAlone: true }) {
  const { launch } = await prepareProgram(path, jdk, folderWith(), bounds);
  const remote = await Remote.start(launch, timeout);
  onTestFinished(() => remote.stop());
  return remote;
}

/** Starts the first of these files as a module. */
export function startModule(files, timeout) {
  return startAt(join(folderWith(files), Object.keys(files)[0]), timeout);
}
