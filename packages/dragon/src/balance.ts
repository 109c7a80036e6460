import * as v from 'valibot';
import { check, fields, oneOf, refuseSurplus } from './check.js';
import { DragonError, invalid } from './errors.js';
import { type CreatureId, idOf, indexOf, sideOf, Who } from './ids.js';
import { type Knob, KNOBS, partsOf, reachOf, turnDial } from './knobs.js';
import { LIMITS } from './limits.js';
import { calculable } from './odds/calculable.js';
import { luckiestFight } from './odds/luck.js';
import { oddsOfLineup, quickHeroWins } from './odds/summary.js';
import { type CheckedCreature, readSetup } from './read-setup.js';
import type { Encounter } from './setup.js';
import { ADVICE, Work } from './work.js';

/** What {@link balance} aims at. */
export interface BalanceOptions {
  knob: Knob;
  /** The wanted chance that the heroes win, above 0 and below 1; 0.5 by default. */
  chance?: number;
  /**
   * Whom to change: one creature by its id, or all on the knob's side who have this `name`. Text that
   * is an id, such as `'dragon'`, counts as the id. By default, the whole side.
   */
  who?: CreatureId | (string & {});
}

/** A change of one knob. */
export interface Balance {
  /**
   * What is added to the knob's number, or to every result of its roll but a weighted roll's damage
   * of 0. A number that can go no further stays at its end: for hit points, that is before half of
   * their rolls would be below 1.
   */
  change: number;
  /** The heroes' chance with that change. */
  heroWins: number;
  /** The given set-up with that change. A range that would reach below zero comes back as dice. */
  setup: Encounter;
}

const Chance = v.pipe(
  v.number('must be a number'),
  v.check((chance) => chance > 0 && chance < 1, 'must be above 0 and below 1'),
);
const Options = fields({
  knob: oneOf(KNOBS),
  chance: v.optional(Chance, 0.5),
  who: v.optional(v.union([v.number(), v.string()], "must be a creature's id or name")),
});

const WITHOUT_IT = 'balance the fight without it, then check the result with estimate';
const WHAT = 'the odds of this fight';
/** Chances that differ by less than this share are equal but for rounding. */
const ROUNDING = 1e-12;
/** A search works out the odds many times, so it may take several times the steps of one. */
const STEPS_PER_SEARCH = 4 * LIMITS.steps;

/** The indexes of the members of a knob's side whom `who` means. */
function choose(who: BalanceOptions['who'], members: CheckedCreature[], knob: Knob): number[] {
  if (who === undefined) return [...members.keys()];
  const [side] = partsOf(knob);
  if (v.is(Who, who)) {
    if (sideOf(who) === side) return [indexOf(who, members)];
    throw invalid(['who'], `must be a ${side} for the knob ${knob}, not a ${sideOf(who)}`);
  }
  const named = members.flatMap(({ name }, index) => (name === who.trim() ? [index] : []));
  if (named.length > 0) return named;
  const known = new Set(members.map(({ name }, index) => name ?? idOf(side, index)));
  const choices = `a ${side}'s id or name, such as ${[...known].join(', ')}`;
  throw invalid(['who'], `must be ${choices}, not ${JSON.stringify(who)}`);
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
 * The whole change of one knob that brings the heroes' chance nearest to the wanted one, from either
 * side; `null` if no change within the limits reaches it. It refuses what {@link odds} refuses, and
 * may take four times as long.
 */
export function balance(setup: Encounter, options: BalanceOptions): Balance | null {
  refuseSurplus('balance', 2, arguments.length);
  const lineup = calculable(readSetup(setup), WITHOUT_IT);
  const { knob, chance, who } = check(Options, options, 'the options');
  const [side, stat] = partsOf(knob);
  const dial = { side, stat, chosen: choose(who, lineup[side], knob) };
  const turned = (change: number) => turnDial(setup, lineup, dial, change);
  const tried = new Map<number, number>();
  let stepsLeft = STEPS_PER_SEARCH;

  /** How far the heroes' chance is below the wanted one after a change. */
  function shortfall(change: number): number {
    if (!tried.has(change)) {
      const work = new Work(WHAT, ADVICE, Math.min(stepsLeft, LIMITS.steps));
      try {
        tried.set(change, chance - quickHeroWins(readSetup(turned(change)), work));
      } finally {
        stepsLeft -= work.spent;
      }
    }
    return tried.get(change)!;
  }

  /** Its chance is that of `odds`, to the last digit. */
  function result(change: number): Balance {
    const changed = turned(change);
    const { heroWins } = oddsOfLineup(readSetup(changed), new Work(WHAT));
    return { change, heroWins, setup: changed };
  }

  const wanted = Math.sign(shortfall(0));
  const reaches = (change: number) => wanted * shortfall(change) <= chance * ROUNDING;
  if (reaches(0)) return result(0);

  // More of anything never hurts the side that has it, so the search can halve its range.
  const direction = side === 'hero' ? wanted : -wanted;
  const reach = reachOf(lineup, dial, direction);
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
  // A tie goes to the smaller change, so that balancing the result again leaves it as it is.
  const nearest = [0, past - direction, past].reduce((best, next) =>
    distance(next) < distance(best) - chance * ROUNDING ? next : best,
  );
  return result(nearest);
}
