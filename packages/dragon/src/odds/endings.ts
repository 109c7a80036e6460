import type { Lineup, Side } from '../lineup.js';
import type { Work } from '../work.js';
import { HpChances, mostHp } from './hp-chances.js';
import { zeros } from './zeros.js';

/** How a side stands at some kind of ending: by who is in front, the hit points of that member. */
export class Standing {
  private readonly fronts: (HpChances | undefined)[] = [];

  constructor(
    private readonly members: Lineup[Side],
    private readonly work: Work,
  ) {}

  add(front: number, hp: HpChances, weight: number): void {
    if (weight > 0) (this.fronts[front] ??= new HpChances(hp.maxHp, this.work)).add(hp, weight);
  }

  /** The chance of this ending with the given member alive; by default, with any. */
  chance(member = this.members.length): number {
    let sum = 0;
    for (let front = 0; front <= member; front++) sum += this.fronts[front]?.total ?? 0;
    return sum;
  }

  /** The chance of each total of hit points. Those behind the front add their whole roll. */
  totals(): number[] {
    let side: HpChances | undefined;
    this.members.forEach(({ hp }, index) => {
      const front = this.fronts[index];
      side = side?.plusRoll(hp);
      if (front) (side ??= new HpChances(mostHp(hp), this.work)).add(front, 1);
    });
    return side?.toArray() ?? [];
  }
}

/** The chance of every way in which a fight can end. */
export class Endings {
  /** Wins of either side, by turn. */
  readonly rounds = zeros(1);
  /** Each side when it has won. */
  readonly won: Record<Side, Standing>;
  /** Each side when the fight stops with both alive. */
  readonly stopped: Record<Side, Standing>;
  stalemate = 0;
  undecided = 0;
  /** The mean number of turns that are played. */
  turns = 0;
  /** Whether turns too unlikely to matter may be missing from `rounds`. */
  openEnded = false;

  constructor({ dragon, hero }: Lineup, work: Work) {
    this.won = { dragon: new Standing(dragon, work), hero: new Standing(hero, work) };
    this.stopped = { dragon: new Standing(dragon, work), hero: new Standing(hero, work) };
  }

  /** This is 1, but for rounding and the chances that were dropped. */
  total(): number {
    return this.won.hero.chance() + this.won.dragon.chance() + this.stalemate + this.undecided;
  }

  endIn(round: number, chance: number): void {
    while (this.rounds.length <= round) this.rounds.push(0);
    this.rounds[round]! += chance;
  }
}
