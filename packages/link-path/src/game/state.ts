import type { Board, Cell, Move } from '../board.js';
import { deal } from '../deal.js';
import type { Slide } from '../moves.js';
import { RULES } from './scoring.js';
import { type GameOptions, LEVELS, settingsOf } from './settings.js';

/** A game, as plain data. {@link step} gives the next one. */
export interface Game extends Required<GameOptions> {
  readonly status: 'playing' | 'paused' | 'won' | 'lost';
  readonly board: Board;
  readonly pairsLeft: number;
  /** The first tile of a pair, while the player looks for the second. */
  readonly selected: Cell | null;
  /** The hint on show. It stays until the board changes. */
  readonly hinted: Move | null;
  readonly hintsLeft: number;
  readonly score: number;
  /** Matches in a row, or 0. */
  readonly combo: number;
  /** How long the combo waits for its next match. */
  readonly comboSecondsLeft: number;
  /** `null` when untimed. */
  readonly secondsLeft: number | null;
  readonly secondsPlayed: number;
  /** Shuffles so far, which gives each of them a seed of its own. */
  readonly shuffles: number;
  /** The board and the score before each match, oldest first. */
  readonly history: readonly { readonly board: Board; readonly score: number }[];
}

/** What a player, or time, does. An action that makes no sense at the moment does nothing. */
export type Action =
  | { readonly type: 'pick'; readonly cell: Cell }
  | { readonly type: 'tick'; readonly seconds: number }
  | { readonly type: 'cancel' | 'hint' | 'shuffle' | 'undo' | 'pause' | 'resume' | 'restart' };

/** What happened in a step, for an app to draw and to sound. */
export type GameEvent =
  | { readonly type: 'selected' | 'deselected'; readonly cell: Cell }
  | { readonly type: 'mismatched'; readonly move: Move; readonly reason: 'different' | 'blocked' }
  | {
      readonly type: 'matched';
      readonly move: Move;
      readonly kind: string;
      readonly path: readonly Cell[];
      readonly slides: readonly Slide[];
      readonly points: number;
      readonly combo: number;
    }
  | { readonly type: 'hinted'; readonly move: Move }
  | { readonly type: 'shuffled'; readonly reason: 'asked' | 'no-moves' | 'unwinnable' }
  | { readonly type: 'won'; readonly bonus: number }
  | { readonly type: 'undone' | 'paused' | 'resumed' | 'restarted' | 'lost' };

/** The result of {@link step}. */
export interface StepResult {
  readonly state: Game;
  readonly events: GameEvent[];
}

/** Deals a game. Its clock runs with the first `tick`. */
export function createGame(options: GameOptions): Game {
  const settings = settingsOf(options);
  const { seconds, ...size } = LEVELS[settings.level];
  const { board, solution } = deal({ ...size, shift: settings.shift, seed: settings.seed });
  return {
    ...settings,
    status: 'playing',
    board,
    pairsLeft: solution.length,
    selected: null,
    hinted: null,
    hintsLeft: RULES.hints,
    score: 0,
    combo: 0,
    comboSecondsLeft: 0,
    secondsLeft: settings.clock === 'untimed' ? null : seconds,
    secondsPlayed: 0,
    shuffles: 0,
    history: [],
  };
}
