import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  deal,
  formatBoard,
  hint,
  parseBoard,
  removePair,
  SHIFTS,
  shuffle,
  solve,
} from '../src/index.js';
import { isLong, runs } from './runs.js';
import {
  afterSlides,
  anyRules,
  anySeed,
  expectToClear,
  failure,
  followHints,
  symbolsOf,
  slowRemove,
  throughText,
  tilesOf,
} from './oracle.js';

const outline = (board) => formatBoard(board).replace(/[^.#\n]/g, 'x');

/** Whether no tile would slide. Clearing an empty cell makes the oracle shift the board. */
function isAtRest(board) {
  const nothing = tilesOf({
    cells: board.cells.map((row) => row.map((s) => (s === '.' ? 'x' : '.'))),
  })[0];
  return !nothing || outline(slowRemove(board, { from: nothing, to: nothing })) === outline(board);
}

function equalNeighbors({ cells }) {
  const equal = ({ row, col }) =>
    Number(cells[row][col] === cells[row][col + 1]) +
    Number(cells[row][col] === cells[row + 1]?.[col]);
  return tilesOf({ cells }).reduce((sum, cell) => sum + equal(cell), 0);
}

const anyRequest = fc
  .tuple(
    fc.integer({ min: 1, max: 8 }),
    fc.integer({ min: 1, max: 4 }),
    fc.nat(),
    anyRules,
    anySeed,
  )
  .map(([rows, half, kinds, rules, seed]) => ({
    rows,
    cols: half * 2,
    kinds: (kinds % (rows * half)) + 1,
    ...rules,
    seed,
  }));

test('a deal is full, spreads its kinds evenly, and is cleared by its solution and by hints', () => {
  fc.assert(
    fc.property(anyRequest, (request) => {
      const dealt = deal(request);
      const { rows, cols, outside, shift, kinds } = request;
      expect(dealt.board).toMatchObject({ rows, cols, outside, shift });
      const symbols = symbolsOf(dealt.board);
      const counts = [...new Set(symbols)].map((kind) => symbols.filter((s) => s === kind).length);
      expect([symbols.length, counts.length]).toEqual([rows * cols, kinds]);
      expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(2);
      expectToClear(dealt);
      expect(followHints(dealt.board)).toBe('cleared');
      expect(deal(request)).toEqual(dealt);
    }),
    runs(40),
  );
});

test.each(isLong ? SHIFTS : ['none', 'down', 'gather-horizontal'])(
  'hints alone win Hard and the classic 8 × 18 of 36 kinds, in mode %s',
  (shift) => {
    for (const size of [
      { rows: 10, cols: 12, kinds: 10 },
      { rows: 8, cols: 18, kinds: 36 },
    ]) {
      expect(followHints(deal({ ...size, shift, seed: 1 }).board)).toBe('cleared');
    }
  },
);

test.each(isLong ? [70, 450] : [450])(
  'the largest board, with %i kinds, needs no backtracking',
  (kinds) => {
    const dealt = deal({ rows: 30, cols: 30, kinds, shift: 'down', outside: false, seed: 1 });
    expect(new Set(symbolsOf(dealt.board)).size).toBe(kinds);
    expect(solve(throughText(dealt.board))).toEqual({
      status: 'solved',
      solution: dealt.solution,
      positions: 450,
    });
    expect(hint(dealt.board)).toEqual({ status: 'safe', move: dealt.solution[0] });
  },
);

test.each([10, 30, 60])(
  'a deal of %i kinds has no more equal neighbours than chance gives',
  (kinds) => {
    const byChance = (218 * (120 / kinds - 1)) / 119;
    const boards = Array.from(
      { length: 20 },
      (_, seed) => deal({ rows: 10, cols: 12, kinds, shift: 'down', seed }).board,
    );
    expect(Math.max(...boards.map(equalNeighbors))).toBeLessThanOrEqual(byChance);
    expect(new Set(boards.map(formatBoard)).size).toBe(20);
  },
);

const anyShape = fc
  .array(fc.noBias(fc.constantFrom(...'xxxxx.##')), { minLength: 30, maxLength: 30 })
  .map((cells) => cells.join('').match(/.{6}/g).join('\n'))
  .filter((shape) => shape.split('x').length % 2 === 1 && shape.split('x').length > 8);

test('a shape is dealt as drawn, or else its blank tiles cannot be cleared', () => {
  const outcomes = new Set();
  fc.assert(
    fc.property(anyShape, anyRules, anySeed, (shape, rules, seed) => {
      const request = { shape, kinds: 4, seed, ...rules };
      const refusal = failure(() => deal(request));
      outcomes.add(refusal);
      if (refusal !== 'no error') {
        expect(solve(parseBoard(shape, rules), { budget: 5000 }).status).not.toBe('solved');
        return;
      }
      const dealt = deal(request);
      expect(outline(dealt.board)).toBe(shape);
      expectToClear(dealt);
      expect(followHints(dealt.board)).toBe('cleared');
    }),
    runs(25),
  );
  expect([...outcomes].sort()).toEqual([
    'LinkError no-deal: found no deal of this shape that can be won; do its walls shut tiles in?',
    'no error',
  ]);
});

test('a deal tells whether its tiles hang in the air, and can let them settle first', () => {
  const anyOpenShape = anyShape.map((shape) => shape.replaceAll('#', '.'));
  fc.assert(
    fc.property(anyOpenShape, anyRules, anySeed, (shape, { shift }, seed) => {
      const drawn = deal({ shape, kinds: 4, shift, seed });
      expect(drawn.settled).toBe(isAtRest(drawn.board));
      const dealt = deal({ shape, kinds: 4, shift, seed, settle: true });
      expect([dealt.settled, isAtRest(dealt.board)]).toEqual([true, true]);
      expect(symbolsOf(dealt.board)).toEqual(symbolsOf(drawn.board));
      expect(followHints(dealt.board)).toBe('cleared');
    }),
    runs(15),
  );
});

test('a maze that only backtracking clears is dealt too', () => {
  const shape = 'x.#.xx\n#xx#xx\n##xx#.\nxx#xxx';
  const dealt = deal({ shape, kinds: 2, outside: false, shift: 'up', seed: 1 });
  expect(outline(dealt.board)).toBe(shape);
  expectToClear(dealt);
  expect(followHints(dealt.board)).toBe('cleared');
});

test.each([
  [6, 8, 6, true, 'none'],
  [6, 6, 9, false, 'down'],
  [4, 8, 16, true, 'gather-horizontal'],
  [1, 30, 4, false, 'none'],
  [2, 14, 7, false, 'left'],
  [1, 8, 2, false, 'right'],
])('a seed gives the same %i × %i deal in every release', (rows, cols, kinds, outside, shift) => {
  const boards = [1, 2].map((seed) => deal({ rows, cols, kinds, outside, shift, seed }).board);
  expect(boards.map((board) => formatBoard(board).replaceAll('\n', '/'))).toMatchSnapshot();
});

test('a shape is read as a board is, in either letter case', () => {
  const dealt = (shape) => deal({ shape, kinds: 2, seed: 1 });
  expect(dealt('X;;x\r\nx;#;X')).toEqual(dealt('x.x\nx#x'));
});

test('kinds past the letters and digits are letters too', () => {
  const { board } = deal({ rows: 8, cols: 16, kinds: 64, seed: 1 });
  expect([...new Set(symbolsOf(board))].join('')).toMatch(/^\d{10}[A-Z]{26}[a-z]{26}Āā$/);
});

test.each([
  [{ rows: 3, cols: 3 }, 'invalid-argument: tiles come in pairs, but the board has room for 9'],
  [
    { shape: '.#' },
    'invalid-argument: the shape has no room for a tile: "#" is a wall and "." is empty, so draw it in "x"',
  ],
  [
    { shape: '1001\n1111' },
    'invalid-board: line 1: "1" in cell 1; a shape has "x" for a tile, "." for an empty cell and "#" for a wall',
  ],
  [{ rows: 31, cols: 2 }, 'limit-exceeded: rows must be at most 30, not 31'],
  [{ rows: 2 }, 'invalid-argument: cols must be a whole number from 1 to 30, not undefined'],
  [{ shape: 'xx', rows: 2 }, 'invalid-argument: the shape is 1 × 2; leave out rows and cols'],
  [{ shape: 'xx', cols: 4 }, 'invalid-argument: the shape is 1 × 2; leave out rows and cols'],
  [
    { shape: 'xx', rows: 1, cols: 2, kinds: 2 },
    'invalid-argument: kinds must be a whole number from 1 to 1, not 2',
  ],
  [
    { shape: 'xx', seed: 2 ** 32 },
    'invalid-argument: seed must be a whole number from 0 to 4294967295, not 4294967296',
  ],
])('deal refuses %j', (request, message) => {
  expect(failure(() => deal({ kinds: 1, seed: 1, ...request }))).toBe(`LinkError ${message}`);
});

test('a shuffle keeps the tiles and their cells, and hints then win', () => {
  fc.assert(
    fc.property(anyRequest, fc.nat(), anySeed, (request, played, seed) => {
      const { board: full, solution } = deal(request);
      const board = solution
        .slice(0, played % (solution.length + 1))
        .reduce((now, move) => removePair(now, move), full);
      const mixed = shuffle(board, { seed });
      expect(symbolsOf(mixed.board)).toEqual(symbolsOf(board));
      expect(outline(mixed.board)).toBe(outline(board));
      expect(afterSlides(board, mixed.slides)).toEqual(mixed.board.cells);
      const changed = tilesOf(board).filter(
        ({ row, col }) => board.cells[row][col] !== mixed.board.cells[row][col],
      );
      expect(mixed.slides).toHaveLength(changed.length);
      expectToClear(mixed);
      expect(followHints(mixed.board)).toBe('cleared');
    }),
    runs(25),
  );
});

test('a shuffle moves tiles to other cells when walls shut them in', () => {
  fc.assert(
    fc.property(anyRules, anySeed, (rules, seed) => {
      const board = parseBoard('#####\n#A#A#\n#####\nB..B.\n#####\n#.#.#\n#####', rules);
      const mixed = shuffle(board, { seed });
      expect(symbolsOf(mixed.board)).toEqual([...'AABB']);
      expect(afterSlides(board, mixed.slides)).toEqual(mixed.board.cells);
      expect(mixed.settled).toBe(isAtRest(mixed.board));
      expect(isAtRest(shuffle(board, { seed, settle: true }).board)).toBe(true);
      expect(formatBoard(mixed.board).replace(/[AB]/g, '.')).toBe(
        formatBoard(board).replace(/[AB]/g, '.'),
      );
      expectToClear(mixed);
    }),
    runs(30),
  );
});

test('a shuffle that cannot help says why', () => {
  const refusal = (text, options = { seed: 1 }) =>
    failure(() => shuffle(parseBoard(text, { outside: false }), options));
  expect(refusal('AAB')).toBe('LinkError no-deal: the board has an odd number of "B" tiles');
  expect(refusal('A#A')).toBe(
    'LinkError no-deal: found no order of these tiles that can be won among the walls',
  );
  expect(refusal('AA', null)).toMatch('options must be an object');
  expect(failure(() => deal())).toMatch('options must be an object');
});
