import { LIMITS } from '../limits.js';
import type { Fronts, Lineup, Side } from '../lineup.js';
import { tooLong, type Work } from '../work.js';
import type { Barrage } from './barrage.js';
import { Endings, type Standing } from './endings.js';
import { HpChances } from './hp-chances.js';
import { barragesOf, leastSteps } from './stage.js';
import { type Cohort, Wave } from './wave.js';

/** Below this many hit points, no first stage is worth the estimate of its steps. */
const FEW_HP = 1000;

/** Chances below these are dropped, so that an endless fight ends and a crowded one is quick. */
const NEGLIGIBLE = { bounded: 1e-300, endless: 1e-30, crowded: 4e-16, longAndCrowded: 1e-22 };
/** All that is dropped must sum to less than this. */
const LARGEST_LOSS = 5e-13;

/** One side's front member in a stage, and where the fights go in which it dies. */
interface Front {
  side: Side;
  index: number;
  /** The waves of the next stage by the fatal blow, unless it is the last of its side. */
  next: Wave[] | undefined;
  /** Its side when that has won. */
  won: Standing;
}

/**
 * Follows all possible fights at once.
 *
 * A stage is the part of a fight in which the same hero and dragon stand in front. In a stage, what
 * one suffers is independent of what the other suffers. So two lists of chances advance side by
 * side, and are only ever multiplied: no table of pairs is needed. A duel is one stage.
 *
 * Each later stage begins with a death, so one of its two is a newcomer, unhurt. Fights in which
 * that happened at the same blow of the same turn differ only in the hit points of the other, the
 * veteran, and are summed into one cohort. The cohorts of one blow in different turns make a wave,
 * and share the newcomer's list.
 */
class Follower {
  readonly endings: Endings;
  /** By stage: the waves that its earlier stages have sent. */
  private readonly waves: Wave[][] = [];

  constructor(
    private readonly lineup: Lineup,
    private readonly turnLimit: number,
    private readonly work: Work,
    private readonly byTurn: boolean,
    private negligible: number,
  ) {
    this.endings = new Endings(lineup, work);
    this.endings.openEnded = negligible > NEGLIGIBLE.bounded;
  }

  follow(): Endings {
    for (let hero = 0; hero < this.lineup.hero.length; hero++) {
      for (let dragon = 0; dragon < this.lineup.dragon.length; dragon++) {
        this.followStage({ dragon, hero });
      }
    }
    return this.endings;
  }

  private followStage(fronts: Fronts): void {
    const { lineup, work } = this;
    const stage = this.stageOf(fronts);
    const waves = this.waves[stage]?.splice(0).filter(({ cohorts }) => cohorts.length > 0);
    if (stage > 0 && !waves?.length) return;
    const barrages = barragesOf(lineup, fronts, work);
    if (barrages.some(({ blows }) => blows.some((blow) => !blow?.least))) {
      this.endings.openEnded = true;
      this.negligible = Math.max(this.negligible, NEGLIGIBLE.endless);
    }
    const hero = this.frontOf('hero', fronts, barrages);
    const dragon = this.frontOf('dragon', fronts, barrages);
    if (!waves) {
      // The fight begins as if turn 0 had just ended.
      const start = { volley: barrages.length, blow: 0, cohorts: [this.firstCohort(barrages)] };
      this.followWave(start, barrages, hero, dragon);
    }
    for (const wave of waves ?? []) {
      if (barrages[wave.volley]!.target === 'hero') this.followWave(wave, barrages, hero, dragon);
      else this.followWave(wave, barrages, dragon, hero);
    }
  }

  private stageOf({ hero, dragon }: Fronts): number {
    return hero * this.lineup.dragon.length + dragon;
  }

  private frontOf(side: Side, fronts: Fronts, barrages: Barrage[]): Front {
    const index = fronts[side];
    let next: Wave[] | undefined;
    if (index < this.lineup[side].length - 1) {
      // Only in a duel does a side take more than one volley.
      const volley = barrages.findIndex(({ target }) => target === side);
      next = barrages[volley]!.blows.map((_, blow) => new Wave(volley, blow + 1));
      (this.waves[this.stageOf({ ...fronts, [side]: index + 1 })] ??= []).push(...next);
    }
    return { side, index, next, won: this.endings.won[side] };
  }

