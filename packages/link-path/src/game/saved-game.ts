// Version 2 holds a game's log, which is played again to check the rest and to give the moves to
// undo. A game without a sound log is saved with those moves in full, as version 1 saved every game.
import * as v from 'valibot';
import { formatBoard } from '../board-text.js';
import { type Board, boardFrom } from '../board/board.js';
import { checkSize, checkText } from '../board/checks.js';
import { LinkError } from '../board/errors.js';
import { isTile } from '../board/characters.js';
import { LIMITS } from '../board/limits.js';
import { listMoves } from '../moves.js';
import { findPath } from '../path.js';
import { unpairedKinds } from '../solve.js';
import { formatGameCode, parseGameCode } from './code.js';
import { withRules } from './level.js';
import { withoutLog } from './log.js';
import { retrace } from './retrace.js';
import { createGame, type Game } from './state.js';
import { STATUSES } from './step.js';

const VERSION = 2;

const Seconds = v.pipe(v.number(), v.finite(), v.minValue(0));
const Count = v.pipe(Seconds, v.safeInteger());
const Cell = v.object({ row: Count, col: Count });
const Move = v.object({ from: Cell, to: Cell });
const HEAD = { version: Count, code: v.string() };
const STATE = {
  status: v.picklist(STATUSES),
  board: v.string(),
  selected: v.nullable(Cell),
  hinted: v.nullable(Move),
  hintsLeft: Count,
  score: Count,
  combo: Count,
  comboSecondsLeft: Seconds,
  secondsLeft: v.nullable(Seconds),
  secondsPlayed: Seconds,
  shuffles: Count,
};
const WithHistory = v.object({
  ...STATE,
  history: v.array(v.object({ board: v.string(), score: Count })),
});
const CHECKPOINT = { at: Seconds, score: Count, combo: Count };
const LogEntry = v.variant('type', [
  v.strictObject({ type: v.literal('match'), move: Move, ...CHECKPOINT }),
  v.strictObject({ type: v.picklist(['hint', 'shuffle', 'undo']), ...CHECKPOINT }),
]);
const WithLog = v.object({ ...STATE, log: v.pipe(v.array(LogEntry), v.maxLength(LIMITS.actions)) });

const withHead = ({ entries }: typeof WithLog | typeof WithHistory) =>
  v.object({ ...HEAD, ...entries });

/** A game as versioned JSON text, with its clock, its hints, its moves to undo and its replay. */
export function formatGame(game: Game): string {
  const code = formatGameCode(game);
  const state = { ...game, version: VERSION, code, board: formatBoard(game.board) };
  if (retrace(game)) return JSON.stringify(v.parse(withHead(WithLog), state));
  const history = game.history.map((past) => ({ ...past, board: formatBoard(past.board) }));
  const text = JSON.stringify(v.parse(withHead(WithHistory), { ...state, history }));
  checkSize('the length of the saved game', text.length, LIMITS.saveLength);
  return text;
}

function insist(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new Error(otherwise);
}

const outlineOf = ({ cells }: Board) =>
  cells.map((row) => row.map((cell) => +(cell === '#'))).join('/');

function boardOf(start: Game, text: string, matches: number): Board {
  const board = boardFrom(text, start.board);
  const faces = new Set(['.', ...start.board.cells.flat()]);
  const ofLevel = board.cells.flat().every((face) => faces.has(face));
  insist(
    ofLevel && outlineOf(board) === outlineOf(start.board),
    'a board does not belong to its level',
  );
  insist(unpairedKinds(board).length === 0, 'a tile has no partner');
  insist(
    board.cells.flat().filter(isTile).length === 2 * (start.pairsLeft - matches),
    'its tiles do not fit its moves',
  );
  return board;
}

function fromHistory(start: Game, saved: v.InferOutput<typeof WithHistory>): Game {
  const { status, selected, hinted, secondsLeft } = saved;
  const history = saved.history.map(({ board, score }, matches) => ({
    board: boardOf(start, board, matches),
    score,
  }));
  const board = boardOf(start, saved.board, history.length);
  const pairsLeft = start.pairsLeft - history.length;
  const hasMove = (position: { board: Board }) => listMoves(position.board).length > 0;
  const isStuck = pairsLeft > 0 && !hasMove({ board });
  insist(history.every(hasMove) && (!isStuck || status === 'lost'), 'a board has no move');
  insist(saved.hintsLeft <= withRules(start.level).hints, '"hintsLeft" is wrong');
  insist((status === 'won') === (pairsLeft === 0), 'its status does not fit its board');
  insist((start.clock === 'untimed') === (secondsLeft === null), 'its clock has the wrong mode');
  insist(
    (status === 'lost') === (secondsLeft === 0 || isStuck),
    'its status does not fit its clock',
  );
  const selectedKind = selected && (board.cells[selected.row]?.[selected.col] ?? '.');
  insist(selectedKind !== '.' && selectedKind !== '#', 'its selection is not a tile');
  insist(!hinted || findPath(board, hinted.from, hinted.to), 'its hint is not a move');
  return { ...start, ...saved, board, pairsLeft, history };
}

function fromLog(start: Game, saved: v.InferOutput<typeof WithLog>): Game {
  const game = { ...start, ...saved, board: boardFrom(saved.board, start.board) };
  const again = retrace(game)?.again;
  insist(again, 'its score, clock or board does not follow from its actions');
  return { ...game, pairsLeft: again.pairsLeft, history: again.history };
}

function restore(json: unknown): Game {
  const head = v.parse(v.looseObject({ version: v.pipe(Count, v.minValue(1)) }), json);
  if (head.version > VERSION) {
    const message = `the saved game is of version ${head.version}, and this release reads versions 1 and 2`;
    throw new LinkError('unsupported-version', message);
  }
  const schema = head.version > 1 && !('history' in head) ? WithLog : WithHistory;
  // Version 1 has always let other keys pass.
  if (head.version > 1) v.parse(v.strictObject(withHead(schema).entries), json);
  const saved = v.parse(schema, json);
  const start = createGame(parseGameCode(v.parse(v.object(HEAD), json).code));
  return 'log' in saved ? fromLog(start, saved) : fromHistory(withoutLog(start), saved);
}

/**
 * Reads what {@link formatGame} wrote. It refuses a game that could not be played on, and one whose
 * log does not lead to its score.
 */
export function parseGame(text: string): Game {
  checkText('the saved game', text, LIMITS.saveLength);
  try {
    return restore(JSON.parse(text.trim()));
  } catch (error) {
    if (error instanceof LinkError && error.code === 'unsupported-version') throw error;
    const field = v.isValiError(error) && v.getDotPath(error.issues[0]);
    const cause = field ? `"${field}" is wrong` : (error as Error).message;
    throw new LinkError('invalid-save', `the saved game is damaged: ${cause}`);
  }
}
