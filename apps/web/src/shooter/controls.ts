import { computed } from '@preact/signals';
import { RULES } from '@x/physics/shooter';
import { onDrag } from '../shell/drag.js';
import { lastInput } from '../shell/press.js';
import { VIEW } from './draw.js';
import { act, focusField, game, inControl, menuOpen, stopReplay, watching } from './session.js';

const DEGREES_A_SECOND = 100;
const TURNS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, KeyA: -1, KeyD: 1 };

/** Whether the visitor last used a finger, and so may have no Space to press. */
export const byTouch = computed(() => ['touch', 'pen'].includes(lastInput.value));

/** The turning keys that are down. The last one pressed decides. */
let held: string[] = [];
/** The angle that they have reached, not yet rounded. */
let heldAngle = 0;

function onKeyDown(event: KeyboardEvent): void {
  if (menuOpen.peek() || event.ctrlKey || event.metaKey || event.altKey) return;
  const { phase, aiming, angle } = game.peek();
  const turn = phase === 'playing' && aiming && TURNS[event.code];
  // Space keeps its usual job on a control that was reached with Tab.
  const fires = event.code === 'Space' && !(event.target as Element).closest('button, input');
  if (turn || fires) event.preventDefault();
  if (event.repeat) return;
  if (event.code === 'Escape' && watching.peek()) stopReplay();
  if (fires) act({ type: 'fire' });
  if (!turn) return;
  held.push(event.code);
  heldAngle = angle + turn;
  act({ type: 'aim', angle: heldAngle });
}

/** After a click on an option, Space must not change it back. */
function leaveClickedOption({ target }: Event): void {
  if (lastInput.peek() !== 'key' && target instanceof HTMLInputElement) focusField();
}

/** Listens to the whole page until `signal` aborts. */
export function listenToControls(signal: AbortSignal): void {
  const options = { signal, capture: true };
  addEventListener('keydown', onKeyDown, options);
  addEventListener('keyup', ({ code }) => (held = held.filter((key) => key !== code)), options);
  addEventListener('blur', () => (held = []), { signal });
  addEventListener('change', leaveClickedOption, { signal });
}

/** Turns the cannon while an arrow key is held. */
export function turnHeldCannon(seconds: number): void {
  const key = held.at(-1);
  if (!key) return;
  heldAngle += TURNS[key]! * DEGREES_A_SECOND * seconds;
  act({ type: 'aim', angle: heldAngle });
  // At the end of its travel the cannon stops, and must turn back from there.
  if (Math.abs(heldAngle - game.peek().angle) > 1) heldAngle = game.peek().angle;
}

/** Points the cannon at the pointer, which is over the canvas. */
function aimAt(event: PointerEvent): void {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  const scale = VIEW.width / box.width;
  const right = (event.clientX - box.left) * scale + VIEW.left - RULES.cannon.x;
  const up = RULES.cannon.y - ((event.clientY - box.top) * scale + VIEW.top);
  act({ type: 'aim', angle: (Math.atan2(right, up) * 180) / Math.PI });
}

/** A press fires. Only a finger that can aim fires when lifted, so that it can drag first. */
export function fieldControls() {
  const fire = (onLift: boolean) => (event: PointerEvent) => {
    aimAt(event);
    if (onLift === (game.peek().aiming && event.pointerType === 'touch')) act({ type: 'fire' });
  };
  // Outside the visitor's own game, a swipe on the field scrolls the page.
  if (!inControl.value) return {};
  return { ...onDrag({ start: fire(false), end: fire(true) }), onPointerMove: aimAt };
}
