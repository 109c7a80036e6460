import { Breakdown } from '../process/breakdown.js';
import { LIMITS } from '../process/limits.js';

const SHARE_AFTER_HANG = 1 / 4;
const MARGIN_OVER_SLOWEST = 10;

/** How long one submission is waited for: in each call, and in all. */
export class Patience {
  readonly #timeout: number;
  readonly #hungMethods = new Set<string>();
  #hangs = 0;
  #spent = 0;
  #slowest = 0;

  /** `timeout` is the seconds for one call. */
  constructor(timeout: number) {
    this.#timeout = timeout;
  }

  /** The error to end the run with, once its calls have taken too long in all. */
  get overrun(): Breakdown | undefined {
    const seconds = this.#timeout * LIMITS.runTimeouts;
    if (this.#spent < seconds) return undefined;
    const what = `used up its ${seconds} s for the whole run; a longer timeout gives it more`;
    return new Breakdown('timeout', what);
  }

  /** Makes a call to `method`, handing it the seconds that it may take. */
  async time<T>(method: string, call: (seconds: number) => Promise<T>): Promise<T> {
    const start = performance.now();
    const seconds = this.#secondsFor(method);
    const result = await call(seconds);
    // An answer later than that was only accepted because the machine stood still.
    const elapsed = Math.min((performance.now() - start) / 1000, seconds);
    this.#slowest = Math.max(this.#slowest, elapsed);
    this.#spent += elapsed;
    return result;
  }

  /** Counts a call that took too long once, but not when it was made again. */
  noteStall(): void {
    this.#spent += this.#timeout;
  }

  /**
   * Counts a call that took too long twice, and gives its error. Hangs are limited by their number
   * and not by their time, so that where the limit falls does not depend on the machine.
   */
  noteHang(method: string): Breakdown {
    const isFirst = !this.#hungMethods.has(method);
    this.#hungMethods.add(method);
    this.#hangs++;
    return new Breakdown('timeout', `gave no answer in ${isFirst ? `${this.#timeout} s` : 'time'}`);
  }

  /** Whether the program has hung so often, this method included, that it is called no more. */
  hasGivenUpOn(method: string): boolean {
    return this.#hangs >= LIMITS.runTimeouts && this.#hungMethods.has(method);
  }

  // One endless loop is met by several rules, so later waits for that method are shorter, as far
  // as the program's own answers show that to be safe.
  #secondsFor(method: string): number {
    const short = this.#timeout * SHARE_AFTER_HANG;
    const isSafe = this.#slowest * MARGIN_OVER_SLOWEST < short;
    return this.#hungMethods.has(method) && isSafe ? short : this.#timeout;
  }
}
