export type { AttackSetup } from './attack.js';
export { balance, type Balance, type BalanceOptions, type BalanceResult } from './balance.js';
export { BOARD, type Position } from './board.js';
export { CLASSES, DRAGON, type HeroClass, type Stats } from './classes.js';
export { DragonError, type DragonErrorCode } from './errors.js';
export { type CreatureAction, stepCreature } from './fight/act.js';
export {
  createCreature,
  createFight,
  type CreatureOptions,
  type FightOptions,
} from './fight/create.js';
export type { AnyCreatureId, Creature, CreatureId, Status } from './fight/creature.js';
export type { CreatureEvent, FightEvent, HealEvent, Outcome } from './fight/events.js';
export { creatureIds, creatureOf } from './fight/ids.js';
export { scenarioMoves } from './fight/scenario.js';
export type { Fight, StoredFight } from './fight/state.js';
export { type Action, finishFight, type HealAction, step, type StepResult } from './fight/step.js';
export { exactOdds, type ExactOdds } from './fractions/exact-odds.js';
export type { Fraction } from './fractions/fraction.js';
export { type Knob, KNOBS } from './knobs.js';
export { LIMITS } from './limits.js';
export type { Order, Side } from './lineup.js';
export { odds, type OddsOptions } from './odds/odds.js';
export type { Odds, OddsSoFar } from './odds/summary.js';
export { formatRoll, type Roll, rollRange, shiftRoll } from './rolls/roll.js';
export type { CreatureSetup, Encounter, HeroSetup, Setup, SetupArgument } from './setup.js';
