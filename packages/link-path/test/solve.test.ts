import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hint, listMoves, parseBoard, removePair, solve, unpairedKinds } from '../src/index.js';
import { runs } from './runs.js';
import { anyPairedBoard, canBeWon, expectToClear, failure } from './oracle.js';

test('solve and hint agree with trying every order of moves', () => {
  const seen = new Set();
  fc.assert(
    fc.property(anyPairedBoard, (board) => {
      const winnable = canBeWon(board);
      const { status, solution } = solve(board);
      const advice = hint(board);
      seen.add(status);
      expect(status).toBe(winnable ? 'solved' : 'impossible');
      expect(advice.status).toBe(winnable ? 'safe' : 'unwinnable');
      if (!winnable) return;
      expectToClear({ board, solution });
      expect(listMoves(board)).toContainEqual(advice.move);
      expect(canBeWon(removePair(board, advice.move))).toBe(true);
    }),
    runs(80),
  );
  expect(seen.size).toBe(2);
});

test('a board without tiles is solved', () => {
  expect(solve(parseBoard('.#'))).toEqual({ status: 'solved', solution: [], positions: 0 });
  expect(hint(parseBoard('.#'))).toEqual({ status: 'cleared' });
});

test('an odd kind or a deadlock is seen without any search', () => {
  const free = 'C'.repeat(20);
  for (const board of [
    parseBoard(`${free}A\n${free}C`, { shift: 'down' }),
    parseBoard(`${free}AB\n${free}BA`),
  ]) {
    expect(solve(board)).toEqual({ status: 'impossible', positions: 0 });
  }
});

const HARD_BOARDS = JSON.parse(
  readFileSync(new URL('fixtures/hard-boards.json', import.meta.url), 'utf8'),
);

test.each(HARD_BOARDS)('a hard board is found $status, and not with a smaller budget', (known) => {
  const board = parseBoard(known.rows.join('\n'), { shift: known.shift, outside: known.outside });
  const { status, solution, positions } = solve(board);
  expect(status).toBe(known.status);
  if (solution) expectToClear({ board, solution });
  expect(solve(board, { budget: positions - 1 })).toEqual({
    status: 'gave-up',
    positions: positions - 1,
  });
  const advice = hint(board);
  expect(['unproven', status === 'solved' ? 'safe' : 'unwinnable']).toContain(advice.status);
  if (advice.status !== 'unwinnable') expect(listMoves(board)).toContainEqual(advice.move);
});

test('a search keeps to any budget, and gives up only when that is spent', () => {
  fc.assert(
    fc.property(anyPairedBoard, fc.integer({ min: 1, max: 12 }), (board, budget) => {
      const unbounded = solve(board);
      expect(solve(board, { budget })).toEqual(
        unbounded.positions > budget ? { status: 'gave-up', positions: budget } : unbounded,
      );
    }),
    runs(80),
  );
});

test('the budget is checked', () => {
  const board = parseBoard('AA');
  expect(solve(board, { budget: 1 }).status).toBe('solved');
  expect(failure(() => solve(board, { budget: 0 }))).toMatch('invalid-argument: budget must be');
  expect(failure(() => solve(board, { budget: Infinity }))).toMatch('limit-exceeded: budget');
  expect(failure(() => solve(board, 5))).toMatch('options must be an object');
});

test('the kinds without a partner are named, a group by its first tile', () => {
  expect(unpairedKinds(parseBoard('AaBB#\n.yxxC', { groups: ['xy'] }))).toEqual([...'AayC']);
  expect(unpairedKinds(parseBoard('AAxy', { groups: ['xy'] }))).toEqual([]);
});
