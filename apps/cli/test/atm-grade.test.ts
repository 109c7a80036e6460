import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hasJava } from '../../../scripts/tools.js';
import { quartet, ROOT, scratchFolder } from './quartet.js';

test.skipIf(!hasJava())('a class gets a table, progress and every report', () => {
  const [folder, cwd] = [scratchFolder(), scratchFolder()];
  cpSync(join(ROOT, 'examples/atm/class/Student_D'), join(folder, 'Żółć_Łucja'), {
    recursive: true,
  });
  writeFileSync(join(folder, '=1+1\x1b[2J.zip'), 'not a zip');
  writeFileSync(join(folder, 'list.txt'), '');

  const reports = [
    '--html',
    'a.html',
    '--csv',
    'a.csv',
    '--csv-delimiter',
    ';',
    '--junit',
    'a.xml',
  ];
  const { status, stdout, stderr } = quartet(['atm', 'grade', folder, ...reports], { cwd });
  expect(stdout).toMatch(/Żółć_Łucja +failed .* does not compile: Atm\.java:7/);
  expect(stdout).toMatch(/=1\+1\\x1b\[2J +not judged/);
  expect(stdout).toContain('Not submissions: list.txt\n0 passed, 1 failed, 1 not judged');
  expect(stderr).toContain('[2/2]');
  expect(status).toBe(1);
  const read = (name) => readFileSync(join(cwd, name), 'utf8');
  expect(read('a.html')).toContain('cannot find symbol');
  expect(read('a.csv')).toContain('Żółć_Łucja;failed');
  expect(read('a.xml')).toContain('<testsuite name="Żółć_Łucja"');
});

test('each student gets a page of their own, and a likely second copy is pointed out', () => {
  const [folder, cwd] = [scratchFolder(), scratchFolder()];
  for (const name of ['Lis_Ewa.zip', 'Lis_Ewa (1).zip']) writeFileSync(join(folder, name), '');
  const { stdout } = quartet(['atm', 'grade', folder, '--feedback', 'out', '--lang', 'pl'], {
    cwd,
  });
  expect(stdout).toMatch(/2 students, by the usual assignment[^]*may be the same student as Lis/);
  expect(readdirSync(join(cwd, 'out')).sort()).toEqual(['Lis_Ewa (1).html', 'Lis_Ewa.html']);
  expect(readFileSync(join(cwd, 'out/Lis_Ewa.html'), 'utf8')).toContain('nie został oceniony');

  const inside = quartet(['atm', 'grade', folder, '--feedback', join(folder, 'out')]);
  expect([inside.status, inside.stderr]).toEqual([
    2,
    expect.stringContaining('taken for a student'),
  ]);
});

test('an empty folder is an error', () => {
  const { status, stderr } = quartet(['atm', 'grade', scratchFolder()]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('holds no submission')]);
});
