import { hint, parseBoard } from '@x/link-path';
import { formatGameCode } from '@x/link-path/game';
import { expect } from './page.js';

export const cell = (page, { row, col }) => page.locator(`[data-cell="${row},${col}"]`);
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const tiles = (page) => page.locator('[data-cell]:not([data-kind="."])');
export const selection = (page) => page.locator('[data-cell][aria-pressed="true"]');

/** Opens the page with its clock stopped, so that only the test lets time pass. */
export async function open(page, query = '') {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1_000_000);
  await page.goto(`link/${query}`);
}

export async function startGame(page, options = {}) {
  await open(page, `?game=${formatGameCode({ seed: 1, ...options })}`);
  await button(page, 'Play').click();
  await expect(page.getByRole('grid')).toBeVisible();
}

/** The board that the page shows. */
export async function boardOn(page, shift = 'none') {
  const text = await page.evaluate(() => {
    const rows = [];
    for (const { dataset } of document.querySelectorAll('[data-cell]')) {
      const [row, col] = dataset.cell.split(',');
      (rows[row] ??= [])[col] = dataset.kind;
    }
    return rows.map((row) => row.join('')).join('\n');
  });
  return parseBoard(text, { shift });
}

/** Clicks cells within one frame, faster than any hand. */
export function clickAtOnce(page, cells) {
  return page.evaluate((cells) => {
    for (const { row, col } of cells) document.querySelector(`[data-cell="${row},${col}"]`).click();
  }, cells);
}

export async function matchOne(page, shift = 'none') {
  const { move } = hint(await boardOn(page, shift));
  await clickAtOnce(page, [move.from, move.to]);
  return move;
}

/** Holds every animation at its start. */
export async function freezeAnimations(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}
