import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  createGame,
  findGameCode,
  formatGame,
  formatGameCode,
  formatReplay,
  playReplay,
  parseGame,
  parseGameCode,
  replayCode,
} from '../src/game/index.js';
import { formatBoard } from '../src/index.js';
import { at, failure } from './oracle.js';
import { anyOptions, anyOwnOptions, matchOne, play, replayed, tick } from './player.js';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const SAVED = fixture('saved-game-v1.json');

test('each game code of version 1 gives the deal that it always gave', () => {
  const codes = JSON.parse(fixture('game-codes-v1.json'));
  for (const { code, options, board } of codes) {
    expect(parseGameCode(code)).toEqual(options);
    expect(formatGameCode(options)).toBe(code);
    expect(formatBoard(createGame(parseGameCode(code)).board)).toBe(board);
  }
});

test('a code gives its options back, in any letter case and with stray spaces', () => {
  fc.assert(
    fc.property(anyOptions, (options) => {
      const code = formatGameCode(options);
      expect(code).toMatch(/^L1-[\dA-Z]{9}$/);
      expect(parseGameCode(` ${code.toLowerCase()} \n`)).toEqual(options);
    }),
  );
});

test('a code with one wrong character, or cut short, is refused', () => {
  fc.assert(
    fc.property(
      anyOptions,
      fc.integer({ min: 3, max: 11 }),
      fc.constantFrom(...'019AOZ-'),
      (options, index, typo) => {
        const code = formatGameCode(options);
        fc.pre(code[index] !== typo);
        for (const wrong of [
          [...code].with(index, typo).join(''),
          code.slice(0, index),
          `x${code}`,
          `${code}!`,
        ]) {
          expect(failure(() => parseGameCode(wrong))).toBe(
            'LinkError invalid-code: the game code is mistyped or cut short; it is "L1-" and 9 letters or digits',
          );
        }
      },
    ),
  );
  const pastLastSeed = `L1-${(2 ** 32 * 99 * 211).toString(36)}`;
  expect(failure(() => parseGameCode(pastLastSeed))).toMatch('invalid-code');
  expect(failure(() => parseGameCode('L1-000'))).toMatch('invalid-code');
  expect(failure(() => parseGameCode(1))).toMatch('the game code must be a string');
});

test('a later version is told apart from damage', () => {
  expect(failure(() => parseGameCode('L12-ABC'))).toBe(
    'LinkError unsupported-version: the game code is of version 12, and this release reads versions 1 and 2',
  );
  expect(failure(() => parseGame('{"version":3}'))).toBe(
    'LinkError unsupported-version: the saved game is of version 3, and this release reads versions 1 and 2',
  );
});

test('a saved game of version 1 opens whole, and plays on to a win', () => {
  let game = parseGame(`\uFEFF${SAVED}`);
  expect(game).toMatchObject({
    level: 'easy',
    shift: 'down',
    clock: 'relaxed',
    seed: 7,
    hintsLeft: 2,
    score: 20,
    combo: 1,
    secondsLeft: 92.5,
    pairsLeft: 22,
    shuffles: 1,
  });
  expect(JSON.parse(formatGame(game))).toEqual({ ...JSON.parse(SAVED), version: 2 });
  expect(play(game, { type: 'undo' }, { type: 'undo' }).board).toEqual(createGame(game).board);
  expect(parseGame(formatGame(play(game, tick(100)))).status).toBe('lost');
  game = play(game, { type: 'cancel' });
  while (game.status === 'playing') game = matchOne(game);
  expect(parseGame(formatGame(game))).toEqual({ ...game, status: 'won' });
});

test('a game from a version 1 save has no replay, until it is restarted', () => {
  const game = play(parseGame(SAVED), { type: 'shuffle' });
  expect(failure(() => formatReplay(game))).toMatch(
    'no-replay: this game has no replay: it comes from a version 1 save',
  );
  expect(replayed(play(game, { type: 'restart' }))).toEqual(createGame(game));
});

