import { DragonError } from '../errors.js';
import {
  type Fight,
  isFight,
  lineupOf,
  livingHeroes,
  readFight,
  winnerOf,
} from '../fight/state.js';
import { LIMITS } from '../limits.js';
import { type Fighter, type Lineup, readSetup, type Setup, type Side } from '../setup.js';
import { refuseHardWork, refuseLongFight } from './cost.js';
import { followFight } from './follow.js';
import { HpChances } from './hp-chances.js';
import { stagesOf } from './stages.js';
import { zeros } from './zeros.js';

/** How a fight will end. Every chance is from 0 to 1. */
export interface Odds {
  /** The chance that the hero, or the party, kills the dragon. */
  heroWins: number;
  dragonWins: number;
  /** The chance of coming to where nobody can do damage. With the two above, it sums to 1. */
  stalemate: number;
  /** The mean length in turns; `Infinity` if a stalemate is possible. */
  meanRounds: number;
  /** `rounds[n]` is the chance that one side wins in turn `n`. */
  rounds: number[];
  /** The chance, below 1e-12, of a win after the last turn in `rounds`. */
  remainder: number;
  /** For each hero, the chance of never being killed. */
  heroSurvives: number[];
  /** `hpLeft.hero[n]` is the chance that the heroes win with `n` hit points between them. */
  hpLeft: Record<Side, number[]>;
}

const LARGEST_REMAINDER = 1e-12;

/** Those behind the hero in front are unhurt, so they add their whole roll. */
function partyHpLeft(heroes: Fighter[], frontLeft: HpChances[]): HpChances {
  let party = frontLeft[0] ?? new HpChances(0);
  for (let index = 1; index < heroes.length; index++) {
    party = party.plusRoll(heroes[index]!.hp);
    const front = frontLeft[index];
    if (front) party.add(front, 1);
  }
  return party;
}

/** Cuts off the last turns while their chances sum to no more than `most`, and gives that sum. */
function cutTail(rounds: number[], most: number): number {
  let cut = 0;
  while (cut + rounds.at(-1)! <= most) cut += rounds.pop()!;
  return cut;
}

/** The odds of a checked set-up, unless they may take more than `stepLimit` steps. */
export function oddsOfLineup(lineup: Lineup, stepLimit: number): Odds {
  const { heroes } = lineup;
  const stages = stagesOf(lineup);
  refuseHardWork(refuseLongFight(stages), stepLimit, 'the odds of this fight');
  const { rounds, frontLeft, dragonLeft } = followFight(stages, lineup.first, heroes.length);

  const stuckAt = stages.list.length;
  const stuck = stuckAt < heroes.length;
  const dragonStands = stuckAt === 0 ? 1 : dragonLeft.total;
  const dragonDies = frontLeft.reduce((sum, { total }) => sum + total, 0);
  // This is 1 but for rounding. Dividing by it makes a certain win exactly 1.
  const whole = dragonDies + dragonStands;
  const stalemate = stuck ? dragonStands / whole : 0;
  const turns = rounds.reduce((sum, chance, round) => sum + chance * round, 0);

  let stillStanding = 0;
  const heroSurvives = heroes.map((_, index) => {
    stillStanding += index === stuckAt ? dragonStands : (frontLeft[index]?.total ?? 0);
    return stillStanding / whole;
  });
  return {
    heroWins: dragonDies / whole,
    dragonWins: stuck ? 0 : dragonStands / whole,
    stalemate,
    meanRounds: stalemate > 0 ? Infinity : turns / whole,
    rounds,
    remainder: cutTail(rounds, stages.openEnded ? LARGEST_REMAINDER : 0),
    heroSurvives,
    hpLeft: {
      dragon: stuck ? [] : dragonLeft.toArray(),
      hero: partyHpLeft(heroes, frontLeft).toArray(),
    },
  };
}

function oddsOfWonFight(fight: Fight, winner: Side): Odds {
  const hp = livingHeroes(fight).reduce((sum, hero) => sum + hero.hp, fight.dragon.hp);
  return {
    heroWins: Number(winner === 'hero'),
    dragonWins: Number(winner === 'dragon'),
    stalemate: 0,
    meanRounds: fight.rounds,
    rounds: [...zeros(fight.rounds), 1],
    remainder: 0,
    heroSurvives: fight.heroes.map((hero) => Number(hero.hp > 0)),
    hpLeft: { dragon: [], hero: [], [winner]: [...zeros(hp), 1] },
  };
}

function oddsOfFight(fight: Fight): Odds {
  if (fight.rounds > LIMITS.rounds) {
    throw new DragonError('limit-exceeded', `this fight has had more than ${LIMITS.rounds} turns`);
  }
  const winner = winnerOf(fight);
  if (winner) return oddsOfWonFight(fight, winner);
  const ahead = oddsOfLineup(lineupOf(fight), LIMITS.steps);
  return {
    ...ahead,
    meanRounds: fight.rounds + ahead.meanRounds,
    rounds: ahead.rounds.length > 0 ? zeros(fight.rounds).concat(ahead.rounds) : [],
    heroSurvives: fight.heroes.map((hero) => (hero.hp > 0 ? ahead.heroSurvives.shift()! : 0)),
  };
}

/**
 * The odds of a set-up, or of a fight as it stands now, by calculation and not by sampling. The
 * length of a fight in progress includes the turns that it has had.
 */
export function odds(subject: Setup | Fight): Odds {
  return isFight(subject)
    ? oddsOfFight(readFight(subject))
    : oddsOfLineup(readSetup(subject), LIMITS.steps);
}
