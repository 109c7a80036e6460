import type { Board, Cell, Move, Slide } from '../board/board.js';
import { isTile } from '../board/characters.js';
import { withRules } from './level.js';
import { type GameOptions, settingsOf } from './settings.js';
import { startingBoard } from './start.js';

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
  /** What a replay is made from. A game from a version 1 save, or past `LIMITS.actions`, has none. */
  readonly log?: readonly LogEntry[];
}

/** An action that counted: `at` is its `secondsPlayed`, and `score` and `combo` are as it left them. */
export type LogEntry = { readonly at: number; readonly score: number; readonly combo: number } & (
  { readonly type: 'match'; readonly move: Move } | { readonly type: 'hint' | 'shuffle' | 'undo' }
);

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
  | {
      readonly type: 'shuffled';
      readonly reason: 'asked' | 'no-moves' | 'unwinnable';
      /** Where the tiles went, all at once. After a match, they start from where it left them. */
      readonly slides: readonly Slide[];
    }
  | { readonly type: 'won'; readonly bonus: number }
  | { readonly type: 'undone' | 'paused' | 'resumed' | 'restarted' | 'lost' };

/** The result of {@link step}. */
export interface StepResult {
  readonly state: Game;
  readonly events: GameEvent[];
}

/** Deals a game. Its clock runs with the first `tick`. Another game may stand for the options. */
export function createGame(options: GameOptions): Game {
  const settings = settingsOf(options);
  const { seconds, hints } = withRules(settings.level);
  const board = startingBoard(settings);
  return {
    ...settings,
    status: 'playing',
    board,
    pairsLeft: board.cells.flat().filter(isTile).length / 2,
    selected: null,
    hinted: null,
    hintsLeft: hints,
    score: 0,
    combo: 0,
    comboSecondsLeft: 0,
    secondsLeft: settings.clock === 'untimed' ? null : seconds!,
    secondsPlayed: 0,
    shuffles: 0,
    history: [],
    log: [],
  };
}
