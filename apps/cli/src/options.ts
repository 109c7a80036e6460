import { randomInt } from 'node:crypto';
import { InvalidArgumentError, Option } from 'commander';

const MAX_SEED = 2 ** 32 - 1;

/** A commander parser for a whole number in a range, both ends included. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (!/^-?\d+$/.test(text.trim()) || value < min || value > max) {
      throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
    }
    return value;
  };
}

/** `--json` */
export function jsonOption(): Option {
  return new Option('--json', 'print the result as JSON');
}

/** `--seed`, which is random unless the command has a `fixed` default. */
export function seedOption(fixed?: number): Option {
  return new Option('--seed <number>', 'the same seed gives the same result')
    .argParser(wholeNumber(0, MAX_SEED))
    .default(fixed ?? randomInt(1_000_000), fixed === undefined ? 'random' : undefined);
}
