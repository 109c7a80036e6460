import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  createGame,
  dailyDeal,
  describeLevel,
  formatGame,
  formatGameCode,
  LEVELS,
  parseGame,
  parseGameCode,
  RULES,
  step,
} from '../src/game/index.js';
import { deal, formatBoard } from '../src/index.js';
import { runs } from './runs.js';
import { at, failure } from './oracle.js';
import { anyOwnOptions, matchOne, pick, play, replayed, tick } from './player.js';

const start = (level, options = {}) =>
  createGame({ level: { seconds: 30, ...level }, seed: 1, ...options });

test.each([
  { rows: 4, cols: 6, kinds: 5 },
  { rows: 2, cols: 4, kinds: 3, groups: ['xy'], difficulty: 0.8, outside: false },
  { shape: 'xxxx\n.#..\nx..x', kinds: 2, settle: true },
])('the level %j is dealt as deal() deals it', (level) => {
  const { board, solution } = deal({ ...level, shift: 'down', seed: 1 });
  expect(start(level, { shift: 'down' })).toMatchObject({
    level,
    board,
    pairsLeft: solution.length,
    secondsLeft: 30,
    hintsLeft: 3,
  });
});

test('a fixed board is played as drawn, or as a spreadsheet saved it, or at rest', () => {
  const textOf = (level) => formatBoard(start(level, { shift: 'down' }).board);
  expect(textOf({ board: 'AAB\n.#B' })).toBe('AAB\n.#B');
  expect(textOf({ board: 'A;A;B\r\n;#;B\r\n' })).toBe('AAB\n.#B');
  expect(textOf({ board: 'AAB\n.#B', settle: true })).toBe('.AB\nA#B');
});

test('a wall cannot be picked, and tiles of a group that no path joins are "blocked"', () => {
  const game = start({ board: 'aCCb#', groups: ['ab'], outside: false });
  expect(step(game, pick(at(0, 4)))).toEqual({ state: game, events: [] });
  expect(step(play(game, pick(at(0, 0))), pick(at(0, 3))).events[0].reason).toBe('blocked');
});

test('a level sets its hints and its scoring', () => {
  const rules = {
    hints: 1,
    pointsPerMatch: 7,
    maxMultiplier: 2,
    comboSeconds: 5,
    pointsPerSecondLeft: 100,
    relaxedSeconds: 10,
  };
  let game = start({ board: 'AABBCCDD', ...rules }, { clock: 'relaxed' });
  expect(play(game, { type: 'hint' }).hintsLeft).toBe(0);
  const scores = [0, 4.5, 0, 5].map((idle) => (game = matchOne(play(game, tick(idle)))).score);
  expect(scores).toEqual([7, 21, 35, 42 + 100 * Math.floor(30 + 40 - 9.5)]);
  expect(describeLevel(game.level)).toMatchObject(rules);
  expect(describeLevel('hard')).toEqual({ ...RULES, ...LEVELS.hard });
  expect(matchOne(matchOne(start({ board: 'AABBCC', comboSeconds: 0 }))).score).toBe(20);
});

test('a game keeps its own copy of its level', () => {
  const level = { rows: 2, cols: 2, kinds: 2, groups: ['AB'] };
  const game = createGame({ level, clock: 'untimed', seed: 1 });
  level.rows = 4;
  level.groups.pop();
  expect(play(game, { type: 'restart' })).toEqual(game);
});

test('where walls leave no shuffle that helps, a board with no move is lost', () => {
  const game = start({ board: 'AAAA\n####\n....', outside: false, hints: 1 });
  const walled = {
    ...game,
    board: {
      ...game.board,
      cells: ['AA#B', '####', 'B#C#', '###C'].map((row) => [...row]),
      rows: 4,
    },
    pairsLeft: 3,
  };
  expect(step(walled, { type: 'shuffle' })).toEqual({ state: walled, events: [] });
  expect(step(walled, { type: 'hint' })).toEqual({ state: walled, events: [] });
  const { state, events } = step(play(walled, pick(at(0, 0))), pick(at(0, 1)));
  expect([state.status, events.at(-1)]).toEqual(['lost', { type: 'lost' }]);
});

