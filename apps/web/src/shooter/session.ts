import { computed, signal } from '@preact/signals';
import { type Action, type Ball, createGame, type GameOptions, step } from '@x/physics/shooter';
import { dropFromAddress } from '../shell/address.js';
import { guardInput } from '../shell/guard.js';
import { notify } from '../shell/notices.js';
import { pageUrl } from '../shell/page.js';
import { address } from './address.js';
import { addEffects } from './effects.js';
import { lastResult, recordResult, saved } from './saved.js';
import { playSounds } from './sounds.js';
import { t } from './texts.js';
import { Threads } from './threads.js';

function ownGame(): GameOptions {
  const { aiming, bouncing } = saved.peek();
  const seed = address.seed ?? crypto.getRandomValues(new Uint32Array(1))[0]!;
  return { seed, aiming, bouncing };
}

const reloaded = address.replay ? undefined : lastResult();
/** The game on the screen. */
export const game = signal(reloaded?.game ?? createGame(address.replay ?? ownGame()));
/** Whether the visitor's last game set a record. */
export const isRecord = signal(reloaded?.isRecord ?? false);
export const inControl = computed(() => game.value.phase === 'playing' && !game.value.script);
export const watching = computed(() => game.value.phase === 'playing' && !inControl.value);
/** The game stands still under the open menu. */
export const menuOpen = signal(false);
/** How many threads are at work, or `undefined` if the game runs without them. */
export const threadCount = signal(address.threads ? 0 : undefined);

let beforeReplay = game.peek();

const threads = new Threads(() => {
  threadCount.value = undefined;
  notify('threads', () => t('threads.failed'));
});

/** The one way in which the game changes. */
export function act(action: Action): void {
  if (menuOpen.peek()) return;
  const { state, events } = step(game.peek(), action);
  game.value = state;
  if (threadCount.peek() !== undefined) threadCount.value = threads.follow(state, events);
  addEffects(events);
  playSounds(events);
  if (!state.script && events.some((event) => event.type === 'ended' && event.reason !== 'quit')) {
    isRecord.value = recordResult(state);
    guardInput('surprise');
  }
}

/** Gives the keys to the game, so that Space fires and does not press a button again. */
export function focusField(): void {
  menuOpen.value = false;
  document.getElementById('field')?.focus({ preventScroll: true });
}

/** Starts a replay, or without one the visitor's own game. */
export function start(replay?: GameOptions): void {
  if (replay) beforeReplay = game.peek();
  else dropFromAddress('replay');
  focusField();
  scrollTo(0, 0);
  guardInput('double-tap');
  game.value = createGame(replay ?? ownGame());
  act({ type: 'start' });
}

/** Goes back to the screen on which the replay was chosen. */
export function stopReplay(): void {
  focusField();
  act({ type: 'quit' });
  game.value = beforeReplay;
}

export function quit(): void {
  focusField();
  act({ type: 'quit' });
  location.assign(pageUrl('home'));
}

/** The balls and the bullet, where their threads put them. */
export function ballsToDraw(): Ball[] {
  const { balls, bullet, time } = game.peek();
  return (bullet ? [...balls, bullet] : balls).map((ball) => threads.place(ball, time));
}
