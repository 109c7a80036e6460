import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import {
  PINNED_FORCES_HASH,
  PINNED_HASH,
  runPinnedForces,
  runPinnedScene,
} from '../../../packages/physics/test/pinned-scene.js';
import { expect, test } from './page.js';

const DIST = new URL('../../../packages/physics/dist/', import.meta.url);

test('the engine reaches the pinned state in Chromium, as it does in Node', async ({ page }) => {
  await page.route('**/physics/*.js', (route) => {
    const name = route.request().url().split('/').at(-1);
    return route.fulfill({ path: fileURLToPath(new URL(name, DIST)) });
  });
  await page.goto('shooter/');
  const states = await page.evaluate(`import('./physics/index.js').then(({ createWorld }) =>
    [${runPinnedScene}, ${runPinnedForces}].flatMap((run) =>
      [0.1, 144].map((rate) => run(createWorld, rate))))`);
  const hashes = states.map((state) => createHash('sha256').update(state).digest('hex'));
  expect(hashes).toEqual([PINNED_HASH, PINNED_HASH, PINNED_FORCES_HASH, PINNED_FORCES_HASH]);
});
