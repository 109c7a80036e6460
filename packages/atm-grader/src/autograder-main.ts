// The program in a Gradescope autograder. Its argument is the folder that holds `source/`,
// `submission/` and `results/`. If it fails, the results that `run_autograder` wrote first stand.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AutograderOptions } from './autograder.js';
import { checkSubmission } from './check.js';
import { checkTarget } from './judge/check-one.js';
import { GraderError, messageOf } from './process/error.js';
import { formatGradescope, formatNoGrade } from './reports/gradescope.js';

const at = (...path: string[]) => join(process.argv[2]!, ...path);

async function results(): Promise<string> {
  const stored = readFileSync(at('source', 'settings.json'), 'utf8');
  const { visibility, classpath, ...options } = JSON.parse(stored) as AutograderOptions;
  try {
    await checkTarget(at('submission'));
  } catch (error) {
    if (!(error instanceof GraderError)) throw error;
    return formatNoGrade(`The submission was not judged: ${error.message}`);
  }
  const report = await checkSubmission(at('submission'), {
    ...options,
    assignment: at('source', 'assignment.json'),
    classpath: classpath?.map((jar) => at('source', jar)),
    // Gradescope runs this as root, to whom `run_autograder` has kept the tests and the results.
    runAs: process.getuid?.() === 0 ? 'nobody' : undefined,
  });
  return formatGradescope(report, { visibility });
}

try {
  writeFileSync(at('results', 'draft'), await results());
  renameSync(at('results', 'draft'), at('results', 'results.json'));
} catch (error) {
  // The cause may name the teacher's tests, so it goes to the log, which students do not see.
  console.error(`error: ${messageOf(error)}`);
  process.exitCode = 2;
}
