import { expect } from './page.js';

/** Opens a page whose frames the test gives, and which keeps a list of its living workers. */
export async function openWithFrames(page, address) {
  await page.addInitScript(() => {
    const waiting = [];
    let now = 0;
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.runFrames = async (count, milliseconds) => {
      for (let frame = 0; frame < count; frame++) {
        now += milliseconds;
        for (const callback of waiting.splice(0)) callback(now);
        await Promise.resolve();
      }
    };
    window.hasLoop = () => waiting.some(({ length }) => length === 1);
    window.workers = new Set();
    window.Worker = class extends Worker {
      constructor(...details) {
        super(...details);
        window.workers.add(this);
      }
      postMessage(request) {
        this.ballId ??= request.ball.id;
        if (request.ball && request.ball.id !== this.ballId) throw new Error('a thread was reused');
        super.postMessage(window.tamper?.(request) ?? request);
      }
      terminate() {
        window.workers.delete(this);
        sessionStorage.workersLeft = window.workers.size;
        super.terminate();
      }
    };
  });
  await page.goto(address);
  await waitForLoop(page);
}

export async function waitForLoop(page) {
  await expect(page.locator('canvas')).toBeVisible();
  await expect
    .poll(() => page.evaluate(() => window.runFrames(1, 0).then(window.hasLoop)))
    .toBe(true);
  await page.evaluate(() => window.runFrames(2, 0));
}

/** Lets time pass, in frames of a quarter of a second unless told otherwise. */
export const pass = (page, seconds, frame = 0.25) =>
  page.evaluate((given) => window.runFrames(...given), [Math.round(seconds / frame), 1000 * frame]);

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** The link that the Copy link button gives. */
export async function copyLink(page, label = 'Copy link') {
  await page.evaluate(
    () => (navigator.clipboard.writeText = async (text) => (window.copied = text)),
  );
  await button(page, label).click();
  return page.evaluate(() => window.copied);
}
