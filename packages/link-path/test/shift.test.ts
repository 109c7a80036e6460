import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatBoard, listMoves, parseBoard, playMove, removePair } from '../src/index.js';
import { runs } from './runs.js';
import { anyBoard, at, failure, keyOf, slowMoves, slowRemove } from './oracle.js';

const withMove = fc
  .tuple(anyBoard(1, 8), fc.nat())
  .map(([board, pick]) => [board, listMoves(board).at(pick % listMoves(board).length)])
  .filter(([, move]) => move);

test.each(
  Object.entries({
    none: '..A/.B./C.D',
    down: '.../..A/CBD',
    up: 'CBA/..D/...',
    left: 'A../B../CD.',
    right: '..A/..B/.CD',
    'split-vertical': '.BA/.../C.D',
    'gather-vertical': '.../.BA/C.D',
    'split-horizontal': '..A/B../C.D',
    'gather-horizontal': '..A/.B./.CD',
    'shear-vertical': 'CB./..A/..D',
    'shear-horizontal': 'A../B../.CD',
  }),
)('%s, where the odd middle belongs to the top and the left', (shift, expected) => {
  const board = parseBoard('xxA\n.B.\nC.D', { shift });
  expect(formatBoard(board)).toBe('xxA\n.B.\nC.D');
  const after = removePair(board, { from: at(0, 0), to: at(0, 1) });
  expect(formatBoard(after).replaceAll('\n', '/')).toBe(expected);
});

test('a removal gives the board that sliding step by step gives, with the right moves', () => {
  fc.assert(
    fc.property(withMove, ([board, move]) => {
      const movesBefore = listMoves(board);
      const after = removePair(board, move);
      expect(after).toEqual(slowRemove(board, move));
      expect(listMoves(after).map(keyOf).sort()).toEqual(slowMoves(after).map(keyOf).sort());
      expect(listMoves(board)).toEqual(movesBefore);
    }),
    runs(200),
  );
});

test('the slides, in order, carry each tile to a free cell and give the new board', () => {
  fc.assert(
    fc.property(withMove, ([board, move]) => {
      const played = playMove(board, move);
      const { cells } = slowRemove({ ...board, shift: 'none' }, move);
      for (const { from, to } of played.slides) {
        expect(cells[to.row][to.col]).toBe('.');
        [cells[to.row][to.col], cells[from.row][from.col]] = [cells[from.row][from.col], '.'];
      }
      expect(cells).toEqual(played.board.cells);
      expect([played.path[0], played.path.at(-1)]).toEqual([move.from, move.to]);
    }),
  );
});

test('an illegal move is refused, unless more turns are allowed', () => {
  const board = parseBoard('AB\nBA');
  const move = { from: at(0, 0), to: at(1, 1) };
  expect(failure(() => removePair(board, move))).toBe(
    'LinkError illegal-move: (0, 0) and (1, 1) are not two equal tiles joined by a path of at most 2 turns',
  );
  expect(formatBoard(removePair(board, move, { maxTurns: 3 }))).toBe('.B\nB.');
  expect(failure(() => removePair(board))).toMatch('move must be an object, not undefined');
});
