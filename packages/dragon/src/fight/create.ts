import * as v from 'valibot';
import { onBoard, type Position } from '../board.js';
import { check, Integer } from '../check.js';
import { DragonError } from '../errors.js';
import { formatRoll, writeRoll } from '../roll.js';
import { type Entrant, readSetup, type Setup } from '../setup.js';
import { condition, type Creature } from './creature.js';
import { type Random, seededRandom, throwDice } from './random.js';
import type { Fight } from './state.js';

/** A set-up in which every creature has a name, and a seed. */
export interface FightOptions extends Setup {
  /** A whole number from 0 to 2^32 − 1. The same seed and actions give the same fight. */
  seed: number;
}

const Seed = v.pipe(
  Integer,
  v.check((seed) => seed === seed >>> 0, 'must be from 0 to 4294967295'),
);

function create(entrant: Entrant, usualPosition: Position, random: Random): Creature {
  const { name, kind, armor } = entrant;
  if (name === undefined) {
    throw new DragonError('invalid-argument', `${entrant.path}.name is missing`);
  }
  const hp = throwDice(entrant.hp, random);
  return {
    name,
    kind,
    ...condition(kind, hp, hp),
    damage: formatRoll(writeRoll(entrant.damage)),
    armor,
    gold: throwDice(entrant.gold, random),
    position: onBoard(entrant.position ?? usualPosition),
  };
}

/** Creates the creatures, and rolls their hit points and gold. */
export function createFight(options: FightOptions): Fight {
  const { dragon, heroes, first } = readSetup(options);
  const random = seededRandom(check(Seed, options.seed, 'seed'));
  return {
    version: 1,
    dragon: create(dragon, { x: 50, y: 100 }, random),
    heroes: heroes.map((hero) => create(hero, { x: 0, y: 0 }, random)),
    first,
    rounds: 0,
    droppedGold: 0,
    outcome: null,
    random: random.getState(),
  };
}
