export type { AttackSetup } from './attack.js';
export { balance, type Balance, type BalanceOptions } from './balance.js';
export { BOARD, type Position } from './board.js';
export { CLASSES, DRAGON, type HeroClass, type Stats } from './classes.js';
export { DragonError, type DragonErrorCode } from './errors.js';
export { estimate, type Estimate, type EstimateOptions } from './estimate/estimate.js';
export { type CreatureAction, stepCreature } from './fight/act.js';
export {
  createCreature,
  createFight,
  type CreatureOptions,
  type FightOptions,
} from './fight/create.js';
export type { Creature, Status } from './fight/creature.js';
export type { CreatureEvent, FightEvent, Outcome } from './fight/events.js';
export { creatureIds, creatureOf } from './fight/members.js';
export { readFight } from './fight/read.js';
export type { StepResult } from './fight/result.js';
export { scenarioMoves } from './fight/scenario.js';
export type { Fight } from './fight/state.js';
export { type Action, finishFight, step } from './fight/step.js';
export { exactOdds, type ExactOdds } from './fractions/exact-odds.js';
export type { Fraction } from './fractions/fraction.js';
export type { CreatureId } from './ids.js';
export { type Knob, KNOBS } from './knobs.js';
export { LIMITS } from './limits.js';
export type { Order, Side, Target } from './lineup.js';
export { odds, type OddsOptions } from './odds/odds.js';
export type { Odds } from './odds/result.js';
export { formatRoll, type Roll, rollRange, shiftRoll } from './rolls/roll.js';
export type { CreatureSetup, Encounter, HeroSetup } from './setup.js';
