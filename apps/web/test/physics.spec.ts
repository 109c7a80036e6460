import { runInThisContext } from 'node:vm';
import { scriptOf } from '../../../packages/physics/test/support/other-engines.js';
import { expect, test } from './page.js';

test('the physics gives the same bits in a browser as in Node', async ({ page }) => {
  const script = await scriptOf(10);
  expect(await page.evaluate(script)).toBe(runInThisContext(script));
});
