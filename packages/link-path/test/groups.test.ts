import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  deal,
  findPath,
  formatBoard,
  hint,
  listMoves,
  parseBoard,
  rate,
  removePair,
  shuffle,
  solve,
} from '../src/index.js';
import { runs } from './runs.js';
import {
  anyBoard,
  anyPairedBoard,
  anyRules,
  anySeed,
  at,
  canBeWon,
  expectToClear,
  failure,
  followHints,
  isTile,
  keyOf,
  slowMoves,
  slowRemove,
  symbolsOf,
  throughText,
} from './oracle.js';

const anyGroups = fc.constantFrom(['AB'], ['BC', 'DA'], ['CAZ'], ['ABCDEFGH']);
const grouped = (board, groups) => parseBoard(formatBoard(board), { ...board, groups });

test('kinds of one group match each other, and keep their faces as they slide', () => {
  fc.assert(
    fc.property(
      anyBoard(1, 6),
      anyGroups,
      fc.constantFrom(2, 2, 1, 3),
      fc.nat(),
      (plain, groups, maxTurns, choice) => {
        const board = grouped(plain, groups);
        const moves = listMoves(board, { maxTurns });
        expect(moves.map(keyOf).sort()).toEqual(slowMoves(board, maxTurns).map(keyOf).sort());
        const move = moves[choice % moves.length];
        if (!move) return;
        const after = removePair(board, move, { maxTurns });
        expect(after).toEqual(slowRemove(board, move));
        expect(throughText(after)).toEqual(after);
        expect(listMoves(structuredClone(after))).toHaveLength(slowMoves(after).length);
      },
    ),
    runs(50),
  );
});

test('solve and hint know groups', () => {
  fc.assert(
    fc.property(anyPairedBoard, fc.nat(), (plain, seed) => {
      // Some tiles of A become a, so that neither need come in pairs.
      const text = formatBoard(plain).replace(/A/g, (_, index) =>
        (seed >> index) & 1 ? 'a' : 'A',
      );
      const board = parseBoard(text, { ...plain, groups: ['aA'] });
      expect(solve(board).status).toBe(canBeWon(board) ? 'solved' : 'impossible');
      expect(hint(board)).toEqual(hint(plain));
      expect(rate(board, { games: 5 })).toEqual(rate(plain, { games: 5 }));
    }),
    runs(25),
  );
});

test('two groups do not match each other, nor a kind outside them', () => {
  const board = parseBoard('abcA', { groups: ['ab', 'c🌸'] });
  expect(listMoves(board)).toEqual([{ from: at(0, 0), to: at(0, 1) }]);
  expect(findPath(board, at(0, 1), at(0, 2))).toBeNull();
  expect(() => board.groups.push('xy')).toThrow(TypeError);
});

test('a deal holds every kind of its groups, and it and its shuffles are won by hints', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(['AB'], ['BCD', 'xy'], ['🌸🌼🌷🌹🌻']),
      fc.integer({ min: 5, max: 12 }),
      anyRules,
      anySeed,
      (groups, kinds, rules, seed) => {
        const dealt = deal({ rows: 4, cols: 6, kinds, groups, ...rules, seed });
        const faces = new Set(symbolsOf(dealt.board));
        expect(faces.size).toBe(kinds);
        expect([...groups.join('')].filter((kind) => !faces.has(kind))).toEqual([]);
        const mixed = shuffle(dealt.board, { seed });
        expect(symbolsOf(mixed.board)).toEqual(symbolsOf(dealt.board));
        for (const result of [dealt, mixed]) {
          expect(result.board.groups).toEqual(groups);
          expectToClear(result);
          expect(followHints(result.board)).toBe('cleared');
        }
      },
    ),
    runs(20),
  );
});

test('the classic set has four of each of 34 kinds, and one of each season and flower', () => {
  const { board } = deal({ rows: 8, cols: 18, kinds: 42, groups: ['1234', '5678'], seed: 1 });
  const tiles = board.cells.flat().filter(isTile);
  for (const kind of new Set(tiles)) {
    expect(tiles.filter((tile) => tile === kind)).toHaveLength(/\d/.test(kind) ? 1 : 4);
  }
});

test.each([
  [{ groups: 'ab' }, 'groups must be a list of strings'],
  [{ groups: [['a', 'b']] }, 'groups[0] must be a string'],
  [{ groups: ['a b'] }, 'groups[0] must be kinds of tile, with nothing between them, not "a b"'],
  [{ groups: ['ab', 'c.'] }, 'groups[1] must be kinds of tile'],
  [{ groups: ['a,b'] }, 'groups must be kinds of tile, with nothing between them, not ","'],
  [{ groups: ['ab', 'bc'] }, 'groups name "b" twice'],
  [{ groups: ['abcde'], kinds: 5 }, 'the groups need 6 tiles, but the board has room for 4'],
  [{ groups: ['ab'], kinds: 1 }, 'kinds, with those in groups, must be a whole number from 2 to 3'],
])('%j is refused', (options, message) => {
  expect(failure(() => deal({ rows: 2, cols: 2, kinds: 2, seed: 1, ...options }))).toMatch(
    `invalid-argument: ${message}`,
  );
});
