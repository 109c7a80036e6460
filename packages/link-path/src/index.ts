export { formatBoard, parseBoard } from './board-text.js';
export type { Board, BoardOptions, Cell, Move, Slide } from './board/board.js';
export { LinkError, type LinkErrorCode } from './board/errors.js';
export { LIMITS } from './board/limits.js';
export { type Shift, SHIFTS } from './board/shift.js';
export { deal } from './deal.js';
export type { Deal, DealOptions } from './deal/fill.js';
export type { Shuffled, ShuffleOptions } from './deal/mix.js';
export { listMoves, type PlayedMove, playMove, removePair } from './moves.js';
export { findPath, type PathOptions } from './path.js';
export { rate, type RateOptions, type Rating } from './rate.js';
export { shuffle } from './shuffle.js';
export {
  hint,
  type Hint,
  solve,
  type SolveOptions,
  type SolveResult,
  unpairedKinds,
} from './solve.js';
