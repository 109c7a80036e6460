import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { quartet, scratchFolder } from './quartet.js';

test('init writes a course, once', () => {
  const cwd = scratchFolder();
  const args = ['atm', 'init', 'course', '--starter', 'typescript', '--lang', 'pl', '--json'];
  const { written } = JSON.parse(quartet(args, { cwd }).stdout);
  expect(written).toContain(join('course', 'starter'));
  expect(readFileSync(join(cwd, 'course/handout.md'), 'utf8')).toContain('w TypeScripcie');
  expect(quartet(args, { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('already exists'),
  });
});

test('autograder takes the flags of a check', () => {
  const flags = ['--points', '7,5', '--strict', '--seed', '3', '--visibility', 'hidden'];
  const result = quartet(['atm', 'autograder', 'a.zip', ...flags], { cwd: scratchFolder() });
  expect(result).toMatchObject({ status: 0, stdout: 'Wrote a.zip\n' });
});
