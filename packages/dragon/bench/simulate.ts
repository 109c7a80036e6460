/** The hero's share of wins in the specified duel, by a loop with fixed numbers and no objects. */
export function simulate(fights: number): number {
  let wins = 0;
  for (let fight = 0; fight < fights; fight++) {
    let dragon = 50 + ((Math.random() * 51) | 0);
    let hero = 25 + ((Math.random() * 51) | 0);
    while ((hero -= 5 + ((Math.random() * 16) | 0)) > 0) {
      if ((dragon -= 1 + ((Math.random() * 12) | 0)) <= 0) {
        wins++;
        break;
      }
    }
  }
  return wins / fights;
}

/** The same at its fastest: an inlined xorshift, and 16 bits a roll, which is slightly biased. */
export function simulateTuned(fights: number): number {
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
