import { LIMITS } from '../limits.js';
import { tooLong, type Work } from '../work.js';
import type { Arrivals, Deaths, Survivors } from './arrivals.js';
import { take } from './blows.js';
import type { Distribution } from './distribution.js';
import type { Endings, Standing } from './endings.js';
import { Histories } from './histories.js';
import type { IncomingBlows } from './incoming.js';
import { chanceOfPair, Joint, otherSeat, type Pair, pairOf, type Seat } from './joint.js';
import { zeros } from './zeros.js';

/** One of the two in front. */
export interface Front {
  /** Its index in its side. */
  index: number;
  /** Its hit points as it steps up. */
  hp: Distribution;
  /** Where the fights go in which it dies, unless that ends them. */
  next: Arrivals | undefined;
  /** Its side when that has won, and when the fight stops with both alive. */
  won: Standing;
  stopped: Standing;
}

/** What all the matchups of a fight share. */
export interface Course {
  endings: Endings;
  work: Work;
  turnLimit: number;
  /** Whether fights that come to a matchup in different turns are kept apart. */
  byTurn: boolean;
  /** Chances up to this are dropped. */
  negligible: number;
  simultaneous: boolean;
  /** By member of the side that acts second, the index of its first blow. */
  firstBlows: number[];
}

/** By blow, the fights that meet a phase from that blow on. */
type Joining = (Pair[] | undefined)[];

/**
 * The part of a fight in which the same hero and dragon stand in front.
 *
 * In it, what one suffers is independent of what the other suffers. So two distributions advance
 * side by side, and are only ever multiplied. A duel is one matchup, with one such pair.
 *
 * Each later matchup begins with a death, so one of its two is unhurt. The fights in which that
 * happened at the same blow of the same turn differ only in the hit points of the other, and are
 * summed into one more pair.
 */
export class Matchup {
  private readonly joint: Joint;
  private histories: Histories | undefined;
  /** Room for each blow's chance to kill, which every phase uses again. */
  private readonly deaths: number[];
  private turn = 0;

  constructor(
    private readonly course: Course,
    private readonly fronts: [Front, Front],
    /** They strike seat 0 and seat 1 in turn. */
    private readonly phases: IncomingBlows[],
    /**
     * Why no new turn begins: nobody can do damage, or the side that acts second is dead and only
     * has its simultaneous blows to make.
     */
    private readonly halt: 'stalemate' | 'wiped-out' | undefined,
  ) {
    this.joint = new Joint(course.work);
    this.deaths = zeros(phases.reduce((most, { all }) => Math.max(most, all.length), 0));
  }

  /** Follows the fights that come here or, without any, the start of the fight. */
  follow(arrivals: Arrivals | undefined): void {
    const byTurn = arrivals?.byTurn ?? [];
    const unhurt: Pair = [this.fronts[0].hp, this.fronts[1].hp];
    if (arrivals) {
      this.turn = arrivals.firstTurn - 1;
      this.histories = new Histories(unhurt, this.course.work);
    } else {
      this.joint.add(unhurt);
    }
    while (this.startTurn() || this.turn < byTurn.length - 1) {
      if (++this.turn > LIMITS.rounds) throw tooLong();
      const deaths = byTurn[this.turn];
      if (deaths) this.playWith(deaths);
      else for (let phase = 0; phase < this.phases.length; phase++) this.strikeAll(phase);
    }
  }

  /** Stops the fights that have no next turn, and tells whether any have one. */
  private startTurn(): boolean {
    const { endings, negligible, turnLimit } = this.course;
    const { pairs } = this.joint;
    const halt = this.halt ?? (this.turn === turnLimit ? 'undecided' : undefined);
    let kept = 0;
    for (const pair of pairs) {
      const chance = chanceOfPair(pair);
      if (halt === 'wiped-out') {
        this.win(1, pair[1], pair[0].total);
      } else if (halt) {
        this.stop(pair, halt);
      } else if (chance > negligible) {
        endings.turns += chance;
        pairs[kept++] = pair;
      }
    }
    if (kept < pairs.length) pairs.length = kept;
    return kept > 0;
  }

