import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hasJava } from '../../../scripts/tools.js';
import { BIN, quartet, ROOT, scratchFolder } from './quartet.js';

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
  expect(readFileSync(join(cwd, 'out/Lis_Ewa.html'), 'utf8')).toContain('nie zostało ocenione');

  const inside = quartet(['atm', 'grade', folder, '--feedback', join(folder, 'out')]);
  expect([inside.status, inside.stderr]).toEqual([
    2,
    expect.stringContaining('taken for a student'),
  ]);
});

/** A class whose work cannot be opened, which takes no time to grade. */
function classOf(...names) {
  const folder = scratchFolder();
  for (const name of names) writeFileSync(join(folder, `${name}.rar`), '');
  return folder;
}

test("a feedback folder is written again, unless another run's pages would stay in it", () => {
  const cwd = scratchFolder();
  const grade = (folder) =>
    quartet(['atm', 'grade', folder, '--feedback', 'out', '--html', 'out/all.html'], { cwd });
  expect([grade(classOf('Lis', 'Mak')).status, grade(classOf('Lis', 'Mak', 'con')).status]).toEqual(
    [1, 1],
  );
  const { status, stderr } = grade(classOf('Lis'));
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^error: .*another run .* and 1 more/),
  ]);
  expect(readdirSync(join(cwd, 'out')).sort()).toEqual([
    'Lis.rar.html',
    'Mak.rar.html',
    '_con.rar.html',
    'all.html',
  ]);
});

test('the upload has the adjusted grades, and says who needs a look', () => {
  const cwd = scratchFolder();
  const header = 'Identifier,Full name,Grade,Maximum grade,Last modified (grade)\n';
  const rows = (grade) =>
    `Participant 1,Ewa Lis,${grade},100,-\nParticipant 2,Ola Mak,,100,-\nParticipant 3,Jan Kot,,100,-\n`;
  writeFileSync(join(cwd, 'grades.csv'), header + rows(''));
  writeFileSync(join(cwd, 'late.csv'), 'student,points,comment\nEwa Lis,40,Read by hand');
  const flags = [
    classOf('Lis_Ewa', 'Mak_Ola', 'Zet'),
    '--adjust',
    'late.csv',
    '--gradebook',
    'grades.csv',
  ];
  const grade = (...more) => quartet(['atm', 'grade', ...flags, ...more], { cwd });

  expect(grade().stderr).toContain('go together');
  expect(grade('--upload', '.').stderr).toContain('grades.csv: this run reads it');
  const { stdout, stderr } = grade('--upload', 'up');
  expect(stdout).toMatch(/not judged +0.40 +40 [^]*adjusted by \+40: Read by hand/);
  expect(stderr).toMatch(
    /no submission: Jan Kot\n.*not in the sheet: Zet.rar\n.*no grade: Ola Mak\n/,
  );
  expect(readFileSync(join(cwd, 'up/grades.csv'), 'utf8')).toBe(`\uFEFF${header}${rows(40)}`);
  expect(existsSync(join(cwd, 'up/feedback.zip'))).toBe(true);
});

test.runIf(process.platform === 'linux')(
  'a write that fails keeps the earlier report, and stops no other',
  () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'a.html'), 'earlier');
    const surviveTheLimit = `--import=data:text/javascript,process.on('SIGXFSZ',()=>{})`;
    const grade = [
      process.execPath,
      surviveTheLimit,
      BIN,
      'atm',
      'grade',
      classOf('Lis'),
      '--html',
      'a.html',
      '--csv',
      'a.csv',
    ];
    // Files of over 8 kB cannot be written, as on a disk that fills up.
    const limited = ['-c', 'ulimit -f 16; exec "$@"', 'sh', ...grade];
    const { status, stdout, stderr } = spawnSync('sh', limited, { cwd, encoding: 'utf8' });
    expect([status, stdout]).toEqual([2, expect.stringContaining('1 not judged')]);
    expect(stderr).toMatch(/Wrote a.csv\nerror: cannot write a.html/);
    expect(readdirSync(cwd).sort()).toEqual(['a.csv', 'a.html']);
    expect(readFileSync(join(cwd, 'a.html'), 'utf8')).toBe('earlier');
  },
);

test('an empty folder is an error', () => {
  const { status, stderr } = quartet(['atm', 'grade', scratchFolder()]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('holds no submission')]);
});
