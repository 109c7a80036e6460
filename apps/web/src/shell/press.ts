// What a press of a button is, on every page. A button needs only `onClick`.
//
// A browser makes no click for a finger that slides a little or overlaps another, so each finger is
// followed here, and its button is clicked when it lifts. One that travels is scrolling, and presses
// nothing. A button with `data-instant` is a game's control: it acts as the finger or mouse lands.
import { signal } from '@preact/signals';

/** How far a finger may slide, in pixels, and still press. */
const SLIDE = 24;

/** What the visitor used last. */
export const lastInput = signal(matchMedia('(pointer: coarse)').matches ? 'touch' : 'key');
lastInput.subscribe((input) => (document.documentElement.dataset.input = input));

/** The fingers that are on a button, in the order in which they landed. */
const fingers = new Map<number, { button: HTMLElement; from: Touch }>();

/** The fingers that are down now will press nothing. */
export const forgetFingers = (): void => fingers.clear();

const buttonAt = (target: EventTarget | null) => (target as Element).closest('button');
const isInstant = (button: HTMLElement | null) => button?.hasAttribute('data-instant');

// A press leaves the keys with the game or the machine that had them. Only typing ends.
function endTyping(): void {
  document.querySelector<HTMLElement>('input:focus:not([inputmode=none])')?.blur();
}

function land(event: TouchEvent): void {
  for (const from of event.changedTouches) {
    const button = buttonAt(from.target);
    fingers.delete(from.identifier);
    // A lone touch that cannot be cancelled is stopping a page that still glides.
    if (!button || (!event.cancelable && event.touches.length === 1)) continue;
    if (!isInstant(button)) fingers.set(from.identifier, { button, from });
    else if (from.target === event.target) click(button, event);
  }
}

function slide({ type, changedTouches }: TouchEvent): void {
  for (const now of changedTouches) {
    const from = fingers.get(now.identifier)?.from ?? now;
    const slid = Math.max(
      Math.abs(now.screenX - from.screenX),
      Math.abs(now.screenY - from.screenY),
    );
    if (type === 'touchcancel' || slid > SLIDE) fingers.delete(now.identifier);
  }
}

function lift(event: TouchEvent): void {
  slide(event);
  for (const { identifier } of event.changedTouches) {
    const row = fingers.get(identifier)?.button.parentElement;
    // Keys of one keypad act in the order in which they went down.
    for (const [id, { button }] of fingers) {
      if (button.parentElement !== row) continue;
      fingers.delete(id);
      click(button, event);
      if (id === identifier) break;
    }
  }
}

/** Clicks a button, in place of the click and the change of focus that `cause` would bring. */
function click(button: HTMLElement, cause: Event): void {
  if (cause.cancelable) cause.preventDefault();
  endTyping();
  button.click();
}

function onMouseDown(event: MouseEvent): void {
  const button = buttonAt(event.target);
  if (!button || event.button !== 0) return;
  event.preventDefault();
  if (isInstant(button)) click(button, event);
  else endTyping();
}

// A click with no `detail` comes from a key, a screen reader or `click` above.
function onClick(event: MouseEvent): void {
  if (event.detail > 0 && isInstant(buttonAt(event.target))) event.stopPropagation();
}

const FIRST = { capture: true, passive: false };
addEventListener('touchstart', land, FIRST);
addEventListener('touchmove', slide, true);
addEventListener('touchcancel', slide, true);
addEventListener('touchend', lift, FIRST);
addEventListener('mousedown', onMouseDown, true);
addEventListener('click', onClick, true);
addEventListener('pointerdown', ({ pointerType }) => (lastInput.value = pointerType), true);
addEventListener('keydown', () => (lastInput.value = 'key'), true);
