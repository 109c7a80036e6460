import * as v from 'valibot';
import { atMost, check, fields, Positive, refuseSurplus, Seed } from '../check.js';
import type { Fight } from '../fight/state.js';
import { LIMITS } from '../limits.js';
import type { Lineup } from '../lineup.js';
import { type OddsOptions, Rounds } from '../odds/odds.js';
import type { Odds } from '../odds/result.js';
import { meanOf } from '../odds/rolls.js';
import { oddsOfSubject } from '../odds/subject.js';
import type { Encounter } from '../setup.js';
import { seededRandom } from '../throws.js';
import { ADVICE, Work } from '../work.js';
import { Sampler } from './sampler.js';
import type { Team } from './unit.js';

/** How {@link estimate} samples. */
export interface EstimateOptions extends OddsOptions {
  /** A whole number from 0 to 2^32 − 1. The same seed gives the same estimate. */
  seed: number;
  /** How many fights are played; 10,000 by default. Four times as many halve the margin. */
  fights?: number;
}

/** Odds found by sampling. A chance of 0 or 1 says only that no sampled fight went otherwise. */
export interface Estimate extends Odds {
  /** Each chance is this near to the truth in at least 95% of estimates. It does not cover means. */
  margin: number;
}

const Options = fields({
  seed: Seed,
  fights: v.optional(v.pipe(Positive, atMost(LIMITS.fights)), 10_000),
  rounds: Rounds,
});

/** 95% of a normal distribution lies within this many standard deviations of its mean. */
const DEVIATIONS = 1.959964;

/** An even chance has the largest deviation. Half a fight more allows for counts being whole. */
const marginOf = (fights: number) => Math.min(1, (DEVIATIONS * Math.sqrt(fights) + 1) / 2 / fights);

function countAt(counts: number[], index: number): void {
  while (counts.length <= index) counts.push(0);
  counts[index]!++;
}

/** What became of one side in the sampled fights. */
class SideTally {
  readonly survived: number[];
  readonly hpLeft: number[] = [];
  readonly hpAfter: number[] = [];
  hpLost = 0;

  constructor(private readonly team: Team) {
    this.survived = team.members.map(() => 0);
  }

  count(hasWon: boolean): void {
    const { ranks, alive, startingHp } = this.team;
    let hp = 0;
    for (let place = 0; place < alive; place++) {
      hp += ranks[place]!.hp;
      this.survived[ranks[place]!.index]!++;
    }
    this.hpLost += startingHp - hp;
    countAt(this.hpAfter, hp);
    if (hasWon) countAt(this.hpLeft, hp);
  }
}

function sample(lineup: Lineup, seed: number, fights: number, turnLimit = Infinity): Odds {
  const work = new Work('this estimate', `sample fewer fights, or ${ADVICE}`);
  const sampler = new Sampler(lineup, seededRandom(seed), work);
  const { teams } = sampler;
  const dragon = new SideTally(teams.dragon);
  const hero = new SideTally(teams.hero);
  const rounds: number[] = [];
  const outcomes = { hero: 0, dragon: 0, draw: 0, stalemate: 0, undecided: 0 };
  let heroDeaths = 0;
  for (let fight = 0; fight < fights; fight++) {
    const outcome = sampler.play(turnLimit);
    outcomes[outcome]++;
    if (outcome !== 'stalemate' && outcome !== 'undecided') countAt(rounds, sampler.turn);
    if (teams.hero.alive < teams.hero.members.length) heroDeaths++;
    dragon.count(outcome === 'dragon');
    hero.count(outcome === 'hero');
  }

  const shares = (counts: number[]) => counts.map((count) => count / fights);
  const turns = meanOf(rounds) + (outcomes.undecided && outcomes.undecided * turnLimit);
  return {
    heroWins: outcomes.hero / fights,
    dragonWins: outcomes.dragon / fights,
    draw: outcomes.draw / fights,
    stalemate: outcomes.stalemate / fights,
    undecided: outcomes.undecided / fights,
    meanRounds: outcomes.stalemate > 0 ? Infinity : turns / fights,
    rounds: shares(rounds),
    remainder: 0,
    heroSurvives: shares(hero.survived),
    dragonSurvives: shares(dragon.survived),
    anyHeroDies: heroDeaths / fights,
    meanHpLost: { dragon: dragon.hpLost / fights, hero: hero.hpLost / fights },
    hpLeft: { dragon: shares(dragon.hpLeft), hero: shares(hero.hpLeft) },
    hpAfter: { dragon: shares(dragon.hpAfter), hero: shares(hero.hpAfter) },
  };
}

/** The odds of any set-up, or of a fight as it stands now, found by playing it many times. */
export function estimate(subject: Encounter | Fight, options: EstimateOptions): Estimate {
  refuseSurplus('estimate', 2, arguments.length);
  const { seed, fights, rounds } = check(Options, options, 'the options');
  const odds = oddsOfSubject(subject, (lineup) => sample(lineup, seed, fights, rounds));
  return { ...odds, margin: marginOf(fights) };
}
