import { type Landing, landingsOf } from '../blow.js';
import { enemyOf, type Lineup, type Side, turnOf } from '../lineup.js';
import type { Dice } from '../rolls/dice.js';
import { convolve, sum, type Ways, waysOfBlow, waysToRoll } from './ways.js';

/** What one side of a duel does in each turn. */
export interface Assault {
  /** Its volleys, each a list of blows, each a list of ways to land. */
  volleys: Landing[][][];
  targetHp: Dice;
}

/** The same, counted in equally likely ways. A hit is a turn in which it does any damage. */
export interface Counted {
  /** Ways of one turn that do damage. */
  hits: bigint;
  /** Ways of one turn that do none. */
  misses: bigint;
  /**
   * `alive[v][n]`: ways to roll the target's hit points, `n` hits and one more turn, such that the
   * target is alive after the first `v` volleys of that turn.
   */
  alive: bigint[][];
}

export function assaultOf(lineup: Lineup, side: Side): Assault {
  const target = lineup[enemyOf(side)][0]!;
  const volleys = turnOf(lineup)
    .filter((volley) => volley.side === side)
    .map(({ blows }) => blows.map(({ attack }) => landingsOf(attack, target)));
  return { volleys, targetHp: target.hp };
}

/** Each entry summed with those before it. */
function running(ways: Ways): Ways {
  let total = 0n;
  return ways.map((count) => (total += count));
}

/** Counts an assault, for each number of hits below `hitCount`. */
export function countAssault({ volleys, targetHp }: Assault, hitCount: number): Counted {
  const soFar: Ways[] = [[1n]];
  for (const blows of volleys) soFar.push(blows.map(waysOfBlow).reduce(convolve, soFar.at(-1)!));
  const turn = soFar.at(-1)!;
  const whole = sum(turn);
  const laterWays = soFar.map((ways) => whole / sum(ways));
  // Multiplying running totals by the changes from one damage to the next gives the same sums as
  // the plain convolution, and a range has only two changes.
  const harming = [0n, ...turn.slice(1), 0n];
  const changes = harming
    .map((ways, damage) => ({ damage, change: ways - (harming[damage - 1] ?? 0n) }))
    .filter(({ change }) => change !== 0n);

  // By hit points lost, counted from the highest roll.
  let lost = waysToRoll(targetHp, 1).slice(1).reverse();
  const alive = soFar.map((): bigint[] => []);
  for (let hits = 0; hits < hitCount; hits++) {
    const upTo = running(lost);
    lost = upTo.map((_, i) =>
      changes.reduce((ways, { damage, change }) => ways + change * (upTo[i - damage] ?? 0n), 0n),
    );
    alive[0]!.push(upTo.at(-1)! * whole);
    for (let volley = 1; volley < volleys.length; volley++) {
      const survivors = soFar[volley]!.map((ways, damage) => ways * (upTo.at(-1 - damage) ?? 0n));
      alive[volley]!.push(sum(survivors) * laterWays[volley]!);
    }
    alive[volleys.length]!.push(upTo.at(-1)! * turn[0]! + sum(lost));
  }
  return { hits: whole - turn[0]!, misses: turn[0]!, alive };
}
