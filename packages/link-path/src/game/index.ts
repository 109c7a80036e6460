export { formatGameCode, parseGameCode } from './code.js';
export { dailyDeal } from './daily.js';
export { describeLevel, type Level, LEVELS, type OwnLevel } from './level.js';
export { formatReplay, playReplay, replayCode, type ReplayOptions } from './replay.js';
export { formatGame, parseGame } from './saved-game.js';
export { RULES, type Rules } from './scoring.js';
export { type Clock, CLOCKS, type GameOptions } from './settings.js';
export {
  createGame,
  type Game,
  type Action,
  type GameEvent,
  type LogEntry,
  type StepResult,
} from './state.js';
export { step } from './step.js';
export { findGameCode } from './typed-code.js';
