import crypto from 'node:crypto';

/** Each test starts at some time in the year from here. */
const EARLIEST = Date.UTC(2024, 0, 1);
const YEAR = 365 * 24 * 60 * 60 * 1000;

/**
 * Replaces this process's sources of chance, and its clock, so that a seed repeats a score.
 * @returns a function that makes what follows depend on the seed and a name alone
 */
export function seedProcess(seed: number): (name: string) => void {
  let [name, draws, start, elapsed] = ['', 0, 0, 0];
  const digest = (purpose: string | number) =>
    crypto.createHash('sha256').update(`${seed} ${name} ${purpose}`).digest();
  const random = () => digest(draws++).readUIntBE(0, 6) / 2 ** 48;
  const below = (bound: number) => Math.floor(random() * bound);
  const randomBytes = (length: number) => Buffer.from(Array.from({ length }, () => below(256)));
  const randomUUID = () =>
    randomBytes(16)
      .toString('hex')
      .replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  // Each reading is a millisecond later, so that a loop that waits for a time ends.
  const tick = () => ++elapsed;
  const now = () => start + tick();

  Math.random = random;
  Object.assign(crypto, {
    randomBytes,
    randomUUID,
    randomInt: (a: number, b?: number) => (b === undefined ? below(a) : a + below(b - a)),
  });
  Object.assign(crypto.webcrypto, {
    randomUUID,
    getRandomValues(array: NodeJS.TypedArray) {
      new Uint8Array(array.buffer).set(randomBytes(array.byteLength), array.byteOffset);
      return array;
    },
  });

  Date.now = now;
  globalThis.Date = new Proxy(Date, {
    construct: (Real, args, target) =>
      Reflect.construct(Real, args.length > 0 ? args : [now()], target) as Date,
    apply: (Real) => new Real(now()).toString(),
  });
  performance.now = tick;
  process.hrtime = Object.assign(
    ([seconds, nanoseconds]: [number, number] = [0, 0]): [number, number] => {
      const since = (tick() - seconds * 1000) * 1e6 - nanoseconds;
      return [Math.floor(since / 1e9), since % 1e9];
    },
    { bigint: () => BigInt(tick()) * 1_000_000n },
  );

  return (next) => {
    [name, draws, elapsed] = [next, 0, 0];
    start = EARLIEST + (digest('clock').readUIntBE(0, 6) % YEAR);
  };
}
