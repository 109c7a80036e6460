import { readFileSync } from 'node:fs';
import { playGame } from '@x/physics/shooter';
import { expect, test } from 'vitest';
import { quartet } from './quartet.js';

const simulate = (...flags) => quartet(['shooter', 'simulate', ...flags]);
const result = (...flags) => JSON.parse(simulate(...flags, '--json').stdout);

test('the bot plays a game, and its code replays it', () => {
  const { stdout, status } = simulate('--seed', '7', '--aiming');
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^Seed: +7, aiming\nOutcome: field cleared in .* s\nHits: +63 of \d+ shots\nScore: +2730\n/,
  );
  expect(simulate('--replay', /Replay: +(.*)/.exec(stdout)[1]).stdout).toBe(stdout);
});

test('given key presses score what the rules, and so the page, give', () => {
  const times = [0.5, 2.25, 4.25, 6, 7.75, 9.5];
  const { score, hits, shots } = playGame({ seed: 7, script: times.map((time) => ({ time })) });
  expect(result('--seed', '7', '--fire', ...times.map(String))).toEqual({
    ...{ seed: 7, aiming: false, bouncing: false, outcome: 'time-up', seconds: 60 },
    ...{ score, hits, shots: shots.length, replay: expect.stringMatching(/^1\.7\.0\.500\.2250\./) },
  });
  expect(result('--seed', '7', '--aiming', '--fire', '2@-30').replay).toMatch(
    /^1\.7\.1\.2000_-30\./,
  );
});

test("the site's link of version 1 gives its score", () => {
  const fixture = new URL('../../web/test/fixtures/shooter-link-v1.json', import.meta.url);
  const { link, score } = JSON.parse(readFileSync(fixture, 'utf8'));
  expect(result('--replay', `https://example.org/${link}&lang=pl`)).toMatchObject({
    score,
    bouncing: true,
  });
});

test.each([
  [['--replay', '1.7.0.45'], 'not a whole replay code'],
  [['--replay', '1.7.0.45', '--seed', '1'], 'cannot be used with'],
  [['--fire', '1,5'], 'with a decimal point'],
  [['--fire', '1@5'], '0 without aiming'],
])('%j is refused', (flags, message) => {
  expect(simulate(...flags)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
