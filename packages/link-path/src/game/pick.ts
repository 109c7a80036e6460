import type { Cell, Move } from '../board.js';
import { listMoves, playMove } from '../moves.js';
import { findPath } from '../path.js';
import { secondsAfter } from './clock.js';
import { shuffleTiles, unchanged } from './helps.js';
import { bonusFor, RULES, pointsFor } from './scoring.js';
import type { Game, GameEvent, StepResult } from './state.js';

const kindAt = ({ board }: Game, { row, col }: Cell) => board.cells[row]![col]!;

function match(game: Game, move: Move): StepResult {
  const { board, path, slides } = playMove(game.board, move);
  const combo = game.combo + 1;
  const points = pointsFor(combo);
  const kind = kindAt(game, move.from);
  const matched: GameEvent = { type: 'matched', move, kind, path, slides, points, combo };
  const state: Game = {
    ...game,
    board,
    pairsLeft: game.pairsLeft - 1,
    selected: null,
    hinted: null,
    score: game.score + points,
    combo,
    comboSecondsLeft: RULES.comboSeconds,
    secondsLeft: secondsAfter(game, 1),
    history: [...game.history, { board: game.board, score: game.score }],
  };
  if (state.pairsLeft === 0) {
    const bonus = bonusFor(state.secondsLeft);
    return {
      state: { ...state, status: 'won', score: state.score + bonus },
      events: [matched, { type: 'won', bonus }],
    };
  }
  const next = listMoves(board).length > 0 ? unchanged(state) : shuffleTiles(state, 'no-moves');
  return { state: next.state, events: [matched, ...next.events] };
}

export function cancel(game: Game): StepResult {
  if (!game.selected) return unchanged(game);
  return {
    state: { ...game, selected: null },
    events: [{ type: 'deselected', cell: game.selected }],
  };
}

export function pick(game: Game, cell: Cell): StepResult {
  const { selected } = game;
  if (kindAt(game, cell) === '.') return unchanged(game);
  if (!selected)
    return { state: { ...game, selected: cell }, events: [{ type: 'selected', cell }] };
  if (selected.row === cell.row && selected.col === cell.col) return cancel(game);
  const move = { from: selected, to: cell };
  if (findPath(game.board, selected, cell)) return match(game, move);
  // The second tile is most often the start of the player's next idea, so it stays selected.
  const reason = kindAt(game, selected) === kindAt(game, cell) ? 'blocked' : 'different';
  return { state: { ...game, selected: cell }, events: [{ type: 'mismatched', move, reason }] };
}