test.each([
  [
    { rows: 2, cols: 2, kinds: 1, secs: 5 },
    'invalid-argument: unknown key "secs" in level. Did you mean "seconds"?',
  ],
  [
    { rows: 2, kinds: 1 },
    'invalid-argument: a level needs rows, cols and kinds; or shape and kinds; or a board',
  ],
  [
    { board: 'AA', kinds: 1 },
    'invalid-argument: a level with a board is not dealt, so leave out kinds',
  ],
  [
    { board: 'AA', seconds: undefined },
    'invalid-argument: level.seconds must be given for the timed clock',
  ],
  [
    { board: 'AA', seconds: 0 },
    'invalid-argument: level.seconds must be a number from 0.001 to 86400',
  ],
  [
    { board: 'AA', hints: -1 },
    'invalid-argument: level.hints must be a whole number from 0 to 1000',
  ],
  [{ board: 7 }, 'invalid-argument: level.board must be a string'],
  [{ rows: 31, cols: 2, kinds: 1 }, 'limit-exceeded: level.rows must be at most 30'],
  [{ rows: 3, cols: 3, kinds: 1 }, 'invalid-argument: tiles come in pairs'],
  [{ board: 'AAB' }, 'invalid-board: the level\'s board has an odd number of "B" tiles'],
  [{ board: 'AB\nBA' }, "invalid-board: the level's board has no first move"],
  [{ board: ',,\nAA' }, 'invalid-board: line 1: "," is no tile'],
  [{ board: 'AA', groups: [';a'] }, 'invalid-argument: groups must be kinds of tile'],
  [{ shape: '1001\n1111', kinds: 1 }, 'invalid-board: line 1: "1" in cell 1; a shape has "x"'],
  [{ board: 'AA#B#B', outside: false }, 'no-deal: found no order of these tiles'],
])('the level %j is refused', (level, message) => {
  expect(failure(() => start(level))).toMatch(`LinkError ${message}`);
});

test('a code carries a level, in any letter case, and one wrong character is noticed', () => {
  fc.assert(
    fc.property(anyOwnOptions, fc.nat(), fc.constantFrom(...'019AIZ'), (options, place, typo) => {
      const code = formatGameCode(options);
      expect(code).toMatch(/^L2-[\dA-Z]+$/);
      expect(parseGameCode(` ${code.toLowerCase().replace('-', '–')}\n`)).toEqual(options);
      const index = 3 + (place % (code.length - 3));
      if (code[index] === typo) return;
      for (const wrong of [[...code].with(index, typo).join(''), code.slice(0, index)]) {
        expect(failure(() => parseGameCode(wrong))).toBe(
          'LinkError invalid-code: the game code is mistyped or cut short',
        );
      }
    }),
    runs(40),
  );
});

test('the largest level can be saved and replayed', () => {
  const game = matchOne(start({ board: `${'🍎'.repeat(30)}\n`.repeat(30) }));
  expect(parseGame(formatGame(game))).toEqual(game);
  expect(replayed(game)).toEqual(game);
});

test('each day has a deal of its own, which never changes', () => {
  expect(formatGameCode(dailyDeal('2027-01-31'))).toMatchInlineSnapshot(`"L1-OH2X9PKNY"`);
  expect(dailyDeal('2027-02-01').seed).not.toBe(dailyDeal('2027-01-31').seed);
  for (const day of ['31.01.2027', '2027-01-31T10:00', ' 2027-01-31', 20270131]) {
    expect(failure(() => dailyDeal(day))).toMatch('day must be a date such as "2027-01-31"');
  }
});

test('a day has a deal exactly if the calendar has it', () => {
  const pad = (number) => String(number).padStart(2, '0');
  for (const year of [2000, 2027, 2028, 2100]) {
    for (let month = 0; month <= 13; month++) {
      for (const day of [0, 1, 28, 29, 30, 31, 32]) {
        const text = `${year}-${pad(month)}-${pad(day)}`;
        const exists = new Date(Date.UTC(year, month - 1, day)).toISOString().startsWith(text);
        expect(failure(() => dailyDeal(text)) === 'no error', text).toBe(exists);
      }
    }
  }
});

test.each([
  ['seconds', 0.001, 86_400],
  ['hints', 0, 1000],
  ['pointsPerMatch', 0, 1e6],
  ['maxMultiplier', 1, 1000],
  ['comboSeconds', 0, 3600],
  ['pointsPerSecondLeft', 0, 1e6],
  ['relaxedSeconds', 0, 3600],
])('%s runs from %d to %d', (key, min, max) => {
  for (const value of [min, max]) {
    const level = { board: 'AA', seconds: 1, [key]: value };
    expect(parseGameCode(formatGameCode({ level, seed: 1 })).level).toEqual(level);
  }
  for (const value of [min - 1, max + 1, String(max)]) {
    expect(failure(() => start({ board: 'AA', [key]: value }))).toMatch(`level.${key} must be`);
  }
});
