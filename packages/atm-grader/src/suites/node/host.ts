// A child process: runs `node:test` files, or some of their tests, as often as the grader asks.
import { realpathSync } from 'node:fs';
import { basename } from 'node:path';
import { blockOnPrints } from '../../languages/module/prints.js';
import { exchange, receive } from './channel.js';
import { keepFolders, keepSharedState, restoreSharedState } from './fresh-state.js';
import { evaluate } from './loader.js';
import { Entry } from './plan.js';
import type { Replaced } from './prepare.js';
import { attempt, collect, failRunning, runSuite } from './run.js';
import { seedProcess } from './seeded.js';
import { TEST_MODULE } from './test-module.js';
import { acceptAnyRefusal, thinModule } from './thin-classes.js';

const { files, replaced, seed, scratch, isFirstEdition } = receive() as {
  files: string[];
  replaced: Replaced[];
  seed: number;
  scratch: string;
  isFirstEdition?: boolean;
};
const thin = thinModule(isFirstEdition ? 1 : 2);
const standIns = new Map<string, unknown>([
  ['node:test', TEST_MODULE],
  ['@x/atm', thin],
]);
for (const { path, className } of replaced) {
  const exported = className ? Object.assign(thin[className]!, thin) : thin;
  standIns.set(realpathSync(path), exported);
}

blockOnPrints();
acceptAnyRefusal();
process.on('uncaughtException', failRunning);
// A test that waits for ever must run out of time, not end the process.
setInterval(() => undefined, 2 ** 30);

const reseed = seedProcess(seed);
const restoreFolders = keepFolders(scratch);
keepSharedState();

for (let request = exchange({ groups: files }); ;) {
  const { group, only, skip } = request as { group: string; only?: string; skip: string[] };
  const namesakes = files.filter((file) => basename(file) === basename(group));
  const label =
    basename(group) + (namesakes.length > 1 ? ` (${namesakes.indexOf(group) + 1})` : '');
  const root = new Entry(files.length > 1 ? label : '', 'suite');
  restoreFolders();
  restoreSharedState();
  reseed('');
  const progress = { isLoaded: false };
  const loading = await attempt(async () => {
    await collect(root, () => evaluate(group, standIns));
    progress.isLoaded = true;
  });
  if (progress.isLoaded) await runSuite(root, { only, skip, onBegin: reseed });
  request = exchange({ op: 'done', outcome: progress.isLoaded ? undefined : loading });
}
