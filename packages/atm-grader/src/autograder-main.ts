// The program in a Gradescope autograder. Its argument is the folder that holds `source/`,
// `submission/` and `results/`.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkSubmission } from './check.js';
import type { AutograderOptions } from './autograder.js';
import { jsonFile } from './handout/new-files.js';
import { checkTarget } from './judge/check-one.js';
import { GraderError, messageOf } from './process/error.js';
import { formatGradescope } from './reports/gradescope.js';

const at = (...path: string[]) => join(process.argv[2]!, ...path);

const notice = (output: string, score?: number) =>
  jsonFile({ score, output, output_format: 'text', visibility: 'visible' });

async function results(): Promise<string> {
  const stored = readFileSync(at('source', 'settings.json'), 'utf8');
  const { visibility, classpath, ...options } = JSON.parse(stored) as AutograderOptions;
  try {
    await checkTarget(at('submission'));
  } catch (error) {
    if (!(error instanceof GraderError)) throw error;
    return notice(`This submission cannot be judged: ${error.message}`, 0);
  }
  const report = await checkSubmission(at('submission'), {
    ...options,
    assignment: at('source', 'assignment.json'),
    classpath: classpath?.map((jar) => at('source', jar)),
  });
  return formatGradescope(report, { visibility });
}

const text = await results().catch((error: unknown) => {
  // The cause may name the teacher's tests, so it goes to the log, which students do not see.
  console.error(`error: ${messageOf(error)}`);
  process.exitCode = 2;
  return notice(
    'The autograder failed, through no fault of this submission, and gives no score. Please tell your teacher, who will find the cause in its log.',
  );
});
writeFileSync(at('results', 'results.json'), text);
