import { hint, listMoves, parseBoard, removePair } from '@x/link-path';
import { createGame, formatGameCode, step } from '@x/link-path/game';
import { expect } from './page.js';
import { centreOf } from './touch.js';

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

/** Waits until the page takes presses everywhere again. */
export const unguarded = (page) => expect(page.locator('.input-guard')).toHaveCount(0);

export async function startGame(page, options = {}) {
  await open(page, `?game=${formatGameCode({ seed: 1, ...options })}`);
  // By a key, which leaves no guard against a double tap to wait for.
  await button(page, 'Play').press('Enter');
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

export function winningPicks(board) {
  const picks = [];
  for (let move; (move = hint(board).move); board = removePair(board, move))
    picks.push(move.from, move.to);
  return picks;
}

export function pathToDeadBoard(level) {
  for (let seed = 0; ; seed++) {
    let game = createGame({ level, seed });
    const picks = [];
    while (game.status === 'playing') {
      for (const cell of Object.values(listMoves(game.board)[0])) {
        picks.push(cell);
        game = step(game, { type: 'pick', cell }).state;
      }
      if (game.shuffles > 0) return { seed, picks };
    }
  }
}

export async function clickOn(page, locator) {
  const { x, y } = await centreOf(locator);
  await page.mouse.click(x, y);
}
