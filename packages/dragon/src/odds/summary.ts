import { enemyOf, type Lineup, type Side } from '../lineup.js';
import type { Work } from '../work.js';
import type { Endings } from './endings.js';
import { followFight } from './follow.js';
import { type Extreme, luckiestFight } from './luck.js';

/** How a fight will end. Each chance is from 0 to 1, and is exactly 0 or 1 only if that is certain. */
export interface Odds {
  /** The chance that the heroes kill every dragon. */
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
  /** The same for each dragon, if there are several. */
  dragonSurvives?: number[];
  /** `hpLeft.hero[n]` is the chance that the heroes win with `n` hit points between them. */
  hpLeft: Record<Side, number[]>;
}

/** How a fight will stand after some turns. Wins, deaths and `meanRounds` count only those turns. */
export interface OddsSoFar extends Odds {
  /** The chance that the fight still goes on. With the wins and `stalemate`, it sums to 1. */
  undecided: number;
  /** `hpAfter.hero[n]` is the chance that the heroes then have `n` hit points. Each list sums to 1. */
  hpAfter: Record<Side, number[]>;
}

const LARGEST_REMAINDER = 1e-12;
/** A chance this near to 0 or 1 may be a certainty, or may wrongly look like one. */
const NEAR_CERTAIN = 1e-12;
const LARGEST_BELOW_ONE = 1 - Number.EPSILON / 2;

/** Cuts off the last turns while their chances sum to no more than `most`, and gives that sum. */
function cutTail(rounds: number[], most: number): number {
  let cut = 0;
  while (cut + rounds.at(-1)! <= most) cut += rounds.pop()!;
  return cut;
}

/** Gives a function that keeps 0 and 1 for what never and always happens, whatever the rounding. */
function settler(lineup: Lineup, turnLimit: number) {
  let extremes: Extreme[] | undefined;
  return (chance: number, happens: (extreme: Extreme) => boolean): number => {
    if (chance > NEAR_CERTAIN && chance < 1 - NEAR_CERTAIN) return chance;
    extremes ??= [
      luckiestFight(lineup, 'hero', turnLimit),
      luckiestFight(lineup, 'dragon', turnLimit),
    ];
    if (extremes.every(happens)) return 1;
    return Math.min(
      extremes.some(happens) ? Math.max(chance, Number.MIN_VALUE) : chance,
      LARGEST_BELOW_ONE,
    );
  };
}

function hpAfter({ won, stopped }: Endings, side: Side): number[] {
  const lists = [[won[enemyOf(side)].chance()], won[side].totals(), stopped[side].totals()];
  const length = Math.max(...lists.map((list) => list.length));
  return Array.from({ length }, (_, hp) => lists.reduce((sum, list) => sum + (list[hp] ?? 0), 0));
}

/** The heroes' chance alone, but for rounding. For a party it is a small part of the work. */
export function quickHeroWins(lineup: Lineup, work: Work): number {
  return followFight(lineup, work, Infinity, false).won.hero.chance();
}

/** The odds of a checked set-up. With a limit on turns, they are {@link OddsSoFar}. */
export function oddsOfLineup(lineup: Lineup, work: Work, turnLimit = Infinity): Odds | OddsSoFar {
  const endings = followFight(lineup, work, turnLimit, true);
  const { rounds, won, stopped } = endings;
  const whole = endings.total();
  const settle = settler(lineup, turnLimit);
  const share = (chance: number, ending: Extreme['outcome']) =>
    settle(chance / whole, ({ outcome }) => outcome === ending);
  const survival = (side: Side) =>
    lineup[side].map((_, member) => {
      const chance = won[side].chance(member) + stopped[side].chance(member);
      return settle(chance / whole, ({ dead }) => dead[side] <= member);
    });

  const limited = turnLimit < Infinity;
  const stalemate = endings.stalemate > 0 ? share(endings.stalemate, 'stalemate') : 0;
  const odds: Odds = {
    heroWins: share(won.hero.chance(), 'hero'),
    dragonWins: share(won.dragon.chance(), 'dragon'),
    stalemate,
    meanRounds: stalemate > 0 ? Infinity : endings.turns / whole,
    rounds,
    remainder: cutTail(rounds, endings.openEnded && !limited ? LARGEST_REMAINDER : 0),
    heroSurvives: survival('hero'),
    hpLeft: { dragon: won.dragon.totals(), hero: won.hero.totals() },
  };
  if (lineup.dragon.length > 1) odds.dragonSurvives = survival('dragon');
  if (!limited) return odds;
  return {
    ...odds,
    undecided: share(endings.undecided, 'undecided'),
    hpAfter: { dragon: hpAfter(endings, 'dragon'), hero: hpAfter(endings, 'hero') },
  };
}
