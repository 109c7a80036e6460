import { RULES } from '@x/physics/shooter';
import { VIEW } from './draw.js';
import { act, game } from './session.js';

const DEGREES_A_SECOND = 100;
const TURNS: Record<string, number | undefined> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  KeyA: -1,
  KeyD: 1,
};

/** The turn of the key that is held down, and the angle that it has reached, not yet rounded. */
let held: { code: string; angle: number } | undefined;

function onKeyDown(event: KeyboardEvent): void {
  const { phase, aiming, angle } = game.peek();
  if (phase !== 'playing' || event.ctrlKey || event.metaKey || event.altKey) return;
  // Space keeps its usual job in the open menu, and on a control reached with Tab.
  if ((event.target as Element).closest('[role=menu], button, input, a')) return;
  const turn = aiming && TURNS[event.code];
  if (event.code !== 'Space' && !turn) return;
  event.preventDefault();
  if (event.repeat) return;
  if (turn) held = { code: event.code, angle: angle + turn };
  act(turn ? { type: 'aim', angle: angle + turn } : { type: 'fire' });
}

/** Listens to the keyboard until `signal` aborts. */
export function listenToKeys(signal: AbortSignal): void {
  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', ({ code }) => code === held?.code && (held = undefined), { signal });
  addEventListener('blur', () => (held = undefined), { signal });
}

/** Turns the cannon while an arrow key is held. */
export function turnHeldCannon(seconds: number): void {
  if (!held) return;
  held.angle += TURNS[held.code]! * DEGREES_A_SECOND * seconds;
  act({ type: 'aim', angle: held.angle });
}

/** Points the cannon at the pointer, which is over the canvas. */
export function aimAt(event: PointerEvent): void {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  const scale = VIEW.width / box.width;
  const right = (event.clientX - box.left) * scale + VIEW.left - RULES.cannon.x;
  const up = RULES.cannon.y - ((event.clientY - box.top) * scale + VIEW.top);
  act({ type: 'aim', angle: (Math.atan2(right, up) * 180) / Math.PI });
}

/** A press fires. Only a finger that can aim fires when lifted, so that it can drag first. */
export function fireWithPointer(event: PointerEvent): void {
  const onLift = game.peek().aiming && event.pointerType === 'touch';
  if (event.button !== 0) return;
  aimAt(event);
  if (event.type === (onLift ? 'pointerup' : 'pointerdown')) act({ type: 'fire' });
}
