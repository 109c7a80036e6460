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
  const FILES = ['a', 'b', 'c'];
  const mutant = fc.record({
    fails: fc.oneof({ weight: 3, arbitrary: fc.constant([]) }, fc.subarray(FILES)),
    hangs: fc.boolean(),
    /** Two of these fail the first file, though neither does alone. */
    clashes: fc.boolean(),
  });
  const trial = async (mutants, files) => {
    const clash = mutants.filter(({ clashes }) => clashes).length > 1;
    for (const file of files.length > 0 ? files : FILES) {
      const failing = mutants.filter(({ fails }) => fails.includes(file));
      if (failing.some(({ hangs }) => hangs)) return { status: 'Timeout', failed: [] };
      if (failing.length > 0 || (clash && file === 'a'))
        return { status: 'Killed', failed: [file] };
    }
    return { status: 'Survived', failed: [] };
  };
  const law = fc.asyncProperty(fc.array(mutant), async (mutants) => {
    const caught = await caughtAmong(mutants, trial);
    const statuses = new Map(caught);
    const alone = await Promise.all(mutants.map(async (one) => (await trial([one], [])).status));
    expect(mutants.map((one) => statuses.get(one) ?? 'Survived')).toEqual(alone);
    expect(caught).toHaveLength(statuses.size);
  });
  await fc.assert(law, { seed: Number(process.env.QUARTET_TEST_SEED ?? 1), numRuns: 300 });
});
