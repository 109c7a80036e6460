import type { Position } from '../board.js';
import type { CreatureId } from '../ids.js';
import type { Side } from '../lineup.js';
import type { Status } from './creature.js';

/** The side that won, `'draw'` if both died, or `'stalemate'` if nobody can do damage any more. */
export type Outcome = Side | 'draw' | 'stalemate';

/** Something that happened to one creature. `hp` and `status` are what it has afterwards. */
export type CreatureEvent =
  | { type: 'moved'; position: Position }
  | { type: 'hurt'; damage: number; hp: number; status: Status }
  /** `gained` may be less than was asked for. */
  | { type: 'healed'; gained: number; hp: number; status: Status }
  /** `gold` is what it dropped. */
  | { type: 'died'; name: string; gold: number; position: Position };

/** Something that happened in a fight. */
export type FightEvent =
  | (CreatureEvent & { who: CreatureId })
  | { type: 'turn-started'; round: number }
  | {
      type: 'struck';
      who: CreatureId;
      by: CreatureId;
      /** The blow before a save and armour. */
      roll: number;
      /** The blow after them. It may be more than the hit points that were left. */
      damage: number;
      hp: number;
      status: Status;
      /** The blow did not land, so `roll` and `damage` are 0. */
      missed: boolean;
      /** The d20 to hit showed a 20. */
      critical: boolean;
      /** The target made its save. */
      saved: boolean;
    }
  /** The living winners share what was dropped. */
  | { type: 'looted'; who: CreatureId; gold: number }
  | { type: 'ended'; outcome: Outcome; rounds: number };
