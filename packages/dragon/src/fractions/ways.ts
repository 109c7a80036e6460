import type { Dice } from '../dice.js';
import type { Fighter } from '../setup.js';

/** One side's attack, counted in equally likely ways. */
export interface Attack {
  /** Ways of one blow that do damage. */
  hits: bigint;
  /** Ways of one blow that do none. */
  misses: bigint;
  /** `survivals[n]`: ways to roll the target's hit points and `n` hits that leave it alive. */
  survivals: bigint[];
}

/** The ways to roll each result, from the lowest up. */
function waysToRoll({ sides }: Dice): bigint[] {
  return sides.reduce(
    (ways, faces) => {
      let window = 0n;
      return Array.from(
        { length: ways.length + faces - 1 },
        (_, i) => (window += (ways[i] ?? 0n) - (ways[i - faces] ?? 0n)),
      );
    },
    [1n],
  );
}

const sum = (ways: bigint[]) => ways.reduce((total, count) => total + count, 0n);

/** Counts an attack, up to `hitCount` hits. */
export function countAttack(attacker: Fighter, target: Fighter, hitCount: number): Attack {
  const rolls = waysToRoll(attacker.damage);
  const lowest = attacker.damage.min - target.armor;
  const missed = Math.max(0, 1 - lowest);
  const harming = rolls.slice(missed);
  // Multiplying running totals by the changes from one damage to the next gives the same sums as
  // the plain convolution, and a range has only two changes.
  const changes = [...harming, 0n]
    .map((ways, i) => ({ damage: lowest + missed + i, change: ways - (harming[i - 1] ?? 0n) }))
    .filter(({ change }) => change !== 0n);

  // By damage taken so far, counted from the highest roll of hit points. Dice are symmetrical.
  let alive = waysToRoll(target.hp);
  const survivals = [sum(alive)];
  while (survivals.length <= hitCount) {
    let running = 0n;
    const upTo = Array.from({ length: target.hp.max }, (_, lost) => (running += alive[lost] ?? 0n));
    alive = upTo.map((_, lost) =>
      changes.reduce((ways, { damage, change }) => ways + change * (upTo[lost - damage] ?? 0n), 0n),
    );
    survivals.push(sum(alive));
  }
  return { hits: sum(harming), misses: sum(rolls.slice(0, missed)), survivals };
}
