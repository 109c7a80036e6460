import { expect, test } from 'vitest';
import { quartet } from './quartet.js';

test('--help lists the four programs on stdout', () => {
  const { status, stdout } = quartet(['--help']);
  expect(status).toBe(0);
  for (const name of ['dragon', 'link', 'shooter', 'atm']) expect(stdout).toContain(name);
});

test('an unknown flag is named on stderr, with exit code 2', () => {
  const { status, stdout, stderr } = quartet(['--colour']);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain("unknown option '--colour'");
});
