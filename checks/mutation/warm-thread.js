import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parentPort, workerData } from 'node:worker_threads';

await import(pathToFileURL(join(workerData.distPath, 'workers/threads.js')).href);

// Stryker keeps the active mutant and its counters in a global.
parentPort.on('message', ({ type }) => {
  if (type === 'run') delete globalThis.__stryker__;
});
