import { enemyOf, type Lineup, type Side } from '../lineup.js';
import type { Work } from '../work.js';
import type { Endings } from './endings.js';
import { followFight } from './follow.js';
import { type Extreme, luckiestFight } from './luck.js';
import type { Odds } from './result.js';
import { meanHp, meanOf } from './rolls.js';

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

/** A side's hit points at every ending, given those with which it wins. */
function hpAfterAll({ won, stopped, draw }: Endings, side: Side, hpLeft: number[]): number[] {
  const chances = hpLeft.slice();
  stopped[side].totals().forEach((chance, hp) => (chances[hp] = (chances[hp] ?? 0) + chance));
  chances[0] = won[enemyOf(side)].chance() + draw;
  return chances;
}

/** The heroes' chance alone, but for rounding. For a party it is a small part of the work. */
export function quickHeroWins(lineup: Lineup, work: Work): number {
  return followFight(lineup, work, Infinity, false).won.hero.chance();
}

/** The odds of a checked set-up that can be calculated. */
export function oddsOfLineup(lineup: Lineup, work: Work, turnLimit = Infinity): Odds {
  const endings = followFight(lineup, work, turnLimit, true);
  const { rounds, won, stopped, draw } = endings;
  const whole = endings.total();
  const settle = settler(lineup, turnLimit);
  const share = (chance: number, ending: Extreme['outcome']) =>
    settle(chance / whole, ({ outcome }) => outcome === ending);
  const survival = (side: Side) =>
    lineup[side].map((_, member) => {
      const chance = won[side].chance(0, member) + stopped[side].chance(0, member);
      return settle(chance / whole, ({ dead }) => dead[side] <= member);
    });
  const heroDies = won.dragon.chance() + draw + won.hero.chance(1) + stopped.hero.chance(1);

  const hpLeft = { dragon: won.dragon.totals(), hero: won.hero.totals() };
  const hpAfter = {
    dragon: hpAfterAll(endings, 'dragon', hpLeft.dragon),
    hero: hpAfterAll(endings, 'hero', hpLeft.hero),
  };
  function meanLoss(members: Lineup[Side], after: number[]): number {
    const before = members.reduce((sum, { hp }) => sum + meanHp(hp, work), 0);
    return Math.max(0, before - meanOf(after) / whole);
  }

  const limited = turnLimit < Infinity;
  const stalemate = endings.stalemate > 0 ? share(endings.stalemate, 'stalemate') : 0;
  return {
    heroWins: share(won.hero.chance(), 'hero'),
    dragonWins: share(won.dragon.chance(), 'dragon'),
    draw: lineup.order === 'simultaneous' ? share(draw, 'draw') : 0,
    stalemate,
    undecided: limited ? share(endings.undecided, 'undecided') : 0,
    meanRounds: stalemate > 0 ? Infinity : endings.turns / whole,
    rounds,
    remainder: cutTail(rounds, endings.openEnded && !limited ? LARGEST_REMAINDER : 0),
    heroSurvives: survival('hero'),
    dragonSurvives: survival('dragon'),
    anyHeroDies: settle(heroDies / whole, ({ dead }) => dead.hero > 0),
    meanHpLost: {
      dragon: meanLoss(lineup.dragon, hpAfter.dragon),
      hero: meanLoss(lineup.hero, hpAfter.hero),
    },
    hpLeft,
    hpAfter,
  };
}