  private firstCohort(barrages: Barrage[]): Cohort {
    const { lineup, work } = this;
    const { hp } = lineup.dragon[0]!;
    if (hp.max + lineup.hero[0]!.hp.max > FEW_HP) {
      work.expect(leastSteps(lineup, barrages, this.turnLimit));
    }
    return { turn: 0, veteran: HpChances.rolled(hp, work) };
  }

  private followWave(
    wave: Pick<Wave, 'volley' | 'blow' | 'cohorts'>,
    barrages: Barrage[],
    fresh: Front,
    worn: Front,
  ): void {
    const { endings, negligible } = this;
    const newcomer = HpChances.rolled(this.lineup[fresh.side][fresh.index]!.hp, this.work);
    let { volley, blow, cohorts } = wave;

    const stop = ({ veteran }: Cohort, reason: 'stalemate' | 'undecided') => {
      endings[reason] += veteran.total * newcomer.total;
      endings.stopped[fresh.side].add(fresh.index, newcomer, veteran.total);
      endings.stopped[worn.side].add(worn.index, veteran, newcomer.total);
    };

    const startsTurn = (cohort: Cohort) => {
      const chance = cohort.veteran.total * newcomer.total;
      if (chance <= negligible) return false;
      if (cohort.turn === this.turnLimit) {
        stop(cohort, 'undecided');
        return false;
      }
      if (++cohort.turn > LIMITS.rounds) throw tooLong();
      endings.turns += chance;
      return true;
    };

    if (barrages.every(({ blows }) => blows.every((damage) => !damage))) {
      for (const cohort of cohorts) stop(cohort, 'stalemate');
      return;
    }
    for (; cohorts.length > 0; volley = 0) {
      for (; volley < barrages.length; volley++, blow = 0) {
        const barrage = barrages[volley]!;
        if (barrage.target === fresh.side) {
          const fell = barrage.strike(newcomer, blow);
          newcomer.trim(negligible);
          for (const { turn, veteran } of cohorts)
            this.bury(fresh, fell, barrage, turn, worn, veteran);
        } else {
          for (const { turn, veteran } of cohorts) {
            const fell = barrage.strike(veteran, 0);
            veteran.trim(negligible / newcomer.total);
            this.bury(worn, fell, barrage, turn, fresh, newcomer);
          }
        }
      }
      cohorts = cohorts.filter(startsTurn);
    }
  }

  /** With the chance `fell`, the barrage has killed `victim` in front of `survivor`. */
  private bury(
    victim: Front,
    fell: number,
    { deaths }: Barrage,
    turn: number,
    survivor: Front,
    hp: HpChances,
  ): void {
    if (fell * hp.total <= this.negligible) return;
    if (!victim.next) {
      this.endings.endIn(turn, fell * hp.total);
      survivor.won.add(survivor.index, hp, fell);
      return;
    }
    for (let blow = 0; blow < deaths.length; blow++) {
      const chance = deaths[blow]!;
      if (chance * hp.total <= this.negligible) continue;
      victim.next[blow]!.add(this.byTurn ? turn : 0, hp, chance, this.work);
    }
  }
}

/**
 * Every way in which a fight can end, or stand after `turnLimit` turns, with its chance. Without
 * `byTurn` each wave is one cohort, which is much less work, but `rounds` then means nothing.
 */
export function followFight(
  lineup: Lineup,
  work: Work,
  turnLimit: number,
  byTurn: boolean,
): Endings {
  const follow = (negligible: number) =>
    new Follower(lineup, turnLimit, work, byTurn, negligible).follow();
  const { hero, dragon } = lineup;
  if (hero.length === 1 || dragon.length === 1) return follow(NEGLIGIBLE.bounded);
  // The stages share what may be dropped. If a long fight drops too much even so, it starts again.
  const endings = follow(NEGLIGIBLE.crowded / (hero.length * dragon.length));
  return 1 - endings.total() < LARGEST_LOSS ? endings : follow(NEGLIGIBLE.longAndCrowded);
}
