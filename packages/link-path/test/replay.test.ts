import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  createGame,
  formatGame,
  formatGameCode,
  formatReplay,
  parseGame,
  playReplay,
  step,
} from '../src/game/index.js';
import { LIMITS } from '../src/index.js';
import { effort, runs } from './effort.js';
import { at, failure } from './oracle.js';
import {
  anyActions,
  anyOptions,
  anyOwnOptions,
  matchOne,
  pick,
  play,
  resolve,
  tick,
} from './player.js';

/** A game with its times as a replay keeps them: to well within a millisecond. */
function roughly(game) {
  const near = (seconds) => (seconds === null ? null : expect.closeTo(seconds, 3));
  return {
    ...game,
    secondsLeft: near(game.secondsLeft),
    secondsPlayed: near(game.secondsPlayed),
    comboSecondsLeft: near(game.comboSecondsLeft),
    log: game.log.map((entry) => ({ ...entry, at: near(entry.at) })),
  };
}

test('any game comes back from its replay, and saving it on the way changes nothing', () => {
  fc.assert(
    fc.property(
      fc.oneof(anyOptions, anyOwnOptions),
      anyActions,
      fc.nat(),
      (options, intents, when) => {
        let game = createGame(options);
        let loaded = game;
        intents.forEach((intent, index) => {
          const actions = resolve(game, intent);
          if (index === when % intents.length) loaded = parseGame(formatGame(loaded));
          game = play(game, ...actions);
          loaded = play(loaded, ...actions);
        });
        expect(loaded).toEqual(game);
        const replay = formatReplay(loaded);
        expect(encodeURIComponent(replay)).toBe(replay);
        expect(playReplay(replay)).toEqual(roughly(game));
        expect(formatReplay(playReplay(replay))).toBe(replay);
      },
    ),
    runs(20, 3),
  );
});

test('a score is the same however near its times fall to the end of a combo or a second', () => {
  const anyGap = fc.oneof(
    fc.constantFrom(1, 30, 60, 179, 180, 181).map((frames) => Array(frames).fill(1 / 60)),
    fc.constantFrom(0, 1, 2.9999999, 3, 3.0000001, 0.1, 0.7).map((seconds) => [seconds]),
  );
  fc.assert(
    fc.property(
      fc.array(anyGap, { minLength: 4, maxLength: 4 }),
      fc.constantFrom(9, 12, 60, 3600),
      (gaps, seconds) => {
        let game = createGame({ level: { board: 'AABBCCDD', seconds }, seed: 1 });
        for (const gap of gaps) game = matchOne(play(game, ...gap.map(tick)));
        expect(playReplay(formatReplay(game))).toEqual(roughly(game));
      },
    ),
    runs(150, 20),
  );
});

test.each([
  [{ seconds: 9 }, [0, 2.9999999, 2.9999999, 2.9999999]],
  [{ seconds: 9 }, [0.1, 0.9, 0, 0]],
  [{ seconds: 9, comboSeconds: 0.3, relaxedSeconds: 0.1 }, [0.8, 0.3, 0.3, 0]],
])('thresholds that meet keep the score: case %#', (rules, gaps) => {
  for (const clock of ['timed', 'relaxed']) {
    const start = createGame({ level: { board: 'AABBCCDD', ...rules }, clock, seed: 1 });
    const game = gaps.reduce((now, gap) => matchOne(play(now, tick(gap))), start);
    expect(playReplay(formatReplay(game))).toEqual(roughly(game));
  }
});

test('a Hard game at 60 uneven ticks a second, with helps and a save, takes under 1 kB', () => {
  let game = createGame({ level: 'hard', shift: 'down', seed: 7 });
  for (let frame = 1; game.status === 'playing'; frame++) {
    game = play(game, tick(1 / 60 + Math.sin(frame) / 500));
    if (frame % 50 === 0) game = matchOne(game);
    if (frame % 700 === 0)
      game = play(
        parseGame(formatGame(game)),
        { type: 'undo' },
        { type: 'shuffle' },
        { type: 'hint' },
      );
  }
  const replay = formatReplay(game);
  expect(replay.length).toBeLessThan(1000);
  expect(playReplay(replay)).toMatchObject({ status: 'won', score: game.score });
});

const LEVEL = { board: 'AABB', seconds: 10, hints: 0 };
const CODE = formatGameCode({ level: LEVEL, seed: 1 });
// Each action is a wait and a deed. "A" is no wait; as a deed it is the end.
const [AA, BB, AB, HINT, UNDO, END] = ['AG', 'AQ', 'AH', 'AB', 'AD', 'AA'];
const TEN_SECONDS = 'ggggK';

test('a replay that is written by hand plays, also when it was wrapped in an e-mail', () => {
  expect(playReplay(`R1.${CODE}.${AA}\r\n${BB}${END}\n`)).toMatchObject({
    status: 'won',
    score: 130,
  });
});

