// Usage: tsx bench/grading.ts [check] [javac] [repeat] [scale]. With no argument: check and javac.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { Bench } from 'tinybench';
import type { ClassReport } from '../src/index.js';
import { MB } from '../src/process/limits.js';
import { residentBytes } from '../src/process/memory.js';
import { withScratch } from '../src/process/scratch.js';
import { EXAMPLES, writeFiles, zip } from '../test/projects.js';
import { classFiles, submission, touchyClass } from './class.js';

const CLI = fileURLToPath(new URL('../../../apps/cli/dist/quartet.js', import.meta.url));
const CORES = availableParallelism();
const SMALL = 25;
const LARGE = 250;
const REPEATS = 20;

/** The median seconds of `iterations` runs. */
async function time(run: () => unknown, iterations = 1): Promise<number> {
  const bench = new Bench({ time: 0, iterations, warmup: false, throws: true });
  const [task] = await bench.add('', run, { async: true }).run();
  if (task?.result.state !== 'completed') throw new Error('the run did not complete');
  return task.result.latency.p50 / 1000;
}

/** Runs the CLI. Memory is sampled from /proc, so it reads 0 elsewhere than on Linux. */
async function quartet(...args: string[]) {
  const cli = spawn(process.execPath, [CLI, 'atm', ...args, '--json'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  let peak = 0;
  const sampler = setInterval(() => (peak = Math.max(peak, residentBytes(cli.pid!))), 200);
  const [json] = await Promise.all([text(cli.stdout), once(cli, 'exit')]);
  clearInterval(sampler);
  return { json, megabytes: Math.round(peak / MB) };
}

/** Grades a class from `classFiles`, and stops if any verdict is wrong. */
async function grade(path: string, size: number) {
  let run!: Awaited<ReturnType<typeof quartet>>;
  const seconds = await time(async () => (run = await quartet('grade', path)));
  const { submissions } = JSON.parse(run.json) as ClassReport;
  if (submissions.length !== size) throw new Error(`${submissions.length} students, not ${size}`);
  for (const { name, passed, error } of submissions) {
    const { isCorrect } = submission(Number(name.split('_')[1]));
    if (error || passed !== isCorrect) throw new Error(`${name} was misjudged`);
  }
  return { seconds, megabytes: run.megabytes };
}

function printTable(heading: string, rows: (string | number)[][]): void {
  const cell = (value: string | number) => (typeof value === 'number' ? value.toFixed(2) : value);
  console.log(`\n| ${heading} |\n|${'---|'.repeat(rows[0]!.length)}`);
  for (const row of rows) console.log(`| ${row.map(cell).join(' | ')} |`);
}

async function check(scratch: string): Promise<void> {
  writeFiles(scratch, { 'correct.ts': readFileSync(join(EXAMPLES, 'correct.js')) });
  const rows = [];
  for (const [label, path] of [
    ['correct JavaScript module', join(EXAMPLES, 'correct.js')],
    ['faulty JavaScript module', join(EXAMPLES, 'faulty.js')],
    ['TypeScript module', join(scratch, 'correct.ts')],
  ] as const) {
    rows.push([label, await time(() => quartet('check', path), 5)]);
  }
  printTable('`quartet atm check` | Seconds, median of 5', rows);
}

/** The peer gets the easy job: only the sources that matter, without the imports that it rejects. */
async function javac(scratch: string): Promise<void> {
  let compiling = 0;
  for (let index = 0; index < SMALL; index++) {
    const { plainSources } = submission(index);
    const cwd = writeFiles(join(scratch, `javac-${index}`), plainSources);
    mkdirSync(join(cwd, 'out'));
    const args = ['-d', 'out', ...Object.keys(plainSources)];
    compiling += await time(() => execFileSync('javac', args, { cwd }));
  }
  const folder = writeFiles(join(scratch, 'class'), classFiles(SMALL));
  const { seconds, megabytes } = await grade(folder, SMALL);
  printTable(`Java, ${CORES} cores | Seconds | Ratio (at most 2) | Peak memory`, [
    [`\`javac\` on ${SMALL}, in turn`, compiling, '', ''],
    [`grading ${SMALL}`, seconds, seconds / compiling, `${megabytes} MB`],
  ]);
}

async function scale(scratch: string): Promise<void> {
  const gradeZip = (size: number) => {
    writeFiles(scratch, { [`${size}.zip`]: zip(classFiles(size)) });
    return grade(join(scratch, `${size}.zip`), size);
  };
  const [small, large] = [await gradeZip(SMALL), await gradeZip(LARGE)];
  printTable('A class in one zip | Seconds | Ratio (at most 12) | Peak memory', [
    [`${SMALL} students`, small.seconds, '', `${small.megabytes} MB`],
    [`${LARGE} students`, large.seconds, large.seconds / small.seconds, `${large.megabytes} MB`],
  ]);
}

async function repeat(scratch: string): Promise<void> {
  const folder = writeFiles(scratch, touchyClass());
  const { json: expected } = await quartet('grade', folder);
  const { submissions } = JSON.parse(expected) as ClassReport;
  const busy = Array.from({ length: CORES }, () => new Worker('for (;;);', { eval: true }));
  let equal = 0;
  try {
    for (let run = 0; run < REPEATS; run++) {
      if ((await quartet('grade', folder)).json === expected) equal++;
    }
  } finally {
    await Promise.all(busy.map((worker) => worker.terminate()));
  }
  printTable(`With ${CORES} cores kept busy | Reports equal to that of a quiet run`, [
    [
      submissions.map(({ name, verdict }) => `${name} (${verdict})`).join(', '),
      `${equal} of ${REPEATS}`,
    ],
  ]);
  if (equal < REPEATS) process.exitCode = 1;
}

const PARTS = new Map(Object.entries({ check, javac, repeat, scale }));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : ['check', 'javac'];
const unknown = chosen.find((name) => !PARTS.has(name));
if (unknown) throw new Error(`${unknown} is none of ${[...PARTS.keys()].join(', ')}`);
for (const name of chosen) await withScratch(PARTS.get(name)!);
