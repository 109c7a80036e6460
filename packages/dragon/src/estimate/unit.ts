import { type Attack, landingsOf } from '../blow.js';
import { enemyOf, type Fighter, type Lineup, reachAgainst, type Side, SIDES } from '../lineup.js';
import { damageOf } from '../odds/blows.js';
import { rolledHp } from '../odds/rolls.js';
import type { Dice } from '../rolls/dice.js';
import type { Work } from '../work.js';
import { AliasTable } from './alias-table.js';

/** Rolls that reach past this are thrown die by die, as their tables would cost more than they save. */
const LARGEST_TABLE = 500;
const STEPS_PER_COLUMN = 200;

/** An attack, with a table of its damage to each enemy unless it must be thrown die by die. */
export interface Weapon {
  attack: Attack;
  tables: AliasTable[] | undefined;
}

/** The living members of a side in a sampled fight. */
export interface Team {
  members: Unit[];
  /** The first `alive` of these live, in the order of the list. */
  ranks: Unit[];
  alive: number;
  /** The hit points with which they all began. */
  startingHp: number;
}

/** A creature made ready for many sampled fights. The fields from `hp` on change in each. */
export interface Unit {
  fighter: Fighter;
  /** Its index in its side. */
  index: number;
  enemies: Team;
  hpTable: AliasTable | undefined;
  aimsAtRandom: boolean;
  /** Its blows when no attack that recharges is ready. */
  usualBlows: Weapon[];
  recharges: Recharge[];
  /** By enemy: {@link reachAgainst}. */
  reach: number[];
  hp: number;
  /** The turn in which it died, or 0. */
  diedIn: number;
}

/** An attack that recharges. */
interface Recharge {
  blows: Weapon[];
  face: number;
  startsSpent: boolean;
  spent: boolean;
}

const isSmall = ({ min, max }: Dice) => Math.max(max, max - min) <= LARGEST_TABLE;

/** Calls `make` once for each different fighter, so that those of one `count` share the result. */
function forEachKind<Made>(fighters: Fighter[], make: (fighter: Fighter) => Made): Made[] {
  const made = new Map([...new Set(fighters)].map((fighter) => [fighter, make(fighter)]));
  return fighters.map((fighter) => made.get(fighter)!);
}

function blowsWith(attack: Attack, enemies: Fighter[], work: Work): Weapon[] {
  const { damage, critical = damage, targets, times } = attack;
  function tableAgainst(enemy: Fighter): AliasTable {
    const distribution = damageOf(landingsOf(attack, enemy), work);
    work.spend(distribution.max * STEPS_PER_COLUMN);
    return new AliasTable(distribution);
  }
  const hasTables = targets === 1 && isSmall(damage) && isSmall(critical);
  const weapon = { attack, tables: hasTables ? forEachKind(enemies, tableAgainst) : undefined };
  return Array.from({ length: times }, () => weapon);
}

function enlist(fighters: Fighter[], foes: Fighter[], enemies: Team, work: Work): Unit[] {
  const kinds = forEachKind(fighters, (fighter) => ({
    hpTable: isSmall(fighter.hp) ? new AliasTable(rolledHp(fighter.hp, work)) : undefined,
    blows: fighter.attacks.map((attack) => blowsWith(attack, foes, work)),
    reach: forEachKind(foes, (foe) => reachAgainst(fighter, foe)),
  }));
  return fighters.map((fighter, index) => {
    const { hpTable, blows, reach } = kinds[index]!;
    const { attacks, recharging, target } = fighter;
    return {
      fighter,
      index,
      enemies,
      hpTable,
      aimsAtRandom: target === 'random',
      usualBlows: blows.filter((_, i) => !attacks[i]!.recharge).flat(),
      recharges: attacks.flatMap(({ recharge: face }, i) =>
        face ? [{ blows: blows[i]!, face, startsSpent: recharging.includes(i), spent: false }] : [],
      ),
      reach,
      hp: 0,
      diedIn: 0,
    };
  });
}

/** Both sides, ready for sampling. */
export function teamsOf(lineup: Lineup, work: Work): Record<Side, Team> {
  const empty = (): Team => ({ members: [], ranks: [], alive: 0, startingHp: 0 });
  const teams = { dragon: empty(), hero: empty() };
  for (const side of SIDES) {
    const enemy = enemyOf(side);
    teams[side].members.push(...enlist(lineup[side], lineup[enemy], teams[enemy], work));
  }
  return teams;
}
