import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { GraderError, messageOf } from '../process/error.js';
import type { Path } from '../intake/folder.js';
import { readSubmission } from '../intake/submission-files.js';
import { decodeSource } from '../intake/text.js';
import { readUnits } from '../languages/java/units.js';
import { LIMITS, MB } from '../process/limits.js';
import type { Bounds } from '../process/walls.js';
import { MODULE_NAME, ZIP_NAME } from '../intake/file-names.js';
import type { JUnit } from './java/junit.js';
import { prepareJUnitSuite } from './java/prepare.js';
import { findTestFiles } from './java/test-files.js';
import { isNodeTest, launchNodeSuite, prepareNodeSuite } from './node/prepare.js';
import type { Suite } from './test-process.js';

/** Makes a suite of a test file, folder or zip, using the empty `folder` for what it must write. */
export async function prepareSuite(
  path: Path,
  junit: JUnit,
  folder: string,
  bounds: Bounds,
): Promise<Suite> {
  const name = path.toString();
  const found = await stat(path).catch(unreadable);
  if (!found.isDirectory() && !ZIP_NAME.test(name)) {
    if (found.size > LIMITS.fileBytes) {
      throw new GraderError('limit-exceeded', `the file is over ${LIMITS.fileBytes / MB} MB`);
    }
    if (MODULE_NAME.test(name)) return launchNodeSuite(name, folder, bounds);
    if (!/\.java$/i.test(name)) {
      throw new GraderError(
        'unreadable',
        'tests are a node:test file, a Java file, or a folder or zip of either',
      );
    }
    const file = {
      path: basename(name),
      text: decodeSource(await readFile(path).catch(unreadable)),
    };
    return prepareJUnitSuite(await readUnits([file], junit.jdk), junit, folder, bounds);
  }

  const { files, notes } = await readSubmission(path);
  const units = await readUnits(files, junit.jdk);
  const nodeTests = files.filter(isNodeTest).map((file) => file.path);
  const isJava = nodeTests.length > 0 ? findTestFiles(units).length > 0 : units.length > 0;
  const suite = await (isJava
    ? prepareJUnitSuite(units, junit, folder, bounds)
    : prepareNodeSuite(files, name, folder, bounds));
  const mixed = `Left out ${nodeTests.join(', ')}: tests must all be in one language.`;
  const isMixed = isJava && nodeTests.length > 0;
  return { ...suite, notes: [...notes, ...(isMixed ? [mixed] : []), ...suite.notes] };
}

function unreadable(error: unknown): never {
  throw new GraderError('unreadable', messageOf(error));
}

/** Whether an error is the machine's or the grader's, and so must end the whole run. */
export function isMachinesFault(error: unknown): boolean {
  return (
    error instanceof GraderError &&
    ['no-jdk', 'no-junit', 'disk-full', 'grader-failed'].includes(error.code)
  );
}
