import type { Position } from '../board.js';
import type { CreatureId, Status } from './creature.js';
import type { Outcome } from './state.js';

/** Something that happened in a fight. `hp` and `status` are those of `who` afterwards. */
export type FightEvent =
  | { type: 'moved'; who: CreatureId; position: Position }
  | { type: 'turn-started'; round: number }
  | {
      type: 'struck';
      who: CreatureId;
      by: CreatureId;
      /** The blow before armour. */
      roll: number;
      /** The blow after armour. It may be more than the hit points that were left. */
      damage: number;
      hp: number;
      status: Status;
    }
  | { type: 'hurt'; who: CreatureId; damage: number; hp: number; status: Status }
  | { type: 'died'; who: CreatureId; name: string; gold: number; position: Position }
  | { type: 'looted'; who: CreatureId; gold: number }
  | { type: 'ended'; outcome: Outcome; rounds: number };
