import { DragonError } from '../errors.js';
import { isFight, readFight } from '../fight/read.js';
import { type Fight, lineupOf, living, membersOf, outcomeByDeath } from '../fight/state.js';
import { LIMITS } from '../limits.js';
import type { Lineup, Side } from '../lineup.js';
import { readSetup } from '../read-setup.js';
import type { Odds } from './result.js';
import { zeros } from './zeros.js';

/** The odds of the living in a fight that has ended by death. */
function certainOdds(fight: Fight, outcome: Side | 'draw'): Odds {
  const hp = (side: Side) => [
    ...zeros(living(fight, side).reduce((sum, { hp }) => sum + hp, 0)),
    1,
  ];
  const hpLeft = (side: Side) => (side === outcome ? hp(side) : []);
  return {
    heroWins: Number(outcome === 'hero'),
    dragonWins: Number(outcome === 'dragon'),
    draw: Number(outcome === 'draw'),
    stalemate: 0,
    undecided: 0,
    meanRounds: 0,
    rounds: [1],
    remainder: 0,
    heroSurvives: fight.heroes.map(() => 1),
    dragonSurvives: fight.dragons.map(() => 1),
    anyHeroDies: 0,
    meanHpLost: { dragon: 0, hero: 0 },
    hpLeft: { dragon: hpLeft('dragon'), hero: hpLeft('hero') },
    hpAfter: { dragon: hp('dragon'), hero: hp('hero') },
  };
}

/** The odds of a set-up, or of a fight with its past turns and its dead, by the given method. */
export function oddsOfSubject(subject: unknown, oddsOf: (lineup: Lineup) => Odds): Odds {
  if (!isFight(subject)) return oddsOf(readSetup(subject));
  const fight = readFight(subject);
  if (fight.rounds > LIMITS.rounds) {
    throw new DragonError('limit-exceeded', `this fight has had more than ${LIMITS.rounds} turns`);
  }
  const outcome = outcomeByDeath(fight);
  const ahead = outcome ? certainOdds(fight, outcome) : oddsOf(lineupOf(fight));
  const withTheDead = (side: Side, chances: number[]) =>
    membersOf(fight, side).map(({ hp }) => (hp > 0 ? chances.shift()! : 0));
  return {
    ...ahead,
    meanRounds: fight.rounds + ahead.meanRounds,
    rounds: ahead.rounds.length > 0 ? zeros(fight.rounds).concat(ahead.rounds) : [],
    heroSurvives: withTheDead('hero', ahead.heroSurvives),
    dragonSurvives: withTheDead('dragon', ahead.dragonSurvives),
    anyHeroDies: fight.heroes.some(({ hp }) => hp === 0) ? 1 : ahead.anyHeroDies,
  };
}
