import { nameOf, statArgument } from './intake/argument.js';
import { withJdk, type Jdk } from './languages/java/jdk.js';
import { parseOptions, refuseSurplus } from './judge/arguments.js';
import { SCORE_OPTIONS, settingsOf, type ScoreOptions } from './judge/options.js';
import { withScratch } from './process/scratch.js';
import { JUnit } from './suites/java/junit.js';
import { measureSuite } from './suites/measure.js';
import type { SuiteReport } from './judge/suite-report.js';

/**
 * Runs a suite of JUnit or `node:test` tests on the correct variants and on every mutant.
 * A suite that cannot be run gets an `error`; a bad argument or a missing tool is thrown.
 * @param target a test file, or a folder or zip with tests in it
 */
export async function scoreTests(target: string, options: ScoreOptions = {}): Promise<SuiteReport> {
  refuseSurplus('scoreTests', 2, arguments.length);
  const settings = { ...settingsOf(parseOptions(SCORE_OPTIONS, options)), isAlone: true };
  await statArgument(target, 'target');
  const submission = { name: nameOf(target), path: target };
  const measure = (jdk: Jdk) =>
    withScratch((folder) => measureSuite(submission, new JUnit(jdk), settings, folder));
  return (await withJdk(measure, settings.classpath)).report;
}
