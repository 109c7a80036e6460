// Keeps input that was meant for one screen from landing on the next.
import { forgetFingers } from './press.js';

const GUARDS = {
  /** The visitor's own press changed the screen. Only a second press on that spot is ignored. */
  'double-tap': { milliseconds: 350, radius: 28 },
  /** The screen changed while the visitor was playing. Presses anywhere are ignored. */
  surprise: { milliseconds: 1000, radius: undefined },
};

let lastPress: PointerEvent | undefined;
/** Whether the finger or key that is down was meant for an earlier screen. */
let late = false;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPointerDown(event: PointerEvent): void {
  lastPress = event;
  late = (event.target as Element).matches('.input-guard');
  if (late) swallow(event);
}

function onKeyDown(event: KeyboardEvent): void {
  lastPress = undefined;
  if (!event.repeat) late = false;
  else if (late && /^[\d ]$|Enter|Escape/.test(event.key)) swallow(event);
}

addEventListener('pointerdown', onPointerDown, true);
addEventListener('keydown', onKeyDown, true);
// A click with no `detail` comes from a key or a screen reader.
addEventListener('click', (event) => late && event.detail > 0 && swallow(event), true);

/** Call this as a screen appears. A finger or key that is still down then does nothing either. */
export function guardInput(kind: keyof typeof GUARDS): void {
  const { milliseconds, radius } = GUARDS[kind];
  late = true;
  forgetFingers();
  const cover = document.createElement('div');
  cover.className = 'input-guard';
  if (radius) {
    if (!lastPress) return;
    cover.style.clipPath = `circle(${radius}px at ${lastPress.x}px ${lastPress.y}px)`;
  }
  // Outside an open dialog, the cover would lie under it.
  (document.querySelector('dialog[open]') ?? document.body).append(cover);
  cover.onmousedown = swallow;
  // An animation's time starts when the new screen is painted, however slow the device.
  cover.animate([], milliseconds).onfinish = () => cover.remove();
}
