// Stryker starts a vitest run for each mutant, and vitest starts a thread for each test file,
// which costs more than most of our tests. This pool keeps one thread for all runs. Modules are
// still evaluated afresh for each file, so no mutant sees the one before it.
import { Worker } from 'node:worker_threads';

const ANSWERS = { start: 'started', stop: 'stopped' };
const ENTRY = new URL('warm-thread.js', import.meta.url);

let thread;

export const warmPool = {
  name: 'warm',
  createPoolWorker({ project, distPath, env, execArgv }) {
    const isCold = !thread;
    if (isCold) {
      thread = new Worker(ENTRY, { env, execArgv, workerData: { distPath } });
      thread.once('exit', () => (thread = undefined));
    }
    const own = thread;
    const listeners = [];
    return {
      name: 'warm',
      // The runner before this one may not have let go of the thread yet.
      start: async () => void own.removeAllListeners('message').removeAllListeners('error'),
      async stop() {
        for (const [event, listener] of listeners) own.off(event, listener);
        own.unref();
      },
      on(event, listener) {
        listeners.push([event, listener]);
        own.on(event, listener);
      },
      off: (event, listener) => own.off(event, listener),
      deserialize: (message) => message,
      send(message) {
        if (message.type === 'stop' || (message.type === 'start' && !isCold)) {
          const answer = { type: ANSWERS[message.type], __vitest_worker_response__: true };
          const [, listener] = listeners.find(([event]) => event === 'message');
          queueMicrotask(() => listener(answer));
        } else if (message.type === 'run') {
          // The configuration names the tests that cover this mutant.
          own.postMessage({
            ...message,
            context: { ...message.context, config: project.serializedConfig },
          });
        } else own.postMessage(message);
      },
    };
  },
};
