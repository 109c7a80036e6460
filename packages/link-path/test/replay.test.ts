import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  createGame,
  formatGame,
  formatGameCode,
  formatReplay,
  parseGame,
  playReplay,
  replayCode,
  step,
} from '../src/game/index.js';
import { LIMITS } from '../src/index.js';
import { runs } from './runs.js';
import { at, failure } from './oracle.js';
import { matchOne, pick, play, replayed, roughly, tick } from './player.js';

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
        expect(replayed(game)).toEqual(roughly(game));
      },
    ),
    runs(150),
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
    expect(replayed(game)).toEqual(roughly(game));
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
  expect(replayed(game)).toMatchObject({ status: 'won', score: game.score });
});

const LEVEL = { board: 'AABB', seconds: 10, hints: 0 };
const CODE = formatGameCode({ level: LEVEL, seed: 1 });
// Each action is a wait and a deed. "A" is no wait; as a deed it is the end.
const [AA, BB, AB, HINT, SHUFFLE, UNDO, END] = ['AG', 'AQ', 'AH', 'AB', 'AC', 'AD', 'AA'];
const playSet = (replay) => playReplay(replay, { code: CODE });
const TEN_SECONDS = 'ggggK';

test('a replay that is written by hand plays, also when it was wrapped in an e-mail', () => {
  expect(playSet(`R1.${CODE}.${AA}\r\n${BB}${END}\n`)).toMatchObject({
    status: 'won',
    score: 130,
  });
});

test.each([
  [AB + END, 1, 'is illegal: (0, 0) and (0, 2) are not a pair that a path joins'],
  [AA + AA + END, 2, 'is illegal: (0, 0) and (0, 1) are not a pair that a path joins'],
  [`${AA}AF${END}`, 2, 'is illegal: (0, 0) is not a tile'],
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
  expect(() => playSet(`R1.${CODE}.${actions}`)).toThrow(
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
    expect(failure(() => playSet(replay.slice(0, length)))).toMatch('LinkError invalid-replay');
  }
});

test('a server must name the game that it set', () => {
  const replay = `R1.${CODE}.${END}`;
  for (const options of [undefined, {}, CODE, 0]) {
    expect(failure(() => playReplay(replay, options))).toMatch(
      'must be { code }, with the code of',
    );
  }
  expect(failure(() => playReplay(replay, { code: undefined }))).toMatch('code must be a string');
  expect(replayCode(replay.replace(CODE, CODE.toLowerCase()))).toBe(CODE);
  expect(playReplay(replay, { code: CODE.toLowerCase() }).status).toBe('playing');
  expect(failure(() => playReplay(replay, { code: formatGameCode({ seed: 1 }) }))).toMatch(
    'invalid-replay: the replay is of another game',
  );
  expect(failure(() => playReplay(replay, { code: CODE, game: CODE }))).toMatch(
    'unknown key "game" in options',
  );
  expect(failure(() => playSet(`R1.L1-123.${END}`))).toMatch(
    'invalid-replay: the replay is damaged: the game code',
  );
  for (const later of ['R2.x', 'R10.x'])
    expect(failure(() => playSet(later))).toMatch('unsupported-version');
  expect(failure(() => playSet(`R1.L3-A.${END}`))).toMatch('unsupported-version');
  expect(failure(() => playSet(`R1.${CODE}.${UNDO.repeat(6000)}`))).toMatch('limit-exceeded');
});

test.each([
  { score: 999_999 },
  { secondsLeft: 89 },
  { hintsLeft: 3 },
  { combo: 5 },
  { status: 'won' },
  { log: [] },
  { hinted: { from: at(0, 0), to: at(0, 1) } },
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

test('a game past the limit on actions goes on without a replay', () => {
  const fresh = createGame({ level: LEVEL, seed: 1 });
  const { log } = play(fresh, pick(at(0, 0)), pick(at(0, 1)), { type: 'undo' });
  const longest = {
    ...fresh,
    log: Array(LIMITS.actions / 2)
      .fill(log)
      .flat(),
  };
  const left = play(longest, pick(at(0, 0)), { type: 'pause' });
  expect(replayed(left).log).toHaveLength(LIMITS.actions);
  const { state } = step(longest, { type: 'shuffle' });
  expect(failure(() => formatReplay(state))).toMatch('more than 5000 actions');
  expect(parseGame(formatGame(state))).toEqual(state);
});

test.each([`R1..${END}`, `R1.${CODE}`, `R1.${CODE}.${END}.A`, `1.${CODE}.${END}`])(
  '%s lacks a part of a replay or has one too many, and is told what they are',
  (replay) => {
    expect(failure(() => playSet(replay))).toMatch('a replay is "R1.", a game code, a dot');
  },
);

test('a replay is refused for its work before its first action, and no built-in level is', () => {
  // An undo comes first, so a replay that is let through ends at once, as illegal.
  const refusal = (level, actions) => {
    const code = formatGameCode({ level, clock: 'untimed', seed: 1 });
    return failure(() => playReplay(`R1.${code}.${UNDO}${actions}${END}`, { code }));
  };
  const largest = { rows: 30, cols: 30, kinds: 10, hints: 1000 };
  for (const actions of [SHUFFLE.repeat(93), HINT.repeat(741), SHUFFLE.repeat(600)]) {
    expect(refusal(largest, actions)).toMatch('limit-exceeded');
  }
  for (const actions of [SHUFFLE.repeat(92), HINT.repeat(740)]) {
    expect(refusal(largest, actions)).toMatch('action 1 of the replay is illegal');
  }
  expect(refusal('hard', SHUFFLE.repeat(LIMITS.actions))).toMatch('action 1 of the replay');
});

test('free shuffles count as work too, and a save opens whatever its work', () => {
  const rows = ['ABC', 'BAC', ...Array(28).fill('')].map((row) => row.padEnd(30, '.'));
  let game = createGame({ level: { board: rows.join('\n') }, clock: 'untimed', seed: 1 });
  while (game.shuffles < 93) game = play(game, pick(at(0, 2)), pick(at(1, 2)), { type: 'undo' });
  expect(failure(() => replayed(game))).toMatch('limit-exceeded: 93 shuffles and 0 hints');
  expect(parseGame(formatGame(game))).toEqual(game);
});
