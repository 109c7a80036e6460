export { formatGameCode, parseGameCode } from './code.js';
export { formatGame, parseGame } from './saved-game.js';
export { RULES } from './scoring.js';
export { type Clock, CLOCKS, type GameOptions, type Level, LEVELS } from './settings.js';
export { createGame, type Game, type Action, type GameEvent, type StepResult } from './state.js';
export { step } from './step.js';
