import { plus } from './dice.js';
import { LIMITS } from './limits.js';
import { writeRoll } from './roll.js';
import type { CreatureSetup, Fighter, Lineup, Setup, Side } from './setup.js';

/** The numbers that {@link balance} can change. A hero's knob turns for the whole party. */
export const KNOBS = Object.freeze([
  'hero-hp',
  'hero-damage',
  'hero-armor',
  'dragon-hp',
  'dragon-damage',
  'dragon-armor',
] as const);

/** One of {@link KNOBS}. */
export type Knob = (typeof KNOBS)[number];

type Stat = keyof Fighter;

export function partsOf(knob: Knob): [Side, Stat] {
  return knob.split('-') as [Side, Stat];
}

/** How far a creature's number can go down and up. */
function travel({ hp, damage, armor }: Fighter, stat: Stat): [down: number, up: number] {
  if (stat === 'armor') return [armor, LIMITS.points - armor];
  if (stat === 'hp') return [hp.min - 1, LIMITS.points - hp.max];
  return [Math.max(0, damage.max), LIMITS.points - damage.max];
}

/** How far a knob can turn, down (-1) or up (1), and still change somebody. */
export function reachOf({ dragon, heroes }: Lineup, knob: Knob, direction: number): number {
  const [side, stat] = partsOf(knob);
  const fighters = side === 'dragon' ? [dragon] : heroes;
  return Math.max(...fighters.map((fighter) => travel(fighter, stat)[direction < 0 ? 0 : 1]));
}

/** The set-up with a knob turned. A creature whose number can go no further stays at its end. */
export function turnKnob<Given extends Setup>(
  setup: Given,
  lineup: Lineup,
  knob: Knob,
  change: number,
): Given {
  const [side, stat] = partsOf(knob);
  function turned(given: CreatureSetup, fighter: Fighter): CreatureSetup {
    const [down, up] = travel(fighter, stat);
    const amount = Math.min(Math.max(change, -down), up);
    const value =
      stat === 'armor' ? fighter.armor + amount : writeRoll(plus(fighter[stat], amount));
    return { ...given, [stat]: value };
  }
  if (side === 'dragon') return { ...setup, dragon: turned(setup.dragon, lineup.dragon) };
  if (setup.hero) return { ...setup, hero: turned(setup.hero, lineup.heroes[0]!) };
  return { ...setup, heroes: setup.heroes!.map((hero, i) => turned(hero, lineup.heroes[i]!)) };
}
