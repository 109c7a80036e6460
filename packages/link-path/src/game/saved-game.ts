import * as v from 'valibot';
import { formatBoard, parseBoard } from '../board-text.js';
import { type Board, packed } from '../board.js';
import { checkText } from '../checks.js';
import { LinkError } from '../errors.js';
import { spotsByKind } from '../grid.js';
import { listMoves } from '../moves.js';
import { findPath } from '../path.js';
import { formatGameCode, parseGameCode } from './code.js';
import { RULES } from './scoring.js';
import { LEVELS } from './settings.js';
import type { Game } from './state.js';
import { STATUSES } from './step.js';

const VERSION = 1;

const Seconds = v.pipe(v.number(), v.finite(), v.minValue(0));
const Count = v.pipe(Seconds, v.safeInteger());
const Cell = v.object({ row: Count, col: Count });
const Saved = v.object({
  code: v.string(),
  status: v.picklist(STATUSES),
  board: v.string(),
  selected: v.nullable(Cell),
  hinted: v.nullable(v.object({ from: Cell, to: Cell })),
  hintsLeft: v.pipe(Count, v.maxValue(RULES.hints)),
  score: Count,
  combo: Count,
  comboSecondsLeft: Seconds,
  secondsLeft: v.nullable(Seconds),
  secondsPlayed: Seconds,
  shuffles: Count,
  history: v.array(v.object({ board: v.string(), score: Count })),
});

/** A game as versioned JSON text, with its clock, its hints and its moves to undo. */
export function formatGame(game: Game): string {
  const code = formatGameCode(game);
  const board = formatBoard(game.board);
  const history = game.history.map((past) => ({ ...past, board: formatBoard(past.board) }));
  return JSON.stringify({ version: VERSION, ...v.parse(Saved, { ...game, code, board, history }) });
}

function insist(holds: unknown, otherwise: string): void {
  if (!holds) throw new Error(otherwise);
}

function restore({ code, ...saved }: v.InferOutput<typeof Saved>): Game {
  const settings = parseGameCode(code);
  const { rows, cols, kinds } = LEVELS[settings.level];
  const onlyKnownTiles = new RegExp(`^[${'ABCDEFGHIJ'.slice(0, kinds)}.\n]+$`);

  function boardAfter(matches: number, text: string): Board {
    const board = parseBoard(text, settings);
    const groups = spotsByKind(packed(board).grid);
    const ofLevel = board.rows === rows && board.cols === cols && onlyKnownTiles.test(text);
    insist(ofLevel, 'a board does not belong to its level');
    insist(!groups.some((spots) => spots.length % 2), 'a tile has no partner');
    insist(groups.flat().length === rows * cols - 2 * matches, 'its tiles do not fit its moves');
    insist(groups.length === 0 || listMoves(board).length > 0, 'a board has no move');
    return board;
  }

  const history = saved.history.map(({ board, score }, matches) => ({
    board: boardAfter(matches, board),
    score,
  }));
  const board = boardAfter(history.length, saved.board);
  const pairsLeft = (rows * cols) / 2 - history.length;
  const { status, selected, hinted, secondsLeft } = saved;
  insist((status === 'won') === (pairsLeft === 0), 'its status does not fit its board');
  insist((settings.clock === 'untimed') === (secondsLeft === null), 'its clock has the wrong mode');
  insist((status === 'lost') === (secondsLeft === 0), 'its status does not fit its clock');
  const selectedKind = selected && (board.cells[selected.row]?.[selected.col] ?? '.');
  insist(selectedKind !== '.', 'its selection is not a tile');
  insist(!hinted || findPath(board, hinted.from, hinted.to), 'its hint is not a move');
  return { ...settings, ...saved, board, pairsLeft, history };
}

/** Reads what {@link formatGame} wrote, and refuses a game that could not be played on. */
export function parseGame(text: string): Game {
  checkText('the saved game', text);
  try {
    const json: unknown = JSON.parse(text.trim());
    const { version } = v.parse(v.object({ version: v.pipe(Count, v.minValue(VERSION)) }), json);
    if (version > VERSION) {
      const message = `the saved game is of version ${version}, and this release reads version ${VERSION}`;
      throw new LinkError('unsupported-version', message);
    }
    return restore(v.parse(Saved, json));
  } catch (error) {
    if (error instanceof LinkError && error.code === 'unsupported-version') throw error;
    const field = v.isValiError(error) && v.getDotPath(error.issues[0]);
    const cause = field ? `"${field}" is wrong` : (error as Error).message;
    throw new LinkError('invalid-save', `the saved game is damaged: ${cause}`);
  }
}
