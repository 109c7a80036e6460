/**
 * Starts a worker. If it cannot be loaded, as when the connection is lost, or if it throws, it is
 * ended and `onFailure` is called.
 * @param create must spell out `new Worker(new URL(…))`, which is what the bundler looks for
 */
export function startWorker(create: () => Worker, onFailure: () => void): Worker | undefined {
  try {
    const worker = create();
    worker.addEventListener('error', () => {
      worker.terminate();
      onFailure();
    });
    return worker;
  } catch {
    queueMicrotask(onFailure);
    return undefined;
  }
}
