import { type Attack, damageRange, landingsOf } from '../blow.js';
import { enemyOf, type Fronts, type Lineup, type Side, SIDES, phasesOf } from '../lineup.js';

/** Where a fight stops. */
export interface Extreme {
  /** How many of each side are dead. */
  dead: Fronts;
  outcome: Side | 'draw' | 'stalemate' | 'undecided';
}

/**
 * The fight in which one side has all the luck. More damage never harms the side that does it, so
 * every fight lies between the two extremes, and they tell what is possible and what is certain.
 */
export function luckiestFight(lineup: Lineup, lucky: Side, turnLimit = Infinity): Extreme {
  const dead = { dragon: 0, hero: 0 };
  const isDead = (side: Side) => dead[side] === lineup[side].length;
  const rollHp = (side: Side) =>
    Math.max(1, lineup[side][dead[side]]!.hp[side === lucky ? 'max' : 'min']);
  const hp = { dragon: rollHp('dragon'), hero: rollHp('hero') };
  function damage(attack: Attack, target: Side, end: 'least' | 'most'): number {
    return damageRange(landingsOf(attack, lineup[target][dead[target]]!))[end];
  }

  /** The damage that each side takes in a turn in which nobody dies. */
  function perTurn(end: (side: Side) => 'least' | 'most'): Fronts {
    const taken = { dragon: 0, hero: 0 };
    for (const { side, blows } of phasesOf(lineup, dead)) {
      const target = enemyOf(side);
      for (const { attack } of blows) taken[target] += damage(attack, target, end(side));
    }
    return taken;
  }

  for (let turns = 0; ; turns++) {
    const best = perTurn(() => 'most');
    if (best.dragon + best.hero === 0) return { dead, outcome: 'stalemate' };
    // A side that can no longer be harmed has for ever, and nobody misses for ever.
    const hasForEver = turnLimit === Infinity && best[enemyOf(lucky)] === 0;
    const end = (side: Side) => (side === lucky || hasForEver ? 'most' : 'least');
    const taken = perTurn(end);
    const quietTurns = Math.min(...SIDES.map((side) => Math.ceil(hp[side] / taken[side]) - 1));
    turns += quietTurns;
    if (turns >= turnLimit) return { dead, outcome: 'undecided' };
    for (const side of SIDES) hp[side] -= quietTurns * taken[side];

    for (const { side, blows } of phasesOf(lineup, dead)) {
      const target = enemyOf(side);
      for (const { by, attack } of blows) {
        if (isDead(target) || (by < dead[side] && lineup.order !== 'simultaneous')) continue;
        hp[target] -= damage(attack, target, end(side));
        if (hp[target] > 0) continue;
        dead[target]++;
        if (!isDead(target)) hp[target] = rollHp(target);
      }
    }
    const [loser, other] = SIDES.filter(isDead);
    if (loser) return { dead, outcome: other ? 'draw' : enemyOf(loser) };
  }
}
