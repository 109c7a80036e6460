import * as v from 'valibot';
import { check, fields, oneOf } from './check.js';
import { DragonError } from './errors.js';
import { type Knob, KNOBS, partsOf, reachOf, turnKnob } from './knobs.js';
import { LIMITS } from './limits.js';
import { luckiestFight } from './odds/luck.js';
import { oddsOfLineup, quickHeroWins } from './odds/summary.js';
import { readSetup } from './read-setup.js';
import type { Encounter, HeroSetup, Setup, SetupArgument } from './setup.js';
import { Work } from './work.js';

/** What {@link balance} aims at. */
export interface BalanceOptions {
  knob: Knob;
  /** The wanted chance that the heroes win, above 0 and below 1; 0.5 by default. */
  chance?: number;
}

/** A change of one knob. */
export interface Balance<Given extends Setup | Encounter = Setup> {
  /** What is added to the knob's number, or to every result of its roll. */
  change: number;
  /** The heroes' chance with that change. */
  heroWins: number;
  /** The given set-up with that change. */
  setup: Given;
}

/** The smallest change that reaches the wanted chance, and the one that comes nearest to it. */
export interface BalanceResult<Given extends Setup | Encounter = Setup> extends Balance<Given> {
  /** The same change, or a smaller one that stops short of the wanted chance but is nearer. */
  nearest: Balance<Given>;
}

const Chance = v.pipe(
  v.number('must be a number'),
  v.check((chance) => chance > 0 && chance < 1, 'must be above 0 and below 1'),
);
const Options = fields({ knob: oneOf(KNOBS), chance: v.optional(Chance, 0.5) });

const WHAT = 'the odds of this fight';
/** Chances that differ by less than this share are equal but for rounding. */
const ROUNDING = 1e-12;
/** A search works out the odds many times, so it may take several times the steps of one. */
const STEPS_PER_SEARCH = 4 * LIMITS.steps;

/** The least size from 1 to `most` that is enough, if any. Small sizes are tried first. */
function leastEnough(most: number, isEnough: (size: number) => boolean): number | undefined {
  let short = 0;
  let enough = most + 1;
  while (enough - short > 1) {
    const size = Math.min(2 * short + 1, Math.floor((short + enough) / 2));
    if (isEnough(size)) enough = size;
    else short = size;
  }
  return enough > most ? undefined : enough;
}

/**
 * The smallest whole change of one knob that brings the heroes' chance to the wanted one or past
 * it, from whichever side it is on now; `null` if no change within the limits does.
 */
export function balance<
  Given extends Setup | Encounter,
  Hero = 'hero' extends keyof Given ? HeroSetup : never,
>(
  setup: Given & { hero?: Hero } & NoInfer<SetupArgument<Hero>>,
  options: BalanceOptions,
): BalanceResult<Given> | null {
  const lineup = readSetup(setup);
  const { knob, chance } = check(Options, options, 'the options');
  const turned = (change: number) => turnKnob<Given>(setup, lineup, knob, change);
  const tried = new Map<number, number>();
  let stepsLeft = STEPS_PER_SEARCH;

  /** How far the heroes' chance is below the wanted one after a change. */
  function shortfall(change: number): number {
    if (!tried.has(change)) {
      const work = new Work(WHAT, Math.min(stepsLeft, LIMITS.steps));
      try {
        tried.set(change, chance - quickHeroWins(readSetup(turned(change)), work));
      } finally {
        stepsLeft -= work.spent;
      }
    }
    return tried.get(change)!;
  }

  /** Its chance is that of `odds`, to the last digit. */
  function result(change: number): Balance<Given> {
    const { heroWins } = oddsOfLineup(readSetup(turned(change)), new Work(WHAT));
    return { change, heroWins, setup: turned(change) };
  }

  function answer(change: number, nearest: number): BalanceResult<Given> {
    const found = result(change);
    return { ...found, nearest: nearest === change ? found : result(nearest) };
  }

  const wanted = Math.sign(shortfall(0));
  const reaches = (change: number) => wanted * shortfall(change) <= chance * ROUNDING;
  if (reaches(0)) return answer(0, 0);

  // More of anything never hurts the side that has it, so the search can halve its range.
  const direction = partsOf(knob)[0] === 'hero' ? wanted : -wanted;
  const reach = reachOf(lineup, knob, direction);
  const helped = wanted > 0 ? 'hero' : 'dragon';
  const { outcome } = luckiestFight(readSetup(turned(direction * reach)), helped);
  // Even a full turn of the knob and all the luck would not change who wins.
  if ((outcome === 'hero') !== (helped === 'hero')) return null;

  const size = leastEnough(reach, (size) => {
    try {
      return reaches(direction * size);
    } catch (error) {
      // The answer may lie short of a try that is too large. If not, that try is made again below.
      if (error instanceof DragonError) return true;
      throw error;
    }
  });
  if (size === undefined) return null;

  const past = direction * size;
  const distance = (change: number) => Math.abs(shortfall(change));
  // A tie goes to the smaller change, so that balancing the nearest again leaves it as it is.
  const nearest = [0, past - direction, past].reduce((best, next) =>
    distance(next) < distance(best) - chance * ROUNDING ? next : best,
  );
  return answer(past, nearest);
}
