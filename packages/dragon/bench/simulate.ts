/**
 * The hero's share of wins in the specified duel, by the fastest plain simulation: fixed numbers,
 * no objects, and an inlined xorshift generator in place of the slower `Math.random`.
 */
export function simulate(fights: number): number {
  let x = 0x2545f491;
  let wins = 0;
  for (let fight = 0; fight < fights; fight++) {
    x ^= x << 13;
    x ^= x >>> 17;
    x ^= x << 5;
    // Each half of one random word gives one roll.
    let dragon = 50 + (((x >>> 16) * 51) >>> 16);
    let hero = 25 + (((x & 0xffff) * 51) >>> 16);
    for (;;) {
      x ^= x << 13;
      x ^= x >>> 17;
      x ^= x << 5;
      hero -= 5 + (((x >>> 16) * 16) >>> 16);
      if (hero <= 0) break;
      dragon -= 1 + (((x & 0xffff) * 12) >>> 16);
      if (dragon <= 0) {
        wins++;
        break;
      }
    }
  }
  return wins / fights;
}
