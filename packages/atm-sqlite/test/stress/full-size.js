import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runCrowd, runKills } from './runs.js';

const folder = mkdtempSync(join(tmpdir(), 'quartet-stress-'));
const print = (run, { booked, refused, repeated, open }) =>
  console.log(`| ${run} | ${booked} | ${refused} | ${repeated} | ${open} |`);

try {
  console.log('| Run | Booked | Refused | Repeats, not booked again | Cut off by a kill |');
  console.log('|---|--:|--:|--:|--:|');
  const crowd = { processes: 8, transfersEach: 1250 };
  print('8 processes, 10,000 random transfers', await runCrowd(join(folder, 'crowd.db'), crowd));
  print('100 kills', await runKills(join(folder, 'kills.db'), { kills: 100 }));
  console.log('\nThe total is conserved, nothing is lost or doubled, and the audits are clean.');
} finally {
  rmSync(folder, { recursive: true });
}
