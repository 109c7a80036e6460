import { expect, test } from 'vitest';
import { createGame, formatReplay, parseReplay, playGame, step } from '../src/shooter/index.js';

// A seed names a game, so the bot's choices are a part of what `shooter simulate` promises.
test.each([
  { seed: 3, aiming: false },
  { seed: 3, aiming: true },
])('the bot plays the same shots with %j', (options) => {
  expect(formatReplay(playGame(options))).toMatchSnapshot();
});

test('a bounce between balls names both', () => {
  const { shots } = playGame({ seed: 3, bouncing: true });
  const { state } = step(createGame({ seed: 3, bouncing: true, script: shots }), { type: 'start' });
  const { balls } = step(state, { type: 'tick', seconds: 30 }).events.find(
    ({ type }) => type === 'bounced',
  );
  expect(Math.hypot(balls[0].x - balls[1].x, balls[0].y - balls[1].y)).toBeLessThan(
    balls[0].radius + balls[1].radius + 1e-6,
  );
});

test('a script may have 10,000 shots, and a code any later version', () => {
  const script = Array.from({ length: 10_000 }, (_, index) => ({ time: index / 200 }));
  expect(createGame({ seed: 1, script }).script).toHaveLength(10_000);
  expect(() => parseReplay('2.x')).toThrow(
    expect.objectContaining({ code: 'unsupported-version' }),
  );
  expect(() => parseReplay('100.x')).toThrow(
    expect.objectContaining({ code: 'unsupported-version' }),
  );
});
