import { createHash } from 'node:crypto';
import {
  chmodSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
} from 'node:fs';
import { delimiter, join } from 'node:path';
import { beforeAll, expect, test, vi } from 'vitest';
import { hasJUnit } from '../../../../scripts/tools.js';
import { initAssignment, writeAutograder } from '../../src/index.js';
import { walkZip } from '../../src/intake/stored-files.js';
import { javaProject, writeFiles } from '../projects.js';
import { fileWith, folderWith } from '../scratch.js';
import { junitClass, jupiterClass } from '../suites/suites.js';
import { ASSIGNMENT, run, SOLUTION } from './course.js';

// Several of these run a whole check or two.
vi.setConfig({ testTimeout: 300_000 });

const teacherTest = (balance) => `
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Account } from '@x/atm';
import { AMOUNT } from './amount.js';
test('goes into debt', () => assert.equal(new Account().withdrawFunds(AMOUNT), ${balance}));
`;

function courseWith(test, keys = { tests: 'checks' }) {
  const folder = folderWith({
    'assignment.json': JSON.stringify({ ...ASSIGNMENT, ...keys }),
    'checks/debt.test.js': test,
    'checks/amount.js': 'export const AMOUNT = 123;',
  });
  return { zip: join(folder, 'autograder.zip'), assignment: join(folder, 'assignment.json') };
}

/** Gradescope's `/autograder`, under a scratch root. */
async function unpack(zip) {
  const root = folderWith();
  for await (const file of walkZip(zip)) {
    writeFiles(join(root, 'source'), { [file.path]: await file.read() });
  }
  cpSync(join(root, 'source/run_autograder'), join(root, 'run_autograder'));
  chmodSync(join(root, 'run_autograder'), 0o755);
  return root;
}

function submit(root, files, env) {
  rmSync(join(root, 'submission'), { recursive: true, force: true });
  writeFiles(join(root, 'submission'), files);
  const { status, stderr } = run('./run_autograder', [], root, env);
  return { status, stderr, ...JSON.parse(readFileSync(join(root, 'results/results.json'))) };
}

let root;
beforeAll(async () => {
  const { zip, assignment } = courseWith(teacherTest(-123));
  await writeAutograder(zip, { assignment, seed: 987654, visibility: 'after_due_date' });
  root = await unpack(zip);
}, 120_000);

test(
  "a solution gets the assignment's points, with the teacher's test among its rules",
  { tags: 'long' },
  () => {
    const results = submit(root, { 'atm/index.ts': SOLUTION });
    expect(results).toMatchObject({ status: 0, score: 20, visibility: 'after_due_date' });
    expect(results.tests).toContainEqual(
      expect.objectContaining({
        name: expect.stringContaining('goes into debt'),
        status: 'passed',
      }),
    );
    expect(JSON.stringify(results)).not.toContain('987654');
  },
);

test('a submission that cannot be judged is told why', () => {
  expect(submit(root, { 'atm.rar': 'Rar!' })).toMatchObject({
    status: 0,
    score: 0,
    output: expect.stringMatching(/0 is no grade[^]*only zip archives can be opened/),
  });
});

test("so is one that holds several students' work", () => {
  const files = { ...javaProject('Kowalski_Jan'), ...javaProject('Nowak_Anna') };
  expect(submit(root, files)).toMatchObject({
    score: 0,
    output: expect.stringContaining('the work of several students'),
  });
});

test("the grader's own failure is called no grade, and its cause goes to the log", async () => {
  const zip = join(folderWith(), 'usual.zip');
  await writeAutograder(zip);
  const results = submit(await unpack(zip), javaProject('src'), { JAVA_HOME: folderWith() });
  expect(results).toMatchObject({ status: 2, score: 0, stderr: expect.stringContaining('a JDK') });
  expect(results.output).toMatch(/0 is no grade[^]*through no fault of this submission/);
});

test.runIf(hasJUnit())(
  "the zip carries JUnit, and runs the teacher's tests and the student's with it",
  { tags: 'long' },
  async () => {
    const body = 'void empty() { assertEquals(0, new Account().AccountStatus(), 0); }';
    const folder = folderWith({
      'assignment.json': '{ "version": 1, "tests": "Own.java", "testShare": 0.5 }',
      'Own.java': jupiterClass('Own', `@Test ${body}`),
    });
    const zip = join(folder, 'autograder.zip');
    await writeAutograder(zip, { assignment: join(folder, 'assignment.json'), points: 10 });
    const root = await unpack(zip);
    const jars = readdirSync(join(root, 'source/lib'), { recursive: true }).join();
    expect(jars).toMatch(/junit-jupiter-api/);
    expect(jars).toMatch(/opentest4j/);
    expect(readFileSync(join(root, 'source/setup.sh'), 'utf8')).not.toContain('junit');

    const tests = { 'test/Mine.java': junitClass('Mine', `@Test public ${body}`) };
    const results = submit(root, { ...javaProject('src'), ...tests });
    // One of three faults, in one of 14 methods, against a target of 0.8.
    expect(results.score).toBeCloseTo(5 + 5 / 3 / 14 / 0.8, 2);
    expect(results.tests.at(-1)).toMatchObject({ name: 'test.Own.empty', status: 'passed' });
  },
);

