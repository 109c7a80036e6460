// Real touches, sent through the browser's own input handling. A place is a locator or { x, y }.

/** The middle of a locator, once it is on the screen. */
export async function centreOf(place) {
  if (!place.boundingBox) return place;
  await place.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await place.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Fingers on the page's screen. Each is known by a number, and several may be down at once. */
export async function touchScreen(page) {
  const browser = await page.context().newCDPSession(page);
  const fingers = new Map();
  const send = (type, touchPoints) =>
    browser.send('Input.dispatchTouchEvent', { type, touchPoints });

  const screen = {
    async down(id, place) {
      fingers.set(id, { id, ...(await centreOf(place)) });
      await send('touchStart', [...fingers.values()]);
    },
    async slide(id, right, down) {
      const { x, y } = fingers.get(id);
      fingers.set(id, { id, x: x + right, y: y + down });
      await send('touchMove', [...fingers.values()]);
    },
    async up(id) {
      const finger = fingers.get(id);
      fingers.delete(id);
      await send('touchEnd', [finger]);
    },
    /** One finger lands, travels in steps, and rests before it lifts, so that nothing glides on. */
    async swipe(place, right, down) {
      await screen.down(9, place);
      for (let step = 0; step < 8; step++) await screen.slide(9, right / 8, down / 8);
      await new Promise((resolve) => setTimeout(resolve, 150));
      await screen.up(9);
    },
    /** Unlike `locator.tap()`, this does not wait until the place takes input. */
    async tap(place) {
      const { x, y } = await centreOf(place);
      await page.touchscreen.tap(x, y);
    },
    /** Stops the clock of the page's input guard, so that a slow machine taps quickly too. */
    async inAnInstant(act) {
      await browser.send('Animation.setPlaybackRate', { playbackRate: 0 });
      await act();
      await browser.send('Animation.setPlaybackRate', { playbackRate: 1 });
    },
    async doubleTap(place) {
      await page.locator('.input-guard').last().waitFor({ state: 'detached' });
      const point = await centreOf(place);
      await screen.inAnInstant(async () => {
        await screen.tap(point);
        await screen.tap(point);
      });
    },
  };
  return screen;
}