  private stop(pair: Pair, reason: 'stalemate' | 'undecided'): void {
    const [a, b] = this.fronts;
    this.course.endings[reason] += chanceOfPair(pair);
    a.stopped.add(a.index, pair[0], pair[1].total);
    b.stopped.add(b.index, pair[1], pair[0].total);
  }

  /** A turn in the course of which more fights come here. */
  private playWith({ early, late }: Deaths): void {
    const { joint, course, fronts } = this;
    const joining = this.joiningAfter(late, 1);
    this.strikeAll(0);
    early.forEach((survivors, striking) => {
      const pairs = this.strikeJoining(0, this.joiningAfter(survivors!, 0), striking);
      if (striking === fronts[0].index) for (const pair of pairs) joint.add(pair);
      else (joining[course.firstBlows[striking]!] ??= []).push(...pairs);
    });
    this.strikeAll(1);
    for (const pair of this.strikeJoining(1, joining)) joint.add(pair);
  }

  /** The creature of `seat` steps up after each fatal blow. */
  private joiningAfter(survivors: Survivors, seat: Seat): Joining {
    const joining: Joining = [];
    survivors.forEach((survivor, blow) => {
      joining[blow + 1] = [pairOf(seat, this.fronts[seat].hp, survivor!)];
    });
    return joining;
  }

  /** Deals a whole phase in the fights that were here when it began. */
  private strikeAll(phase: number): void {
    const { course, fronts, histories } = this;
    const seat = (phase % 2) as Seat;
    const incoming = this.phases[phase]!;
    const { start, all } = incoming;
    for (const pair of this.joint.pairs) {
      const survivor = pair[otherSeat(seat)];
      if (survivor.total === 0) continue;
      const shared = histories?.afterPhase(pair[seat], incoming, course.negligible);
      if (shared) pair[seat] = shared.hp;
      const deaths =
        shared?.deaths ??
        incoming.strike(pair[seat], course.negligible / survivor.total, this.deaths);
      if (fronts[seat].next) {
        for (let blow = start; blow < all.length; blow++) {
          this.kill(seat, blow, deaths[blow]!, survivor);
        }
      } else {
        let killed = 0;
        for (let blow = start; blow < all.length; blow++) killed += deaths[blow]!;
        this.kill(seat, start, killed, survivor);
      }
    }
  }

  /** Deals a phase blow by blow in the fights that join it midway, and gives what is left of them. */
  private strikeJoining(seat: Seat, joining: Joining, striking?: number): Pair[] {
    const { all } = this.phases[seat]!;
    const joint = new Joint(this.course.work);
    for (let index = 0; index < Math.max(all.length, joining.length); index++) {
      for (const pair of joining[index] ?? []) joint.add(pair);
      const blow = all[index];
      if (!blow) continue;
      for (const pair of joint.pairs) {
        const shared = this.histories!.afterBlow(pair[seat], blow, index);
        if (shared) pair[seat] = shared.hp;
        const killed = shared?.deaths[0] ?? take(pair[seat], blow);
        this.kill(seat, index, killed, pair[otherSeat(seat)], striking);
      }
    }
    return joint.pairs;
  }

  /**
   * With the given chance, `blow` kills the creature of `seat` in front of `survivor`. `striking` is
   * the first member of the side that acts second who was alive when the turn began.
   */
  private kill(
    seat: Seat,
    blow: number,
    chance: number,
    survivor: Distribution,
    striking = this.fronts[0].index,
  ): void {
    const { endings, negligible, byTurn, simultaneous } = this.course;
    if (chance * survivor.total <= negligible) return;
    const { next, index } = this.fronts[seat];
    if (next) {
      const { early, late } = next.inTurn(byTurn ? this.turn : 1);
      const survivors = seat === 1 ? late : (early[simultaneous ? striking : index + 1] ??= []);
      next.add(survivors, blow, survivor, chance);
    } else if (this.halt === 'wiped-out') {
      endings.draw += chance * survivor.total;
      endings.endIn(this.turn, chance * survivor.total);
    } else {
      this.win(otherSeat(seat), survivor, chance);
    }
  }

  private win(seat: Seat, hp: Distribution, chance: number): void {
    const { won, index } = this.fronts[seat];
    if (chance * hp.total > 0) this.course.endings.endIn(this.turn, chance * hp.total);
    won.add(index, hp, chance);
  }
}
