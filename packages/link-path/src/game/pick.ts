import { type Cell, type Move, packed } from '../board/board.js';
import { isTile } from '../board/characters.js';
import { spotAt } from '../board/grid.js';
import { listMoves, playMove } from '../moves.js';
import { findPath } from '../path.js';
import { isOver, lose, NO_COMBO, secondsAfter } from './clock.js';
import { shuffleTiles, unchanged } from './helps.js';
import { withRules } from './level.js';
import { bonusFor, pointsFor } from './scoring.js';
import type { Game, GameEvent, StepResult } from './state.js';

const kindAt = ({ board }: Game, { row, col }: Cell) => board.cells[row]![col]!;

const areAlike = ({ board }: Game, { from, to }: Move) => {
  const { tiles } = packed(board).grid;
  return tiles[spotAt(from.row, from.col)] === tiles[spotAt(to.row, to.col)];
};

/** A board with no move is shuffled for free. If walls leave no shuffle that helps, it is lost. */
function unstick(game: Game): StepResult {
  if (listMoves(game.board).length > 0) return unchanged(game);
  const shuffled = shuffleTiles(game, 'no-moves');
  return shuffled.state === game ? lose(game) : shuffled;
}

function match(game: Game, move: Move): StepResult {
  const { board, path, slides } = playMove(game.board, move);
  const rules = withRules(game.level);
  const combo = game.combo + 1;
  const points = pointsFor(rules, combo);
  const kind = kindAt(game, move.from);
  const matched: GameEvent = { type: 'matched', move, kind, path, slides, points, combo };
  const state: Game = {
    ...game,
    board,
    pairsLeft: game.pairsLeft - 1,
    selected: null,
    hinted: null,
    score: game.score + points,
    ...(isOver(rules.comboSeconds) ? NO_COMBO : { combo, comboSecondsLeft: rules.comboSeconds }),
    secondsLeft: secondsAfter(game, 1),
    history: [...game.history, { board: game.board, score: game.score }],
  };
  if (state.pairsLeft === 0) {
    const bonus = bonusFor(rules, state.secondsLeft);
    return {
      state: { ...state, status: 'won', score: state.score + bonus },
      events: [matched, { type: 'won', bonus }],
    };
  }
  const next = unstick(state);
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
  if (!isTile(kindAt(game, cell))) return unchanged(game);
  if (!selected)
    return { state: { ...game, selected: cell }, events: [{ type: 'selected', cell }] };
  if (selected.row === cell.row && selected.col === cell.col) return cancel(game);
  const move = { from: selected, to: cell };
  if (findPath(game.board, selected, cell)) return match(game, move);
  // The second tile is most often the start of the player's next idea, so it stays selected.
  const reason = areAlike(game, move) ? 'blocked' : 'different';
  return { state: { ...game, selected: cell }, events: [{ type: 'mismatched', move, reason }] };
}
