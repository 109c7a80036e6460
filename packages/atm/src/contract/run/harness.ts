import { AtmError } from '../../error.js';
import type { Factories } from '../implementation.js';
import type { Layer } from '../methods.js';

/** The implementation under test, and what holds of it from one case to the next. */
export class Harness {
  /** Whether anything has returned a promise. */
  isAsync = false;
  /** How many objects of each class have been made. */
  readonly made: Record<Layer, number> = { account: 0, card: 0, atm: 0 };
  #abandoned = 0;

  constructor(
    readonly factories: Factories,
    private readonly teardown?: () => unknown,
  ) {}

  /** Awaits the implementation. A case that is abandoned meanwhile goes no further. */
  async wait<T>(pending: PromiseLike<T> | T): Promise<T> {
    const before = this.#abandoned;
    const value = await pending;
    if (this.#abandoned === before) return value;
    const message = 'The next test began before this one ended. They must run one at a time.';
    throw new AtmError('invalid-argument', message);
  }

  /** No object made so far will be used again. */
  async endCase(): Promise<void> {
    if (this.teardown) await this.wait(this.teardown());
  }

  /** Ends the case that is under way, wherever it waits. */
  abandonCase(): Promise<void> {
    this.#abandoned++;
    return this.endCase();
  }
}
