import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findPath, listMoves, parseBoard } from '../src/index.js';
import { isLong } from './runs.js';
import { anyBoard, at, failure, keyOf, slowMoves, tilesOf, walk } from './oracle.js';

/** What `listMoves` and `findPath` say about a board, and what the oracle says, as text. */
function bothAnswers(board, maxTurns, pathsToCheck = Infinity) {
  const expected = slowMoves(board, maxTurns);
  const sample = expected.filter(
    (_, index) => index % Math.ceil(expected.length / pathsToCheck || 1) === 0,
  );
  const paths = sample.map(({ from, to }) => walk(board, findPath(board, from, to, { maxTurns })));
  return [
    JSON.stringify([listMoves(board, { maxTurns }).map(keyOf).sort(), paths]),
    JSON.stringify([expected.map(keyOf).sort(), sample]),
  ];
}

test('the example of the manual', () => {
  const board = parseBoard('A.A\n.#.\nB.B');
  expect(findPath(board, at(0, 0), at(0, 2))).toEqual([at(0, 0), at(0, 2)]);
  expect(findPath(parseBoard('ABA\nCCB'), at(0, 0), at(0, 2))).toEqual([
    at(0, 0),
    at(-1, 0),
    at(-1, 2),
    at(0, 2),
  ]);
});

test.each([
  [2, 3, 'AB.'],
  [3, 3, 'A.'],
  [1, 4, 'AB.#'],
  [2, 2, 'AB.#'],
])('the %i × %i boards of "%s" agree with breadth-first search', (rows, cols, symbols) => {
  for (let number = 0; number < symbols.length ** (rows * cols); number += isLong ? 1 : 5) {
    const digits = number.toString(symbols.length).padStart(rows * cols, '0');
    const text = digits
      .replace(/./g, (digit) => symbols[digit])
      .match(new RegExp(`.{${cols}}`, 'g'));
    for (const outside of [true, false]) {
      const board = parseBoard(text.join('\n'), { outside });
      for (const maxTurns of [1, 2, 3]) {
        const [ours, oracle] = bothAnswers(board, maxTurns);
        if (ours !== oracle) expect(ours, text.join('/')).toBe(oracle);
      }
    }
  }
});

const anyTurns = fc.constantFrom(2, 2, 0, 1, 3, 5, Infinity);

test.each([
  [1, 9, isLong ? 1500 : 80],
  [29, 30, isLong ? 20 : 2],
])(
  'moves and best paths agree with breadth-first search, for sides of %i to %i',
  (min, max, numRuns) => {
    fc.assert(
      fc.property(anyBoard(min, max), fc.noBias(anyTurns), (board, maxTurns) => {
        const [ours, oracle] = bothAnswers(board, max > 9 ? Math.min(maxTurns, 3) : maxTurns, 30);
        expect(ours).toBe(oracle);
      }),
      { numRuns, endOnFailure: max > 9 },
    );
  },
);

test('findPath finds a path, in either direction, for exactly the listed pairs', () => {
  fc.assert(
    fc.property(anyBoard(1, 5), anyTurns, (board, maxTurns) => {
      const listed = listMoves(board, { maxTurns }).flatMap(({ from, to }) => [
        { from, to },
        { from: to, to: from },
      ]);
      const pairs = tilesOf(board).flatMap((from) => tilesOf(board).map((to) => ({ from, to })));
      const joined = pairs.filter(({ from, to }) => findPath(board, from, to, { maxTurns }));
      expect(joined.map(keyOf).sort()).toEqual(listed.map(keyOf).sort());
    }),
  );
});

test('listMoves gives the path of each move when asked', () => {
  const board = parseBoard('ABA\nCCB');
  const options = { maxTurns: 4, paths: true };
  const moves = listMoves(board, options);
  expect(moves).toHaveLength(3);
  for (const { from, to, path } of moves)
    expect(path).toEqual(findPath(board, from, to, { maxTurns: 4 }));
});

test('a path does not wrap round the widest board', () => {
  const row = (first, last) => `${first}${'#'.repeat(28)}${last}`;
  const board = parseBoard([row('#', '#'), row('#', 'A'), row('A', '#'), row('#', '#')].join('\n'));
  const path = findPath(board, at(1, 29), at(2, 0), { maxTurns: Infinity });
  expect(walk(board, path)).toMatchObject({ turns: 4, length: 38 });
  expect(listMoves(board, { maxTurns: 3 })).toEqual([]);
});

test('walls and empty cells are not tiles', () => {
  const board = parseBoard('##..');
  expect(findPath(board, at(0, 0), at(0, 1))).toBeNull();
  expect(findPath(board, at(0, 2), at(0, 3))).toBeNull();
});

test.each([
  [[at(-1, 0), at(0, 0)], 'from.row must be a whole number from 0 to 1, not -1'],
  [[at(0, 0), at(2, 0)], 'to.row must be a whole number from 0 to 1, not 2'],
  [[at(0, 0), at(0, 3)], 'to.col must be a whole number from 0 to 2, not 3'],
  [[at(0, 0.5), at(0, 0)], 'from.col must be a whole number from 0 to 2, not 0.5'],
  [[at('0', 0), at(0, 0)], 'from.row must be a whole number from 0 to 1, not "0"'],
  [[null, at(0, 0)], 'from must be an object, not null'],
  [[at(0, 0), at(0, 1), 2], 'options must be an object, not 2'],
  ...[-1, 1.5, NaN].map((maxTurns) => [
    [at(0, 0), at(0, 1), { maxTurns }],
    `maxTurns must be a whole number from 0 up, or Infinity, not ${maxTurns}`,
  ]),
])('findPath refuses %j', (args, message) => {
  expect(failure(() => findPath(parseBoard('AAB\nB..'), ...args))).toBe(
    `LinkError invalid-argument: ${message}`,
  );
});
