import type { Lineup, Side } from '../lineup.js';
import type { Work } from '../work.js';
import { Distribution } from './distribution.js';
import { plusHp } from './rolls.js';
import { zeros } from './zeros.js';

/** How a side stands at some kind of ending: by who is in front, the hit points of that member. */
export class Standing {
  private readonly fronts: (Distribution | undefined)[] = [];

  constructor(
    private readonly members: Lineup[Side],
    private readonly work: Work,
  ) {}

  add(front: number, hp: Distribution, weight: number): void {
    if (weight > 0) (this.fronts[front] ??= new Distribution(hp.max, this.work)).add(hp, weight);
  }

  /** The chance of this ending with one of the members `from` to `to` in front. */
  chance(from = 0, to = this.members.length - 1): number {
    let sum = 0;
    for (let front = from; front <= to; front++) sum += this.fronts[front]?.total ?? 0;
    return sum;
  }

  /** The chance of each total of hit points. Those behind the front add their whole roll. */
  totals(): number[] {
    let side: Distribution | undefined;
    this.members.forEach(({ hp }, index) => {
      const front = this.fronts[index];
      if (side) side = plusHp(side, hp, this.work);
      if (front) side = side?.add(front, 1) ?? front;
    });
    return side?.toArray() ?? [];
  }
}

/** The chance of every way in which a fight can end. */
export class Endings {
  /** Wins and draws, by turn. */
  readonly rounds = zeros(1);
  /** Each side when it has won. */
  readonly won: Record<Side, Standing>;
  /** Each side when the fight stops with both alive. */
  readonly stopped: Record<Side, Standing>;
  draw = 0;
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
    const { won, draw, stalemate, undecided } = this;
    return won.hero.chance() + won.dragon.chance() + draw + stalemate + undecided;
  }

  endIn(round: number, chance: number): void {
    while (this.rounds.length <= round) this.rounds.push(0);
    this.rounds[round]! += chance;
  }
}
