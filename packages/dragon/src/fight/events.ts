import type { Position } from '../board.js';
import type { Side } from '../lineup.js';
import type { AnyCreatureId, CreatureId, Status } from './creature.js';

/** The side that won, or `'stalemate'` if nobody can do damage any more. */
export type Outcome = Side | 'stalemate';

/** Something that happened in a fight. `hp` and `status` are those of `who` afterwards. */
export type FightEvent<Id extends AnyCreatureId = CreatureId> =
  | { type: 'moved'; who: Id; position: Position }
  | { type: 'turn-started'; round: number }
  | {
      type: 'struck';
      who: Id;
      by: Id;
      /** The blow before armour. */
      roll: number;
      /** The blow after armour. It may be more than the hit points that were left. */
      damage: number;
      hp: number;
      status: Status;
      /** Present if the blow did not land. Then `roll` and `damage` are 0. */
      missed?: true;
      /** Present if the d20 showed a 20. */
      critical?: true;
    }
  | { type: 'hurt'; who: Id; damage: number; hp: number; status: Status }
  | { type: 'died'; who: Id; name: string; gold: number; position: Position }
  | { type: 'looted'; who: Id; gold: number }
  | { type: 'ended'; outcome: Outcome; rounds: number };

/** What a `heal` action did. `gained` may be less than was asked for. */
export interface HealEvent<Id extends AnyCreatureId = CreatureId> {
  type: 'healed';
  who: Id;
  gained: number;
  hp: number;
  status: Status;
}

/** Something that happened to a creature outside a fight: a fight's event, without `who`. */
export type CreatureEvent =
  | { type: 'moved'; position: Position }
  | { type: 'hurt'; damage: number; hp: number; status: Status }
  | { type: 'healed'; gained: number; hp: number; status: Status }
  | { type: 'died'; name: string; gold: number; position: Position };
