import type { Side } from '../setup.js';
import { HpChances } from './hp-chances.js';
import type { Stages } from './stages.js';
import { zeros } from './zeros.js';

/** The chance of every way in which a fight can end. */
export interface Endings {
  /** By turn. */
  rounds: number[];
  /** For each stage: the hit points of the hero in front when the dragon dies. */
  frontLeft: HpChances[];
  /** The dragon's hit points when it has killed the hero of the last stage. */
  dragonLeft: HpChances;
}

/** The dragon's hit points in those fights in which a stage began after `blows` of its blows. */
interface Cohort {
  blows: number;
  dragon: HpChances;
}

/**
 * Follows all possible fights at once.
 *
 * While one hero stands in front, what that hero suffers is independent of what the dragon
 * suffers. So the two lists of chances advance side by side, and are only ever multiplied: no
 * table of pairs is needed. A duel is one such stage. In a party, the turn in which a hero falls
 * decides how many blows the dragon has had, so the next stage has a list for each such turn.
 */
export function followFight(stages: Stages, first: Side, heroCount: number): Endings {
  const { dragonHp, negligible } = stages;
  const rounds = zeros(1);
  const frontLeft: HpChances[] = [];
  const dragonLeft = new HpChances(dragonHp.max);
  // Heroes who strike first are one volley ahead of the dragon's blows.
  const lead = first === 'hero' ? 1 : 0;
  let cohorts: Cohort[] = [{ blows: 0, dragon: HpChances.rolled(dragonHp) }];

  function endIn(round: number, chance: number): void {
    while (rounds.length <= round) rounds.push(0);
    rounds[round]! += chance;
  }

  for (const [index, { heroHp, blow, volley }] of stages.list.entries()) {
    const front = HpChances.rolled(heroHp);
    const winning = new HpChances(heroHp.max);
    const next = new Map<number, HpChances>();

    const heroesStrike = (taken: number) => {
      let slain = 0;
      for (const { blows, dragon } of cohorts) {
        let chance = 0;
        for (const heroBlow of volley) chance += dragon.take(heroBlow);
        dragon.trim(negligible);
        endIn(blows + taken + lead, chance * front.total);
        slain += chance;
      }
      if (slain > 0) winning.add(front, slain);
    };

    const dragonStrikes = (taken: number) => {
      const fell = front.take(blow);
      front.trim(negligible);
      if (fell === 0) return;
      for (const { blows, dragon } of cohorts) {
        const round = blows + taken;
        if (index === heroCount - 1) endIn(round, fell * dragon.total);
        if (index === stages.list.length - 1) {
          dragonLeft.add(dragon, fell);
        } else {
          if (!next.has(round)) next.set(round, new HpChances(dragonHp.max));
          next.get(round)!.add(dragon, fell);
        }
      }
    };

    if (index > 0 || lead) heroesStrike(0);
    for (let taken = 1; cohorts.length > 0; taken++) {
      dragonStrikes(taken);
      heroesStrike(taken);
      cohorts = cohorts.filter(({ dragon }) => dragon.total * front.total > negligible);
    }
    frontLeft.push(winning);
    cohorts = [...next].map(([blows, dragon]) => ({ blows, dragon }));
  }
  return { rounds, frontLeft, dragonLeft };
}
