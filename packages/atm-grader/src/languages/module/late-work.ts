import { AsyncLocalStorage } from 'node:async_hooks';
import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers';
import type { Message } from '../../process/breakdown.js';

/** A request that is being answered, or has been. */
interface Call {
  crash: ((cause: unknown) => void) | undefined;
  hasSetTimer: boolean;
}

type Callback = (...args: unknown[]) => void;

const NOTE = 'It leaves timers running. What they do after a call has returned is not judged.';

/**
 * Keeps what a module does after a call has returned from falling on whichever call comes next,
 * which would change from run to run. A late error is ignored. Timers do not run at all until the
 * module first returns a promise, since before that nothing can be waiting for them.
 */
export class LateWork {
  readonly #current = new AsyncLocalStorage<Call>();
  #held: Set<NodeJS.Timeout> | undefined;

  /** Takes over this process's timers and uncaught errors. */
  constructor() {
    process.on('uncaughtException', (error) => this.#current.getStore()?.crash?.(error));
    for (const name of ['setTimeout', 'setInterval'] as const) {
      const guarded = new Proxy(timers[name], {
        apply: (start, _, [callback, ...rest]: [Callback, number]) =>
          this.#guard(callback, (run) => start(run, ...rest)),
      });
      Object.assign(timers, { [name]: guarded });
      Object.assign(globalThis, { [name]: guarded });
    }
    syncBuiltinESMExports();
  }

  /** Gives the reply that `answer` makes, or a fault if a callback of its own throws first. */
  async during(answer: () => Promise<Message>): Promise<Message> {
    const call: Call = { crash: undefined, hasSetTimer: false };
    const reply = await new Promise<Message>((resolve, reject) => {
      call.crash = (cause) =>
        resolve({ fault: `the program crashed: ${String(cause)}`, fatal: true });
      this.#current.run(call, answer).then(resolve, reject);
    });
    call.crash = undefined;
    return this.#held && call.hasSetTimer ? { ...reply, note: NOTE } : reply;
  }

  /** Holds timers back from now on. While the module loads, it may be waiting for them. */
  holdTimers(): void {
    this.#held = new Set();
  }

  /** Lets timers run, those that were held back too. */
  freeTimers(): void {
    this.#held?.forEach((timer) => timer.refresh());
    this.#held = undefined;
  }

  #guard(callback: Callback, start: (run: Callback) => NodeJS.Timeout): NodeJS.Timeout {
    const timer = start((...args) => {
      if (this.#held) this.#held.add(timer);
      else callback.apply(timer, args);
    });
    const call = this.#current.getStore();
    if (call) call.hasSetTimer = true;
    return timer;
  }
}
