import { type Landing, landingsOf } from '../blow.js';
import { enemyOf, type Lineup, type Side, phasesOf } from '../lineup.js';
import type { Dice } from '../rolls/dice.js';
import { convolve, sum, type Ways, waysOfBlow, waysToRoll } from './ways.js';

/** What one side of a duel does in each turn. */
export interface Attacker {
  /** Its phases, each a list of blows, each a list of ways to land. */
  phases: Landing[][][];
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
   * target is alive after the first `v` phases of that turn.
   */
  alive: bigint[][];
}

export function attackerOf(lineup: Lineup, side: Side): Attacker {
  const target = lineup[enemyOf(side)][0]!;
  const phases = phasesOf(lineup)
    .filter((phase) => phase.side === side)
    .map(({ blows }) => blows.map(({ attack }) => landingsOf(attack, target)));
  return { phases, targetHp: target.hp };
}

/** Each entry summed with those before it. */
function running(ways: Ways): Ways {
  let total = 0n;
  return ways.map((count) => (total += count));
}

/** Counts the ways, for each number of hits below `hitCount`. */
export function countWays({ phases, targetHp }: Attacker, hitCount: number): Counted {
  const soFar: Ways[] = [[1n]];
  for (const blows of phases) soFar.push(blows.map(waysOfBlow).reduce(convolve, soFar.at(-1)!));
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
  let lost = waysToRoll(targetHp, (hp) => Math.max(1, hp))
    .slice(1)
    .reverse();
  const alive = soFar.map((): bigint[] => []);
  for (let hits = 0; hits < hitCount; hits++) {
    const upTo = running(lost);
    lost = upTo.map((_, i) =>
      changes.reduce((ways, { damage, change }) => ways + change * (upTo[i - damage] ?? 0n), 0n),
    );
    alive[0]!.push(upTo.at(-1)! * whole);
    for (let phase = 1; phase < phases.length; phase++) {
      const survivors = soFar[phase]!.map((ways, damage) => ways * (upTo.at(-1 - damage) ?? 0n));
      alive[phase]!.push(sum(survivors) * laterWays[phase]!);
    }
    alive[phases.length]!.push(upTo.at(-1)! * turn[0]! + sum(lost));
  }
  return { hits: whole - turn[0]!, misses: turn[0]!, alive };
}
