// The program `.checker/check.mjs` of a starter project. It exits with 0 for a pass, 1 for faults,
// and 2 if the project cannot be judged.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { checkOne } from '../judge/check-one.js';
import { messageOf } from '../process/error.js';
import { formatCheck } from './checker-output.js';
import { JAVA_RELEASE } from './releases.js';

const USAGE = `Checks this project against its assignment.json.

  --strict           count the edge rules too
  --seed NUMBER      draw other random cases
  --timeout SECONDS  give each call longer than 2 seconds
  --trust            let the code use files, programs and the network
  --json             print the whole report as JSON`;

const near = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const numberOf = (text: string | undefined) => (text === undefined ? undefined : Number(text));

async function check(): Promise<number> {
  const { values } = parseArgs({
    options: {
      strict: { type: 'boolean' },
      seed: { type: 'string' },
      timeout: { type: 'string' },
      trust: { type: 'boolean' },
      json: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  const { lang } = JSON.parse(readFileSync(near('settings.json'), 'utf8')) as { lang: 'en' | 'pl' };
  const report = await checkOne(
    near('..'),
    {
      assignment: near('../assignment.json'),
      strict: values.strict,
      trust: values.trust,
      seed: numberOf(values.seed),
      timeout: numberOf(values.timeout),
    },
    JAVA_RELEASE,
  );
  if (values.json) console.log(JSON.stringify(report, null, 2));
  if (report.verdict === 'not-judged') throw new Error(report.error!.message);
  if (!values.json) console.log(formatCheck(report, lang));
  return report.passed ? 0 : 1;
}

process.exitCode = await check().catch((error: unknown) => {
  console.error(`error: ${messageOf(error)}`);
  return 2;
});
