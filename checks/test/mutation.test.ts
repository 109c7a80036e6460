import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { listMutants } from '../src/mutation/sample.js';
import { withMutant } from '../src/mutation/whole-suite.js';

async function mutantsOf(source) {
  const folder = mkdtempSync(join(tmpdir(), 'quartet-sample-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'src'));
  writeFileSync(join(folder, 'src/a.ts'), source);
  return (await listMutants(folder)).map((mutant) => withMutant(source, mutant));
}

test("an error's code is mutated, and its message is not", async () => {
  expect(await mutantsOf("\nfail('no-deal', `${ż} is odd`, 'Try again.');")).toEqual([
    '\nfail("", `${ż} is odd`, \'Try again.\');',
  ]);
});

test('a mutant keeps its place in an expression', async () => {
  expect(await mutantsOf('x = a && b && c;')).toContain('x = (a || b) && c;');
});
