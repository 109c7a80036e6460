import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { examplesOf, manifestOf, PURE, ROOT } from '../src/workspace.js';
import { firstMissing } from '../src/markdown.js';

describe.each(PURE)('%s', (library) => {
  const folder = join(ROOT, 'packages', library);

  test('ships an example', () => {
    expect(examplesOf(library)).not.toEqual([]);
    expect(manifestOf(`packages/${library}`).files).toContain('examples');
  });

  test.each(examplesOf(library))('%s prints what it says', (example) => {
    const { status, stdout, stderr } = spawnSync(process.execPath, [example], {
      cwd: folder,
      encoding: 'utf8',
    });
    expect(status, stdout + stderr).toBe(0);
    const promised = [...readFileSync(join(folder, example), 'utf8').matchAll(/\/\/ → (.*)/g)];
    expect(
      firstMissing(
        promised.map((match) => match[1]),
        stdout,
      ),
      stdout,
    ).toBeUndefined();
  });
});