test('a submission that reads the tests is stopped, and is told so', () => {
  const tests = JSON.stringify(join(root, 'source/tests/checks/amount.js'));
  const reads = `import { readFileSync } from 'node:fs'; throw new Error(readFileSync(${tests}));`;
  const { output, score } = submit(root, { 'index.js': reads + SOLUTION });
  expect(score).toBe(0);
  expect(output).toMatch(/no grade[^]*amount.js/);
  expect(output).not.toContain('AMOUNT');
});

test.runIf(process.getuid?.() === 0)(
  'under root, a submission runs as a user to whom the tests and the results are closed',
  () => {
    const { output } = submit(root, {
      'index.js': `throw new Error('uid ' + process.getuid());${SOLUTION}`,
    });
    expect(output).toMatch(/uid [1-9]/);
    for (const name of ['source', 'results'])
      expect(statSync(join(root, name)).mode & 0o77).toBe(0);
  },
);

test('the starter, its workflow and the autograder name one release of Java', () => {
  const course = folderWith();
  initAssignment(course);
  const read = (...path) => readFileSync(join(...path), 'utf8');
  const releases = [
    /compiler.release>(\d+)/.exec(read(course, 'starter/pom.xml')),
    /java-version: (\d+)/.exec(read(course, 'starter/.github/workflows/check.yml')),
    /openjdk-(\d+)/.exec(read(root, 'source/setup.sh')),
  ];
  expect(new Set(releases.map((match) => match[1])).size).toBe(1);
});

test("a teacher's test that no solution can pass is named, and no zip is written", async () => {
  const { zip, assignment } = courseWith(teacherTest(0));
  await expect(writeAutograder(zip, { assignment })).rejects.toThrow(
    /goes into debt fails on every/,
  );
  expect(existsSync(zip)).toBe(false);
});

test('so is a test file whose helper would stay behind', { tags: 'long' }, async () => {
  const { zip, assignment } = courseWith(teacherTest(-123), { tests: 'checks/debt.test.js' });
  await expect(writeAutograder(zip, { assignment })).rejects.toThrow('amount.js');
});

test('a file is never overwritten', async () => {
  const zip = fileWith('class.zip', 'submissions');
  await expect(writeAutograder(zip)).rejects.toThrow('already exists');
  expect(readFileSync(zip, 'utf8')).toBe('submissions');
});

/** Runs `setup.sh` with stand-ins for the package manager and the download. */
function setUp(checksumOf) {
  const archive = 'node-v24.1.0-linux-x64.tar.gz';
  const tools = folderWith({
    'apt-get': '#!/bin/sh\necho "apt-get $*"',
    uname: '#!/bin/sh\necho x86_64',
    curl: `#!/bin/bash\nfile="$(dirname "$0")/$(basename "\${!#}")"\nif [ "$4" = -o ]; then cp "$file" "$5"; else cat "$file"; fi`,
    'node-v24/bin/node': '#!/bin/sh\necho v24.1.0',
  });
  for (const name of ['apt-get', 'uname', 'curl', 'node-v24/bin/node'])
    chmodSync(join(tools, name), 0o755);
  run('tar', ['-czf', archive, 'node-v24'], tools);
  const sum = createHash('sha256').update(checksumOf(readFileSync(join(tools, archive))));
  writeFiles(tools, {
    'SHASUMS256.txt': `0  ${archive.replace('x64', 'arm64')}\n${sum.digest('hex')}  ${archive}\n`,
  });
  const home = folderWith();
  const env = {
    PATH: tools + delimiter + process.env.PATH,
    QUARTET_NODE_HOME: home,
    TMPDIR: tools,
  };
  return { ...run('bash', ['source/setup.sh'], root, env), installed: readdirSync(home) };
}

test.runIf(process.platform === 'linux')(
  'setup.sh installs Java and Node, but no damaged download',
  () => {
    expect(setUp((bytes) => bytes)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/install .*jdk[^]*v24.1.0\n$/),
      installed: ['bin'],
    });
    expect(setUp(() => 'other bytes')).toMatchObject({ status: 1, installed: [] });
  },
);
