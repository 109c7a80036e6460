import { type Attack, landingsOf } from '../blow.js';
import { enemyOf, type Fighter, type Lineup, type Phase, phasesOf, type Side } from '../lineup.js';
import { fixed } from '../rolls/dice.js';
import type { Work } from '../work.js';
import { Arrivals } from './arrivals.js';
import { type Blow, blowOf } from './blows.js';
import { Endings } from './endings.js';
import { IncomingBlows } from './incoming.js';
import { type Course, type Front, Matchup } from './matchup.js';
import { meanOf, mostHp, rolledHp } from './rolls.js';

/** Below this many hit points, no first matchup is worth the estimate of its steps. */
const FEW_HP = 1000;

/** Chances below these are dropped, so that an endless fight ends and a crowded one is quick. */
const NEGLIGIBLE = { bounded: 1e-300, endless: 1e-30, crowded: 4e-16, longAndCrowded: 1e-22 };
/** All that is dropped must sum to less than this. */
const LARGEST_LOSS = 5e-13;

/** A side that is dead stands in its last matchups as one hit point that nothing strikes. */
const NOBODY = fixed(1);

function firstBlowOf({ blows }: Phase, member: number): number {
  const index = blows.findIndex(({ by }) => by >= member);
  return index < 0 ? blows.length : index;
}

/** An estimate, from below, of the steps of the first matchup, to refuse a huge fight at once. */
function leastSteps(fighters: Fighter[], phases: IncomingBlows[], turnLimit: number): number {
  let turns = turnLimit;
  let stepsPerTurn = 0;
  fighters.forEach(({ hp }, seat) => {
    const blows = phases.flatMap(({ all }, phase) => (phase % 2 === seat ? all : []));
    const harmful = blows.filter((blow) => blow !== undefined);
    const damage = harmful.reduce((sum, blow) => sum + meanOf(blow.damage.chances), 0);
    turns = Math.min(turns, mostHp(hp) / damage);
    stepsPerTurn += (harmful.length * (mostHp(hp) - Math.max(1, hp.min))) / 4;
  });
  return stepsPerTurn > 0 ? turns * stepsPerTurn : 0;
}

/** Follows all possible fights at once, each {@link Matchup} after those that lead to it. */
class Follower {
  private readonly course: Course;
  private readonly phases: Phase[];
  /** By seat: the side that acts second, then the one that acts first. */
  private readonly sides: [Side, Side];
  /** By seat, the places in front. Under simultaneous fire, a dead side may yet strike back. */
  private readonly places: [number, number];
  /** By matchup. */
  private readonly arrivals: (Arrivals | undefined)[] = [];
  /** By phase and then target, its blows. */
  private readonly blows: (Blow | undefined)[][][];

  constructor(
    private readonly lineup: Lineup,
    work: Work,
    turnLimit: number,
    byTurn: boolean,
    negligible: number,
  ) {
    const simultaneous = lineup.order === 'simultaneous';
    const second = enemyOf(lineup.first);
    const endings = new Endings(lineup, work);
    endings.openEnded = negligible > NEGLIGIBLE.bounded;
    this.phases = phasesOf(lineup);
    this.blows = this.phases.map(() => []);
    this.sides = [second, lineup.first];
    this.places = [lineup[second].length + Number(simultaneous), lineup[lineup.first].length];
    const firstBlows = simultaneous
      ? lineup[second].map((_, member) => firstBlowOf(this.phases[1]!, member))
      : [];
    this.course = { endings, work, turnLimit, byTurn, negligible, simultaneous, firstBlows };
  }

  follow(): Endings {
    for (let a = 0; a < this.places[0]; a++) {
      for (let b = 0; b < this.places[1]; b++) this.followMatchup([a, b]);
    }
    return this.course.endings;
  }

  private followMatchup(indexes: [number, number]): void {
    const { lineup, course, sides, places } = this;
    const matchup = indexes[0] * places[1] + indexes[1];
    const arrivals = this.arrivals[matchup];
    this.arrivals[matchup] = undefined;
    if (matchup > 0 && !arrivals?.byTurn.length) return;

    const fighters = [lineup[sides[0]][indexes[0]], lineup[sides[1]][indexes[1]]];
    const phases = this.phases.map((phase, index) => {
      const seat = index % 2;
      const target = fighters[seat];
      const all = target
        ? (this.blows[index]![indexes[seat]!] ??= this.blowsAt(target, phase))
        : [];
      const incoming = new IncomingBlows(all, firstBlowOf(phase, indexes[1 - seat]!));
      // The first matchup has only one pair, which would not pay for joining its blows.
      if (target && arrivals) incoming.join(mostHp(target.hp), course.work);
      return incoming;
    });
    const someBlow = (test: (blow: Blow | undefined) => boolean) =>
      phases.some(({ all, start }) => all.some((blow, index) => index >= start && test(blow)));
    if (someBlow((blow) => !blow?.damage.low)) {
      course.endings.openEnded = true;
      course.negligible = Math.max(course.negligible, NEGLIGIBLE.endless);
    }
    if (!arrivals && fighters[0]!.hp.max + fighters[1]!.hp.max > FEW_HP) {
      course.work.expect(leastSteps(fighters as Fighter[], phases, course.turnLimit));
    }

    const frontOf = (seat: 0 | 1, next: number): Front => ({
      index: indexes[seat],
      hp: rolledHp(fighters[seat]?.hp ?? NOBODY, course.work),
      next:
        indexes[seat] + 1 < places[seat]
          ? (this.arrivals[next] ??= new Arrivals(course.work))
          : undefined,
      won: course.endings.won[sides[seat]],
      stopped: course.endings.stopped[sides[seat]],
    });
    const fronts: [Front, Front] = [frontOf(0, matchup + places[1]), frontOf(1, matchup + 1)];
    const halt = fighters[0] ? (someBlow(Boolean) ? undefined : 'stalemate') : 'wiped-out';
    new Matchup(course, fronts, phases, halt).follow(arrivals);
  }

  private blowsAt(target: Fighter, { blows }: Phase): (Blow | undefined)[] {
    let last: Attack | undefined;
    let blow: Blow | undefined;
    return blows.map(({ attack }) => {
      if (attack !== last) blow = blowOf(landingsOf(attack, target), this.course.work);
      last = attack;
      return blow;
    });
  }
}

/**
 * Every way in which a fight can end, or stand after `turnLimit` turns, with its chance. Without
 * `byTurn` it is much less work for a party, but only the chances to win mean anything.
 */
export function followFight(
  lineup: Lineup,
  work: Work,
  turnLimit: number,
  byTurn: boolean,
): Endings {
  const follow = (negligible: number) =>
    new Follower(lineup, work, turnLimit, byTurn, negligible).follow();
  const { hero, dragon } = lineup;
  if (hero.length === 1 || dragon.length === 1) return follow(NEGLIGIBLE.bounded);
  // The matchups share what may be dropped. If a long fight drops too much even so, it starts again.
  const endings = follow(NEGLIGIBLE.crowded / (hero.length * dragon.length));
  return 1 - endings.total() < LARGEST_LOSS ? endings : follow(NEGLIGIBLE.longAndCrowded);
}