test('a save of version 1 may hold fields of its owner', () => {
  const owned = JSON.stringify({ ...JSON.parse(SAVED), player: 'Ola' });
  expect(parseGame(owned)).toEqual(parseGame(SAVED));
});

test('a shuffle depends on the tiles, and not on the order in which a board first shows them', () => {
  const game = createGame({ level: { board: 'BBAA\nCDDC\nABBA', seconds: 60 }, seed: 1 });
  const mirrored = createGame({ level: { board: 'AABB\nDCCD\nBAAB', seconds: 60 }, seed: 1 });
  const [one, other] = [game, mirrored].map((each) => play(each, { type: 'shuffle' }).board);
  expect(formatBoard(one)).toBe(formatBoard(other));
});

test('each game code of version 2 gives the level and the deal that it always gave', () => {
  for (const { code, options, board } of JSON.parse(fixture('game-codes-v2.json'))) {
    expect(parseGameCode(code)).toEqual(options);
    expect(formatGameCode(options)).toBe(code);
    expect(formatBoard(createGame(options).board)).toBe(board);
  }
});

test.each(['saved-game-v2.json', 'saved-game-v2-without-log.json'])('%s opens whole', (name) => {
  const saved = JSON.parse(fixture(name));
  const game = parseGame(fixture(name));
  expect(game).toMatchObject({
    level: { hints: 5, groups: ['xyz'] },
    score: saved.score,
    hintsLeft: 4,
  });
  expect(JSON.parse(formatGame(game))).toEqual(saved);
  expect(play(game, { type: 'undo' }, { type: 'undo' }).board).toEqual(createGame(game).board);
  expect(failure(() => parseGame(JSON.stringify({ ...saved, lives: 3 })))).toMatch(
    '"lives" is wrong',
  );
});

test('each replay of version 1 gives the score that it always gave', () => {
  for (const { replay, ...result } of JSON.parse(fixture('replays-v1.json'))) {
    expect(playReplay(replay, { code: replayCode(replay) })).toMatchObject(result);
  }
});

test.each(JSON.parse(fixture('loose-levels-v2.json')))(
  'a stored level with any tile in its shape, or a separator in a group, opens: case %#',
  ({ code, start, board, score, replay, save, saveWithoutLog }) => {
    const fresh = createGame(parseGameCode(code));
    expect(formatBoard(fresh.board)).toBe(start);
    const games = [save, saveWithoutLog].map((text) => parseGame(text));
    for (const set of [code, formatGameCode(fresh)]) games.push(playReplay(replay, { code: set }));
    games.push(playReplay(formatReplay(games[0]), { code }));
    for (const game of games) {
      expect([formatBoard(game.board), game.score]).toEqual([board, score]);
      expect(parseGame(formatGame(structuredClone(game)))).toEqual(game);
      expect(play(game, { type: 'restart' })).toEqual(fresh);
    }
  },
);

test('a code is found as people type and paste it', () => {
  const anyForm = fc.constantFrom(
    (code) => code.replace('-', ' '),
    (code) => code.replace('-', '').toLowerCase(),
    (code) => code.replace(/.{4}/g, '$& '),
    (code) => `L2 is hard, so try „${code}” and beat me!`,
    (code) => `https://example.org/link/?game=${code}&lang=pl`,
  );
  fc.assert(
    fc.property(fc.oneof(anyOptions, anyOwnOptions), anyForm, (options, asTyped) => {
      const code = formatGameCode(options);
      expect(findGameCode(asTyped(code))).toBe(code);
    }),
  );
});

test.each([
  ['l1 ooooo36m8', 'L1-0000036M8'],
  ['L1-OOOOOOOOO', 'L1-000000000'],
  ['L2-1OOO81C4A5O3ECF', 'L2-100081C4A5O3ECF'],
  ['L1-OH2X9PKNY', 'L1-OH2X9PKNY'],
])('%s, with O for 0, is %s', (typed, code) => {
  expect(findGameCode(typed)).toBe(code);
});

