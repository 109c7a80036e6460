import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame } from '../src/game/index.js';
import { deal, listMoves, parseBoard, rate, removePair } from '../src/index.js';
import { isLong, runs } from './runs.js';
import {
  anyPairedBoard,
  anyRules,
  anySeed,
  expectToClear,
  failure,
  followHints,
  slowMoves,
  slowRemove,
  symbolsOf,
  throughText,
  tilesOf,
} from './oracle.js';

/** The pairs looked at, one by one: each look adds the chance that none before it was a move. */
function looksOn(board, moves) {
  const tiles = tilesOf(board).length;
  let looks = 0;
  for (let left = (tiles * (tiles - 1)) / 2, chance = 1; left > 0 && chance > 0; left--) {
    looks += chance;
    chance *= 1 - moves / left;
  }
  return looks;
}

/** What a random player can expect, summed over every order of moves. */
function expected(board, known = new Map()) {
  const key = String(board.cells);
  if (known.has(key)) return known.get(key);
  const moves = slowMoves(board);
  const sum = { wins: Number(tilesOf(board).length === 0), moves: 0, choices: 0 };
  Object.assign(sum, { searches: 1 - sum.wins, looks: looksOn(board, moves.length) });
  for (const move of moves) {
    const next = expected(slowRemove(board, move), known);
    sum.wins += next.wins / moves.length;
    sum.moves += (next.moves + 1) / moves.length;
    sum.choices += next.choices / moves.length + 1;
    sum.searches += next.searches / moves.length;
    sum.looks += next.looks / moves.length;
  }
  return known.set(key, sum).get(key);
}

test('a rating is near the exact odds of a random player', () => {
  fc.assert(
    fc.property(anyPairedBoard, anySeed, (board, seed) => {
      const { wins, moves, choices, searches, looks } = expected(board);
      const { winRate, meanChoices, effort } = rate(board, { seed, games: 1000 });
      // Five standard errors, and room for one rare game.
      const error = 5 * Math.sqrt(Math.abs(wins * (1 - wins)) / 1000) + 0.002;
      expect(Math.abs(winRate - wins)).toBeLessThan(error);
      expect(Math.abs(meanChoices - (moves && choices / moves))).toBeLessThan(0.15);
      expect(effort / (looks / searches)).toBeCloseTo(1, 1);
    }),
    runs(12),
  );
});

test.each([
  ['AABB', { winRate: 1, meanChoices: 1.5, effort: expect.closeTo((7 / 3 + 1) / 2, 12) }],
  ['AB\nBA', { winRate: 0, meanChoices: 0, effort: 6 }],
  ['AAB', { winRate: 0, meanChoices: 1, effort: 1 }],
  ['.#', { winRate: 1, meanChoices: 0, effort: 0 }],
])('%j is rated %j', (text, rating) => {
  expect(rate(parseBoard(text), { games: 10 })).toEqual(rating);
});

test('effort puts Easy, Medium and Hard in order, whatever their deals', () => {
  fc.assert(
    fc.property(anyRules, fc.tuple(anySeed, anySeed, anySeed), ({ shift }, seeds) => {
      const [easy, medium, hard] = ['easy', 'medium', 'hard'].map(
        (level, index) =>
          rate(createGame({ level, shift, seed: seeds[index] }).board, { games: 30 }).effort,
      );
      expect(easy).toBeLessThan(medium);
      expect(medium).toBeLessThan(hard);
    }),
    runs(10),
  );
});

test('a rating depends on the board and the seed alone', () => {
  const { board } = deal({ rows: 6, cols: 6, kinds: 9, shift: 'down', seed: 1 });
  const rating = rate(board, { seed: 2, games: 20 });
  expect(rate(throughText(board), { seed: 2, games: 20 })).toEqual(rating);
  expect(rate(board, { seed: 3, games: 20 })).not.toEqual(rating);
});

test.each([
  [{ game: 5 }, 'invalid-argument: unknown key "game" in options. Did you mean "games"?'],
  [{ games: 0 }, 'invalid-argument: games must be a whole number from 1 to 100000'],
  [{ games: 100_001 }, 'limit-exceeded: games must be at most 100000'],
  [{ seed: 0.5 }, 'invalid-argument: seed must be'],
])('rate refuses %j', (options, message) => {
  expect(failure(() => rate(parseBoard('AA'), options))).toMatch(message);
});

test('a deal of any difficulty has the tiles of a plain one, and is won by hints', () => {
  const anyShape = fc.constantFrom('xxxx\nxxxx\nxxxx', '.xxx.\nxx#xx\nx.x.x');
  fc.assert(
    fc.property(
      anyShape,
      anyRules,
      anySeed,
      fc.double({ min: 0, max: 1, noNaN: true }),
      (shape, { shift }, seed, difficulty) => {
        const dealt = deal({ shape, kinds: 4, shift, seed, difficulty });
        expect(symbolsOf(dealt.board)).toEqual(
          symbolsOf(deal({ shape, kinds: 4, shift, seed }).board),
        );
        expectToClear(dealt);
        expect(followHints(dealt.board)).toBe('cleared');
      },
    ),
    runs(6),
  );
});

test('a maze with a difficulty is won by hints too', () => {
  const shape = 'x.#.xx\n#xx#xx\n##xx#.\nxx#xxx';
  const { board } = deal({ shape, kinds: 2, outside: false, shift: 'up', seed: 1, difficulty: 1 });
  expect(followHints(board)).toBe('cleared');
});

test('a difficulty makes hints win even a maze in which they can lose a plain deal', () => {
  const shape = [
    'xxxxx#x#x#x',
    '#x#x#x#x#xx',
    '#xxxxxxx#x#',
    'x#xxx#xxx#x',
    'x#xx##xx#xx',
    'xxx#xx##xx#',
    'x###xxx#xxx',
    '#x#xxxxx###',
    '#xxxx#xx#xx',
    'x##xx#x#xxx',
    'x##x##xxxx#',
  ].join('\n');
  const byHints = (options) => followHints(deal({ shape, kinds: 2, ...options }).board);
  expect([0, 1, 2].some((seed) => byHints({ seed }) !== 'cleared')).toBe(true);
  fc.assert(
    fc.property(anySeed, fc.double({ min: 0, max: 1, noNaN: true }), (seed, difficulty) => {
      expect(byHints({ seed, difficulty })).toBe('cleared');
    }),
    { ...runs(2), examples: [[3, 0.6]] },
  );
});

test('a higher difficulty leaves fewer choices, also to a player who is not random', () => {
  const choices = [0, 0.5, 1].map((difficulty) => {
    let sum = 0;
    for (let seed = 0; seed < (isLong ? 40 : 3); seed++) {
      let { board } = deal({ rows: 6, cols: 8, kinds: 12, seed, difficulty });
      for (let moves; (moves = listMoves(board)).length > 0; sum += moves.length) {
        board = removePair(board, moves.at(-1));
      }
    }
    return sum;
  });
  expect(choices[0]).toBeGreaterThan(choices[1]);
  expect(choices[1]).toBeGreaterThan(choices[2]);
});

test.each([-0.1, 1.1, NaN, '0.5', null])('a difficulty of %j is refused', (difficulty) => {
  expect(failure(() => deal({ rows: 2, cols: 2, kinds: 1, seed: 1, difficulty }))).toMatch(
    'invalid-argument: difficulty must be a number from 0 to 1',
  );
});
