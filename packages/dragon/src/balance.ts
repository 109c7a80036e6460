import * as v from 'valibot';
import { check, fields, oneOf } from './check.js';
import { DragonError } from './errors.js';
import { type Knob, KNOBS, partsOf, reachOf, turnKnob } from './knobs.js';
import { LIMITS } from './limits.js';
import { oddsOfLineup } from './odds/odds.js';
import { canHarm, type Lineup, readSetup, type Setup } from './setup.js';

/** What {@link balance} aims at. */
export interface BalanceOptions {
  knob: Knob;
  /** The wanted chance that the heroes win, above 0 and below 1; 0.5 by default. */
  chance?: number;
}

/** The smallest change that reaches the wanted chance. */
export interface Balance<Given extends Setup = Setup> {
  /** What is added to the knob's number, or to every result of its roll. */
  change: number;
  /** The heroes' chance with that change. */
  heroWins: number;
  /** The given set-up with that change. */
  setup: Given;
}

const Chance = v.pipe(
  v.number('must be a number'),
  v.check((chance) => chance > 0 && chance < 1, 'must be above 0 and below 1'),
);
const Options = fields({ knob: oneOf(KNOBS), chance: v.optional(Chance, 0.5) });

/** Chances that differ by less than this share are equal but for rounding. */
const ROUNDING = 1e-12;
/** A search works out the odds many times, so each time gets a part of the limit. */
const STEPS_PER_TRY = LIMITS.steps / 4;

/** Whether one side cannot harm the other, and this knob will never change that. */
function isFutile({ dragon, heroes }: Lineup, knob: Knob): boolean {
  if (!heroes.some((hero) => canHarm(hero, dragon))) {
    return knob !== 'hero-damage' && knob !== 'dragon-armor';
  }
  return !canHarm(dragon, heroes[0]!) && partsOf(knob)[1] === 'hp';
}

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
export function balance<Given extends Setup>(
  setup: Given,
  options: BalanceOptions,
): Balance<Given> | null {
  const lineup = readSetup(setup);
  const { knob, chance } = check(Options, options, 'the options');

  function attempt(change: number): Balance<Given> {
    const changed = turnKnob(setup, lineup, knob, change);
    const { heroWins } = oddsOfLineup(readSetup(changed), STEPS_PER_TRY);
    return { change, heroWins, setup: changed };
  }

  const unchanged = attempt(0);
  const wanted = Math.sign(chance - unchanged.heroWins);
  const reaches = ({ heroWins }: Balance) => wanted * (chance - heroWins) <= chance * ROUNDING;
  if (reaches(unchanged)) return unchanged;
  if (isFutile(lineup, knob)) return null;

  // More of anything never hurts the side that has it, so the search can halve its range.
  const direction = partsOf(knob)[0] === 'hero' ? wanted : -wanted;
  const size = leastEnough(reachOf(lineup, knob, direction), (size) => {
    try {
      return reaches(attempt(direction * size));
    } catch (error) {
      // The answer may lie short of a try that is too large. If not, the last attempt throws.
      if (error instanceof DragonError) return true;
      throw error;
    }
  });
  return size === undefined ? null : attempt(direction * size);
}