test('a text with no sound code in it is refused', () => {
  for (const text of ['', 'try L1-0000036M9 now', 'XL1-0000036M8']) {
    expect(failure(() => findGameCode(text))).toMatch('invalid-code');
  }
  expect(failure(() => findGameCode('L3-ABC'))).toMatch('unsupported-version');
});

test('a text is tried at its first eight likely places only, as each try could pass by chance', () => {
  const after = (starts) => `${'L1 is easy, '.repeat(starts)} L1-0000036M8`;
  expect(findGameCode(after(7))).toBe('L1-0000036M8');
  expect(failure(() => findGameCode(after(8)))).toMatch('invalid-code');
});

const saved = JSON.parse(SAVED);
const deadEnd = {
  board: 'AB......\nBA......' + '\n........'.repeat(4),
  hinted: null,
  selected: null,
};
const emptyCell = at(0, saved.board.indexOf('.'));

/** Boards with ever fewer tiles, as 22 matches could leave them. */
const history = Array.from({ length: 22 }, (_, matches) => ({
  board: '..'.repeat(matches).padEnd(48, 'A').match(/.{8}/g).join('\n'),
  score: 0,
}));

test.each([
  [{ version: 0 }, '"version" is wrong'],
  [{ hintsLeft: 4 }, '"hintsLeft" is wrong'],
  [{ secondsLeft: -1 }, '"secondsLeft" is wrong'],
  [{ history: [{ board: 'A', score: 0.5 }] }, '"history.0.score" is wrong'],
  [{ code: 'L1-1' }, 'the game code is mistyped'],
  [{ board: `${saved.board}\n........` }, 'a board does not belong to its level'],
  [{ board: saved.board.replace(/$/gm, '.') }, 'a board does not belong to its level'],
  [{ board: saved.board.replaceAll('A', 'G') }, 'a board does not belong to its level'],
  [{ board: saved.board.replace('A', 'B') }, 'a tile has no partner'],
  [{ history: [] }, 'its tiles do not fit its moves'],
  [{ ...deadEnd, history }, 'a board has no move'],
  [{ status: 'won' }, 'its status does not fit its board'],
  [{ status: 'lost' }, 'its status does not fit its clock'],
  [{ secondsLeft: null }, 'its clock has the wrong mode'],
  [{ selected: emptyCell }, 'its selection is not a tile'],
  [{ selected: at(9, 9) }, 'its selection is not a tile'],
  [{ hinted: { from: emptyCell, to: at(1, 1) } }, 'its hint is not a move'],
])('a damaged save is refused: case %#', (damage, cause) => {
  expect(failure(() => parseGame(JSON.stringify({ ...saved, ...damage })))).toMatch(
    `LinkError invalid-save: the saved game is damaged: ${cause}`,
  );
});

test('a game that was lost for want of a move opens', () => {
  const lost = JSON.stringify({ ...saved, ...deadEnd, history, status: 'lost' });
  expect(parseGame(lost)).toMatchObject({ status: 'lost', pairsLeft: 2 });
});

test.each([
  [{ board: 'AA.\nBB#' }, 'a board does not belong to its level'],
  [{ selected: at(0, 2) }, 'its selection is not a tile'],
])('a save cannot move or select a wall: %j', (damage, cause) => {
  const game = createGame({ level: { board: 'AA#\nBB.', seconds: 9 }, seed: 1 });
  const sound = JSON.parse(formatGame({ ...game, log: undefined }));
  expect(failure(() => parseGame(JSON.stringify({ ...sound, ...damage })))).toMatch(cause);
});

test('what is no saved game at all is refused', () => {
  for (const text of ['', 'null', SAVED.slice(0, 99)]) {
    expect(failure(() => parseGame(text))).toMatch('LinkError invalid-save');
  }
  expect(failure(() => parseGame(saved))).toMatch(
    'invalid-argument: the saved game must be a string',
  );
  expect(failure(() => formatGame({ seed: 1 }))).toMatch('LinkError invalid-argument');
});
