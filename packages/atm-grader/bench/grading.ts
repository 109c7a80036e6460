import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import type { ClassReport } from '../src/index.js';
import { MB } from '../src/process/limits.js';
import { residentBytes } from '../src/process/memory.js';
import { EXAMPLES, writeFiles } from '../test/projects.js';
import { submission, writeClass } from './class.js';

const CLI = fileURLToPath(new URL('../../../apps/cli/dist/quartet.js', import.meta.url));
const SMALL = 25;
const LARGE = Number(process.argv[2] ?? 250);
const scratch = mkdtempSync(join(tmpdir(), 'quartet-bench-'));

/** Runs the CLI. Memory is sampled from /proc, so it reads 0 elsewhere than on Linux. */
async function measure(...args: string[]) {
  const start = performance.now();
  const cli = spawn(process.execPath, [CLI, 'atm', ...args, '--json'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  let peak = 0;
  const sampler = setInterval(() => (peak = Math.max(peak, residentBytes(cli.pid!))), 200);
  const [json] = await Promise.all([text(cli.stdout), once(cli, 'exit')]);
  clearInterval(sampler);
  return { seconds: (performance.now() - start) / 1000, peak, report: JSON.parse(json) as unknown };
}

async function grade(size: number) {
  const run = await measure('grade', writeClass(join(scratch, `class-${size}`), size));
  for (const [index, { name, passed, error }] of (
    run.report as ClassReport
  ).submissions.entries()) {
    if (error || passed !== submission(index).isCorrect) throw new Error(`${name} was misjudged`);
  }
  return run;
}

/** The peer gets the easy job: only the sources that matter, without the imports that it rejects. */
function compileInTurn(): number {
  let seconds = 0;
  for (let index = 0; index < SMALL; index++) {
    const { plainSources } = submission(index);
    const cwd = writeFiles(join(scratch, `javac-${index}`), plainSources);
    mkdirSync(join(cwd, 'out'));
    const start = performance.now();
    execFileSync('javac', ['-d', 'out', ...Object.keys(plainSources)], { cwd });
    seconds += (performance.now() - start) / 1000;
  }
  return seconds;
}

try {
  writeFiles(scratch, { 'correct.ts': readFileSync(join(EXAMPLES, 'correct.js')) });
  console.log('| `quartet atm check` | Seconds, median of 5 |\n|---|--:|');
  for (const [label, path] of [
    ['correct JavaScript module', join(EXAMPLES, 'correct.js')],
    ['faulty JavaScript module', join(EXAMPLES, 'faulty.js')],
    ['TypeScript module', join(scratch, 'correct.ts')],
  ] as const) {
    const times = [];
    for (let run = 0; run < 5; run++) times.push((await measure('check', path)).seconds);
    console.log(`| ${label} | ${times.sort((a, b) => a - b)[2]!.toFixed(2)} |`);
  }

  const javac = compileInTurn();
  const small = await grade(SMALL);
  const large = await grade(LARGE);
  console.log(
    `\n| Java, ${availableParallelism()} cores | Seconds | Ratio | Peak memory, all processes |\n|---|--:|--:|--:|`,
  );
  console.log(`| \`javac\` on ${SMALL}, in turn | ${javac.toFixed(1)} | | |`);
  for (const [size, { seconds, peak }, base, name] of [
    [SMALL, small, javac, '`javac`'],
    [LARGE, large, small.seconds, `grading ${SMALL}`],
  ] as const) {
    const ratio = `${(seconds / base).toFixed(2)} × ${name}`;
    console.log(
      `| grading ${size} | ${seconds.toFixed(1)} | ${ratio} | ${Math.round(peak / MB)} MB |`,
    );
  }
} finally {
  rmSync(scratch, { recursive: true });
}
