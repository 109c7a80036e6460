import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { SuiteReport } from '../src/index.js';
import { EXAMPLES, javaProject, writeFiles } from '../test/projects.js';

const CLI = fileURLToPath(new URL('../../../apps/cli/dist/quartet.js', import.meta.url));
const CLASSPATH = ['out', '/usr/share/java/junit4.jar'].join(delimiter);
const RUNS = Number(process.argv[2] ?? 3);
const scratch = mkdtempSync(join(tmpdir(), 'quartet-bench-'));

const THOROUGH = join(EXAMPLES, 'tests/thorough');
const thorough = Object.fromEntries(
  readdirSync(THOROUGH).map((name) => [name, readFileSync(join(THOROUGH, name), 'utf8')]),
);
const edited = (edit: (text: string) => string) =>
  Object.fromEntries(Object.entries(thorough).map(([name, text]) => [name, edit(text)]));

const SUITES = {
  thorough,
  // Its tests depend on one another, so no test can be run, or spared, by itself.
  'thorough, with shared objects': edited((text) =>
    text.replace(
      'static final String PIN',
      'static final IAtm SHARED = new Atm(); @org.junit.BeforeClass public static void share() {} $&',
    ),
  ),
  'asserts nothing': edited((text) =>
    text
      .replace(/import static org.junit.Assert.*/g, '')
      .replace(
        'static final String PIN',
        `${['True', 'False', 'Equals'].map((name) => `static void assert${name}(Object... ignored) {}`).join(' ')} $&`,
      ),
  ),
  'always fails': edited((text) =>
    text.replace(/@Test\s+public void \w+\(\) \{/g, '$& org.junit.Assert.fail();'),
  ),
};

function seconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;

try {
  console.log(
    '| JUnit 4 suite | Caught | Wrong tests | `javac` and one run, s | `score-tests`, s | Ratio |',
  );
  console.log('|---|--:|--:|--:|--:|--:|');
  for (const [label, tests] of Object.entries(SUITES)) {
    const files = { ...javaProject('src'), ...tests };
    const cwd = writeFiles(mkdtempSync(join(scratch, 'suite-')), files);
    mkdirSync(join(cwd, 'out'));
    const classes = Object.keys(tests).flatMap((name) => /^\w+Test/.exec(name) ?? []);
    const [once, scoring]: [number[], number[]] = [[], []];
    let json = '';
    for (let run = 0; run < RUNS; run++) {
      once.push(
        seconds(() => {
          execFileSync(
            'javac',
            ['-encoding', 'UTF-8', '-cp', CLASSPATH, '-d', 'out', ...Object.keys(files)],
            { cwd },
          );
          spawnSync(
            'java',
            [
              '-cp',
              CLASSPATH,
              'org.junit.runner.JUnitCore',
              ...classes.map((name) => `com.uj.atm.${name}`),
            ],
            { cwd },
          );
        }),
      );
      scoring.push(
        seconds(
          () =>
            (json = spawnSync(process.execPath, [
              CLI,
              'atm',
              'score-tests',
              cwd,
              '--json',
            ]).stdout.toString()),
        ),
      );
    }
    const { caught, total, tests: results, error } = JSON.parse(json) as SuiteReport;
    if (error) throw new Error(error.message);
    const wrong = results.filter(({ status }) => status === 'wrong').length;
    const times = [median(once), median(scoring), median(scoring) / median(once)];
    console.log(
      `| ${label} | ${caught}/${total} | ${wrong}/${results.length} | ${times.map((time) => time.toFixed(1)).join(' | ')} |`,
    );
  }
} finally {
  rmSync(scratch, { recursive: true });
}
