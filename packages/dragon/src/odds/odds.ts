import * as v from 'valibot';
import { check, Count, fields } from '../check.js';
import { DragonError } from '../errors.js';
import type { Creature } from '../fight/creature.js';
import {
  type Fight,
  isFight,
  lineupOf,
  living,
  membersOf,
  readFight,
  type StoredFight,
  winnerOf,
} from '../fight/state.js';
import { LIMITS } from '../limits.js';
import type { Side } from '../lineup.js';
import { readSetup } from '../read-setup.js';
import type { SetupArgument } from '../setup.js';
import { Work } from '../work.js';
import { type Odds, oddsOfLineup, type OddsSoFar } from './summary.js';
import { zeros } from './zeros.js';

/** How far {@link odds} looks ahead. */
export interface OddsOptions {
  /** Stops this many turns from now. By default the fight is followed to its end. */
  rounds?: number;
}

const Options = fields({
  rounds: v.optional(v.pipe(Count, v.maxValue(LIMITS.rounds, `must be at most ${LIMITS.rounds}`))),
});

const newWork = () => new Work('the odds of this fight');

function oddsOfWonFight(fight: Fight, winner: Side, turnLimit?: number): Odds | OddsSoFar {
  const alive = living(fight, winner);
  const hp = [...zeros(alive.reduce((sum, member) => sum + member.hp, 0)), 1];
  const certain = alive.map(() => 1);
  return {
    heroWins: Number(winner === 'hero'),
    dragonWins: Number(winner === 'dragon'),
    stalemate: 0,
    meanRounds: 0,
    rounds: [1],
    remainder: 0,
    heroSurvives: certain,
    ...(fight.dragons.length > 1 && { dragonSurvives: certain }),
    hpLeft: { dragon: [], hero: [], [winner]: hp },
    ...(turnLimit !== undefined && {
      undecided: 0,
      hpAfter: { dragon: [1], hero: [1], [winner]: [...hp] },
    }),
  };
}

/** Chances of the living, with a zero put in for each of the dead. */
function withTheDead(members: Creature[], chances: number[]): number[] {
  let next = 0;
  return members.map(({ hp }) => (hp > 0 ? chances[next++]! : 0));
}

function oddsOfFight(fight: Fight, turnLimit?: number): Odds {
  if (fight.rounds > LIMITS.rounds) {
    throw new DragonError('limit-exceeded', `this fight has had more than ${LIMITS.rounds} turns`);
  }
  const winner = winnerOf(fight);
  const ahead = winner
    ? oddsOfWonFight(fight, winner, turnLimit)
    : oddsOfLineup(lineupOf(fight), newWork(), turnLimit);
  const dragonSurvives = ahead.dragonSurvives ?? [survivalOfLastDragon(ahead)];
  return {
    ...ahead,
    meanRounds: fight.rounds + ahead.meanRounds,
    rounds: ahead.rounds.length > 0 ? zeros(fight.rounds).concat(ahead.rounds) : [],
    heroSurvives: withTheDead(membersOf(fight, 'hero'), ahead.heroSurvives),
    ...(fight.dragons.length > 1 && { dragonSurvives: withTheDead(fight.dragons, dragonSurvives) }),
  };
}

/** The last dragon lives unless the heroes win. */
function survivalOfLastDragon({ heroWins }: Odds): number {
  return heroWins === 0 ? 1 : Math.min(1 - heroWins, 1 - Number.EPSILON / 2);
}

/** How a set-up or a fight will stand a number of turns from now. */
export function odds<Hero = never>(
  subject: SetupArgument<Hero> | StoredFight,
  options: { rounds: number },
): OddsSoFar;
/**
 * The odds of a set-up, or of a fight as it stands now, by calculation and not by sampling. The
 * length of a fight in progress includes the turns that it has had. A second argument that is not
 * an object is ignored, so `setups.map(odds)` works.
 */
export function odds<Hero = never>(
  subject: SetupArgument<Hero> | StoredFight,
  options?: OddsOptions | number | string,
): Odds;
export function odds(subject: unknown, options?: unknown): Odds {
  const hasOptions = typeof options === 'object' && options !== null;
  const rounds = hasOptions ? check(Options, options, 'the options').rounds : undefined;
  return isFight(subject)
    ? oddsOfFight(readFight(subject), rounds)
    : oddsOfLineup(readSetup(subject), newWork(), rounds);
}
