import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { groupApart, withMutants } from '../src/mutation/patch.js';
import { listMutants } from '../src/mutation/sample.js';
import { caughtAmong } from '../src/mutation/together.js';

function listFor(source) {
  const folder = mkdtempSync(join(tmpdir(), 'quartet-sample-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'src'));
  writeFileSync(join(folder, 'src/a.ts'), source);
  return listMutants(folder);
}

const mutantsOf = async (source) =>
  (await listFor(source)).map((mutant) => withMutants(source, [mutant]));

test("an error's code is mutated, and its message is not", async () => {
  expect(await mutantsOf("\nfail('no-deal', `${ż} is odd`, 'Try again.');")).toEqual([
    '\nfail("", `${ż} is odd`, \'Try again.\');',
  ]);
});

test('a mutant keeps its place in an expression', async () => {
  expect(await mutantsOf('x = a && b && c;')).toContain('x = (a || b) && c;');
});

test('mutants go in together, unless they change the same text', async () => {
  const source = "f(true, a + b - c,\n'z');";
  const groups = groupApart(await listFor(source));
  expect(groups.map((group) => withMutants(source, group))).toEqual([
    'f(false, a + b + c,\n"");',
    "f(true, a - b - c,\n'z');",
  ]);
});

test('in company, just those mutants are caught that would be caught alone', async () => {
  const TESTS = ['a', 'b', 'c'];
  const mutant = fc.record({
    fails: fc.oneof({ weight: 3, arbitrary: fc.constant([]) }, fc.subarray(TESTS)),
    hangs: fc.boolean(),
    /** Two of these fail the last test, though neither does alone. */
    clashes: fc.boolean(),
  });
  const law = fc.asyncProperty(fc.array(mutant), fc.boolean(), async (mutants, needy) => {
    const trial = async (mutants, tests = TESTS) => {
      const clash = mutants.filter(({ clashes }) => clashes).length > 1;
      for (const test of tests) {
        const failing = mutants.filter(({ fails }) => fails.includes(test));
        if (failing.some(({ hangs }) => hangs)) return { status: 'Timeout', failed: [] };
        // The last test may also need the first to have run.
        const spoilt = test === 'c' && (clash || (needy && !tests.includes('a')));
        if (failing.length > 0 || spoilt) return { status: 'Killed', failed: [test] };
      }
      return { status: 'Survived', failed: [] };
    };
    const caught = (await caughtAmong(mutants, trial)).map(([one]) => one);
    const isCaught = (one) => caught.includes(one);
    expect(mutants.map(isCaught)).toEqual(mutants.map(({ fails }) => fails.length > 0));
    expect(new Set(caught).size).toBe(caught.length);
  });
  await fc.assert(law, { seed: Number(process.env.QUARTET_TEST_SEED ?? 1), numRuns: 300 });
});
