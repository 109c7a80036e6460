export { PhysicsError } from '../errors.js';
export { playGame } from './bot.js';
export { createFlight } from './flight.js';
export { createGame } from './game.js';
export { formatReplay, parseReplay } from './replay.js';
export { RULES } from './rules.js';
export { step } from './step.js';
export type { Action, Ball, Game, GameEvent, GameOptions, Shot, StepResult } from './types.js';
