import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/**
 * Draws cases from a seed. It takes only the raw numbers of a published algorithm from the
 * library, so that no update of a dependency can change the cases, and with them a mark.
 */
export class Random {
  readonly #generator;

  constructor(seed: number) {
    this.#generator = xoroshiro128plus(seed | 0);
    // Near seeds start alike.
    this.#generator.jump();
  }

  /** From `min` to `max`, both included. */
  integer(min: number, max: number): number {
    return min + Math.floor(((this.#generator.next() >>> 0) / 2 ** 32) * (max - min + 1));
  }

  pick<T>(options: readonly T[]): T {
    return options[this.integer(0, options.length - 1)]!;
  }

  /** In whole grosze, from 0.01 up to `zloty`. */
  amount(zloty: number): number {
    return this.integer(1, zloty * 100) / 100;
  }

  digits(length: number): string {
    return times(length, () => this.integer(0, 9)).join('');
  }
}

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));
