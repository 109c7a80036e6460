import { type Attack, landingsOf } from '../blow.js';
import { enemyOf, type Fronts, type Lineup, SIDES, turnOf } from '../lineup.js';
import type { Work } from '../work.js';
import { Barrage } from './barrage.js';
import { type Damage, damageOf } from './damage.js';
import { mostHp } from './hp-chances.js';

/** The volleys of each turn in the stage of a fight in which these two stand in front. */
export function barragesOf(lineup: Lineup, fronts: Fronts, work: Work): Barrage[] {
  let last: Attack | undefined;
  let damage: Damage | undefined;
  return turnOf(lineup, fronts).map((volley) => {
    const target = enemyOf(volley.side);
    const fighter = lineup[target][fronts[target]]!;
    const blows = volley.blows.map(({ attack }) => {
      if (attack !== last) damage = damageOf(landingsOf(attack, fighter), work);
      last = attack;
      return damage;
    });
    const barrage = new Barrage(target, blows);
    // The first stage is followed only once, which would not pay for joining its blows.
    if (fronts.hero + fronts.dragon > 0) barrage.join(mostHp(fighter.hp), work);
    return barrage;
  });
}

function meanDamage({ chances }: Damage): number {
  return chances.reduce((sum, chance, damage) => sum + chance * damage, 0);
}

/** An estimate, from below, of the steps of the first stage, to refuse a huge fight at once. */
export function leastSteps(lineup: Lineup, barrages: Barrage[], turnLimit: number): number {
  let turns = turnLimit;
  let stepsPerTurn = 0;
  for (const side of SIDES) {
    const { hp } = lineup[side][0]!;
    const blows = barrages.flatMap(({ target, blows }) => (target === side ? blows : []));
    const harmful = blows.filter((blow) => blow !== undefined);
    turns = Math.min(turns, mostHp(hp) / harmful.reduce((sum, blow) => sum + meanDamage(blow), 0));
    stepsPerTurn += (harmful.length * (mostHp(hp) - Math.max(1, hp.min))) / 4;
  }
  return stepsPerTurn > 0 ? turns * stepsPerTurn : 0;
}
