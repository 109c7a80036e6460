// Usage: tsx bench/scoring.ts [suite | class] [students]
//        tsx bench/scoring.ts against OTHER_CHECKOUT [students]
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Bench } from 'tinybench';
import type { ClassReport, SuiteReport } from '../src/index.js';
import { EXAMPLES, javaProject, writeFiles, zip } from '../test/projects.js';
import { submission } from './class.js';
import { studentTests } from './suites.js';

const CLI = fileURLToPath(new URL('../../../apps/cli/dist/quartet.js', import.meta.url));
const CLASSPATH = ['out', '/usr/share/java/junit4.jar'].join(delimiter);
const [only, ...rest] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), 'quartet-bench-'));

/** The seconds that one run takes, and what it gives. */
function time<T>(work: () => T): [number, T] {
  let result!: T;
  const bench = new Bench({ iterations: 1, time: 0, warmup: false, throws: true });
  const [task] = bench.add('run', () => void (result = work()), { async: false }).runSync();
  if (task?.result.state !== 'completed') throw new Error('the run did not complete');
  return [task.result.latency.mean / 1000, result];
}

const quartet = (...args: string[]) => run(CLI, args);

function run(cli: string, args: string[]): unknown {
  const { stdout } = spawnSync(process.execPath, [cli, 'atm', ...args, '--json'], {
    maxBuffer: Infinity,
  });
  return JSON.parse(stdout.toString());
}

function printRow(...cells: (string | number)[]): void {
  const texts = cells.map((cell) => (typeof cell === 'number' ? cell.toFixed(1) : cell));
  console.log(`| ${texts.join(' | ')} |`);
}

function scoreOneSuite(): void {
  const folder = join(EXAMPLES, 'tests/thorough');
  const names = readdirSync(folder);
  const classes = names.flatMap((name) => /^\w+Test/.exec(name) ?? []);
  const edits: Record<string, (text: string) => string> = {
    thorough: (text) => text,
    // Its tests depend on one another, so no test can be run, or spared, by itself.
    'thorough, with shared objects': (text) =>
      text.replace('static final String PIN', 'static final IAtm SHARED = new Atm(); $&'),
    'always fails': (text) =>
      text.replace(/@Test\s+public void \w+\(\) \{/g, '$& org.junit.Assert.fail();'),
  };

  printRow('JUnit 4 suite', 'Caught', '`javac` and one run, s', '`score-tests`, s', 'Ratio');
  console.log('|---|--:|--:|--:|--:|');
  for (const [label, edit] of Object.entries(edits)) {
    const files = javaProject('src');
    for (const name of names) files[name] = edit(readFileSync(join(folder, name), 'utf8'));
    const cwd = writeFiles(mkdtempSync(join(scratch, 'suite-')), files);
    mkdirSync(join(cwd, 'out'));
    const [once] = time(() => {
      const flags = ['-encoding', 'UTF-8', '-cp', CLASSPATH, '-d', 'out'];
      execFileSync('javac', [...flags, ...Object.keys(files)], { cwd });
      const tests = classes.map((name) => `com.uj.atm.${name}`);
      spawnSync('java', ['-cp', CLASSPATH, 'org.junit.runner.JUnitCore', ...tests], { cwd });
    });
    const [scoring, report] = time(() => quartet('score-tests', cwd) as SuiteReport);
    if (report.error) throw new Error(report.error.message);
    printRow(label, `${report.caught}/${report.total}`, once, scoring, scoring / once);
  }
}

function writeClass(size: number): string {
  const folder = join(scratch, 'class');
  for (let student = 0; student < size; student++) {
    // Every third is of the second edition. Without those, every suite can run on every program.
    const index = Math.floor(student * 1.5) + 1;
    const files = { ...submission(index).files, ...studentTests(student) };
    writeFiles(folder, { [`Student_${index}.zip`]: zip(files) });
  }
  return folder;
}

function crossOneClass(size: number): void {
  const folder = writeClass(size);
  const [plain] = time(() => quartet('grade', folder));
  const [crossed, report] = time(
    () => quartet('grade', folder, '--tests', '--cross') as ClassReport,
  );

  const runs = report.cross!;
  if (runs.length !== size ** 2 || runs.some(({ total }) => total !== 60))
    throw new Error('not every test was run on every implementation');
  for (const { implementation, failures } of runs) {
    const { isCorrect } = submission(Number(implementation.replace('Student_', '')));
    if (isCorrect && failures.some(({ fair }) => fair))
      throw new Error(`a fair test failed on ${implementation}, which is correct`);
  }
  printRow(`${size} students, 60 tests each, ${availableParallelism()} cores`, 'Seconds', 'Ratio');
  console.log('|---|--:|--:|');
  printRow('`grade`', plain, '');
  printRow('`grade --tests --cross`', crossed, crossed / plain);
}

/** The same work by this checkout and by another that is built, such as the latest release. */
function compareWith(checkout: string, size: number): void {
  const other = join(checkout, 'apps/cli/dist/quartet.js');
  const folder = writeClass(size);
  const assignment = join(scratch, 'assignment.json');
  writeFiles(scratch, { 'assignment.json': '{ "version": 1, "testShare": 0.5 }' });
  const score = (suite: string) => ['score-tests', join(EXAMPLES, 'tests', suite)];
  const jobs: [label: string, own: string[], others?: string[]][] = [
    ['`score-tests`, JUnit 4', score('thorough')],
    ['`score-tests`, `node:test`', score('thorough.test.js')],
    [
      `\`grade\` with tests, ${size} students`,
      ['grade', folder, '--assignment', assignment],
      ['grade', folder, '--tests'],
    ],
  ];
  printRow('', 'This, s', 'The other, s', 'Ratio');
  console.log('|---|--:|--:|--:|');
  for (const [label, own, others = own] of jobs) {
    const [[ours], [theirs]] = [time(() => run(CLI, own)), time(() => run(other, others))];
    printRow(label, ours, theirs, (ours / theirs).toFixed(2));
  }
}

try {
  if (only === 'against') {
    compareWith(rest[0]!, Number(rest[1] ?? 25));
  } else {
    if (only !== 'class') scoreOneSuite();
    console.log();
    if (only !== 'suite') crossOneClass(Number(rest[0] ?? 25));
  }
} finally {
  rmSync(scratch, { recursive: true });
}
