// What the sandbox costs: each job inside the walls and with `trust`, in turn, and their marks.
import { deepStrictEqual } from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkSubmission, gradeClass, scoreTests } from '../src/index.js';
import { withScratch } from '../src/process/scratch.js';
import { EXAMPLES, writeFiles } from '../test/projects.js';
import { classFiles } from './class.js';

const ROUNDS = 3;
const CLASS_SIZE = 25;

/** Does some work, and gives the marks or scores that it came to. */
type Job = (trust: boolean) => Promise<unknown>;

const grading =
  (folder: string, tests = false): Job =>
  async (trust) => {
    const { submissions } = await gradeClass(folder, { trust, tests });
    return submissions.map((report) => [report.mark, report.tests?.caught]);
  };
const checking =
  (path: string): Job =>
  async (trust) =>
    (await checkSubmission(join(EXAMPLES, path), { trust })).mark;
const scoring =
  (path: string): Job =>
  async (trust) =>
    (await scoreTests(join(EXAMPLES, path), { trust })).caught;

async function compare(job: Job) {
  const expected = await job(true);
  const best = { confined: Infinity, trusted: Infinity };
  for (let round = 0; round < ROUNDS; round++) {
    for (const kind of ['confined', 'trusted'] as const) {
      const start = performance.now();
      deepStrictEqual(await job(kind === 'trusted'), expected);
      best[kind] = Math.min(best[kind], (performance.now() - start) / 1000);
    }
  }
  const [confined, trusted] = [best.confined.toFixed(2), best.trusted.toFixed(2)];
  return `${confined} s against ${trusted} s, ${(best.confined / best.trusted).toFixed(2)} times`;
}

await withScratch(async (folder) => {
  const modules = Array.from({ length: 10 }, (_, index): [string, Buffer] => [
    `Student_${index}/index.js`,
    readFileSync(join(EXAMPLES, index % 2 === 0 ? 'correct.js' : 'faulty.js')),
  ]);
  const jobs: Record<string, Job> = {
    [`a class of ${CLASS_SIZE} in Java`]: grading(
      writeFiles(join(folder, 'java'), classFiles(CLASS_SIZE)),
    ),
    'a class of 10 modules': grading(writeFiles(join(folder, 'js'), Object.fromEntries(modules))),
    'the example class, with its tests': grading(join(EXAMPLES, 'class'), true),
    'one module': checking('correct.js'),
    'one node:test suite': scoring('tests/thorough.test.js'),
  };
  const { walls } = await checkSubmission(join(EXAMPLES, 'correct.js'));
  console.log(`Inside the walls (${walls.join(', ')}) against trust; the best of ${ROUNDS} runs.`);
  for (const [name, job] of Object.entries(jobs)) console.log(`${name}: ${await compare(job)}`);
  console.log('Every mark was the same.');
});