test.each([
  [AB + END, 1, 'is illegal: (0, 0) and (0, 2) are not a pair that a path joins'],
  [AA + AA + END, 2, 'is illegal: (0, 0) and (0, 1) are not a pair that a path joins'],
  [AA + HINT + END, 2, 'is illegal: no hint is possible'],
  [AA + UNDO + UNDO + END, 3, 'is illegal: no undo is possible'],
  [AA + BB + UNDO + END, 3, 'is illegal: the game is already won'],
  [`${AA}${TEN_SECONDS}Q${END}`, 2, 'is illegal: the game is already lost'],
  [AA + BB, 3, 'is mistyped or cut short'],
  [`${AA}A!`, 2, 'is mistyped or cut short'],
  [`AV${END}`, 1, 'is mistyped or cut short'],
  [`${'_'.repeat(300)}BG${END}`, 1, 'is mistyped or cut short'],
  [AA + END + BB, 2, 'ends it, but more follow'],
])('the actions %s are refused at action %i', (actions, action, message) => {
  expect(() => playReplay(`R1.${CODE}.${actions}`)).toThrow(
    expect.objectContaining({
      code: 'invalid-replay',
      action,
      message: `action ${action} of the replay ${message}`,
    }),
  );
});

test('a replay that is cut short anywhere is refused', () => {
  const replay = formatReplay(matchOne(play(createGame({ level: LEVEL, seed: 1 }), tick(1.3))));
  for (let length = 0; length < replay.length; length++) {
    expect(failure(() => playReplay(replay.slice(0, length)))).toMatch('LinkError invalid-replay');
  }
});

test('a server can insist on the game that it set', () => {
  const replay = `R1.${CODE}.${END}`;
  expect(failure(() => playReplay(replay, { code: undefined }))).toMatch('code must be a string');
  expect(playReplay(replay, { code: CODE.toLowerCase() }).status).toBe('playing');
  expect([replay].map(playReplay)).toHaveLength(1);
  expect(failure(() => playReplay(replay, { code: formatGameCode({ seed: 1 }) }))).toMatch(
    'invalid-replay: the replay is of another game',
  );
  expect(failure(() => playReplay(replay, { game: CODE }))).toMatch('each key of options');
  expect(failure(() => playReplay(`R1.L1-123.${END}`))).toMatch(
    'invalid-replay: the replay is damaged: the game code',
  );
  expect(failure(() => playReplay('R2.x'))).toMatch('unsupported-version');
  expect(failure(() => playReplay(`R1.${CODE}.${UNDO.repeat(6000)}`))).toMatch('limit-exceeded');
});

test.each([
  { score: 999_999 },
  { secondsLeft: 89 },
  { hintsLeft: 3 },
  { combo: 5 },
  { status: 'won' },
  { log: [] },
])('a save that is edited to %j is refused', (edit) => {
  const game = matchOne(play(createGame({ seed: 1 }), tick(20), { type: 'hint' }));
  const text = JSON.stringify({ ...JSON.parse(formatGame(game)), ...edit });
  expect(failure(() => parseGame(text))).toMatch(
    'invalid-save: the saved game is damaged: its score, clock or board does not follow',
  );
});

test.each(['easy', LEVEL])(
  'a game that its program has changed is saved, but has no replay',
  (level) => {
    const { log, ...changed } = { ...matchOne(createGame({ level, seed: 1 })), score: 500 };
    expect(failure(() => formatReplay({ ...changed, log }))).toMatch(
      'no-replay: this game has no replay: its state was changed',
    );
    expect(parseGame(formatGame({ ...changed, log }))).toEqual(changed);
  },
);

test.runIf(effort(true, false))('a game past the limit on actions goes on without a replay', () => {
  const fresh = createGame({ level: LEVEL, seed: 1 });
  const { log } = play(fresh, pick(at(0, 0)), pick(at(0, 1)), { type: 'undo' });
  const longest = {
    ...fresh,
    log: Array(LIMITS.actions / 2)
      .fill(log)
      .flat(),
  };
  expect(playReplay(formatReplay(longest)).log).toHaveLength(LIMITS.actions);
  const { state } = step(longest, { type: 'shuffle' });
  expect(failure(() => formatReplay(state))).toMatch('more than 5000 actions');
  expect(parseGame(formatGame(state))).toEqual(state);
});

test.each([`R1..${END}`, `R1.${CODE}`, `R1.${CODE}.${END}.A`, `1.${CODE}.${END}`])(
  '%s lacks a part of a replay or has one too many, and is told what they are',
  (replay) => {
    expect(failure(() => playReplay(replay))).toMatch('a replay is "R1.", a game code, a dot');
  },
);
