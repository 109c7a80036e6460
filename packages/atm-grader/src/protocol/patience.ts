import { AtmError } from '@x/atm';
import { LIMITS } from '../process/limits.js';

const SHARE_AFTER_HANG = 1 / 4;
const MARGIN_OVER_SLOWEST = 10;

/** How long one submission is waited for: in each call, and in all. */
export class Patience {
  readonly #timeout: number;
  readonly #start = performance.now();
  #slowest = 0;
  #hasHung = false;

  /** `timeout` is the seconds for one call. */
  constructor(timeout: number) {
    this.#timeout = timeout;
  }

  /** Makes a call, handing it the seconds that it may take. */
  async time<T>(call: (seconds: number) => Promise<T>): Promise<T> {
    const start = this.checkDeadline();
    const elapsed = () => (performance.now() - start) / 1000;
    const seconds = this.#secondsForCall();
    try {
      const result = await call(seconds);
      this.#slowest = Math.max(this.#slowest, elapsed());
      return result;
    } catch (breakdown) {
      this.#hasHung ||= elapsed() >= seconds;
      throw breakdown;
    }
  }

  /** Throws once the time for the whole run is up, and otherwise gives the time now. */
  checkDeadline(): number {
    const now = performance.now();
    const seconds = this.#timeout * LIMITS.runTimeouts;
    if (now - this.#start < seconds * 1000) return now;
    throw new AtmError(
      'breakdown',
      `the program used up its ${seconds} s for the whole run; a longer timeout gives it more`,
    );
  }

  // One endless loop is met again through every layer above it, so later waits are shorter, as
  // far as the program's own answers show that to be safe.
  #secondsForCall(): number {
    if (!this.#hasHung) return this.#timeout;
    const short = this.#timeout * SHARE_AFTER_HANG;
    return this.#slowest * MARGIN_OVER_SLOWEST < short ? short : this.#timeout;
  }
}
