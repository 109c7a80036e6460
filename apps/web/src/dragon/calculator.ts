import { signal } from '@preact/signals';
import { startWorker } from '../shell/worker.js';
import type { Answer, Jobs } from './calculator.worker.js';

/** An outdated job may run this long before starting a new worker is the quicker way. */
const PATIENCE_MS = 500;

/**
 * Runs one kind of job off the main thread, since large numbers take seconds. Of the questions
 * that come while it works, only the last is answered.
 */
export function createCalculator<Name extends keyof Jobs>(name: Name) {
  type Question = [args: Parameters<Jobs[Name]>, reply: (answer: Answer<Name>) => void];
  const busy = signal(false);
  let worker: Worker | undefined;
  let waiting: Question | undefined;
  let onAnswer: Question[1];
  let impatience: ReturnType<typeof setTimeout> | undefined;
  let warm = false;

  function startNext(): void {
    clearTimeout(impatience);
    impatience = undefined;
    busy.value = waiting !== undefined;
    if (!waiting) return;
    const [args, reply] = waiting;
    waiting = undefined;
    onAnswer = reply;
    if (!worker) hire();
    worker?.postMessage([name, args]);
  }

  function hire(): void {
    worker = startWorker(
      () => new Worker(new URL('./calculator.worker.ts', import.meta.url), { type: 'module' }),
      () => {
        onAnswer('failed');
        giveUp();
      },
    );
    worker?.addEventListener('message', ({ data }: MessageEvent<Answer<Name>>) => {
      warm = true;
      onAnswer(data);
      startNext();
    });
  }

  function giveUp(): void {
    worker?.terminate();
    worker = undefined;
    warm = false;
    startNext();
  }

  function ask(...question: Question): void {
    waiting = question;
    if (!busy.peek()) startNext();
    // A worker that has never answered may still be loading, and so would its successor be.
    else if (warm) impatience ??= setTimeout(giveUp, PATIENCE_MS);
  }

  return { ask, busy };
}
