import { signal } from '@preact/signals';
import {
  type Action,
  type Ball,
  createGame,
  type GameEvent,
  type GameOptions,
  step,
} from '@x/physics/shooter';
import { notify } from '../shell/notices.js';
import { pageUrl } from '../shell/page.js';
import { address } from './address.js';
import { addEffects } from './effects.js';
import { type Options, recordScore, rememberOptions, saved } from './saved.js';
import { playSounds } from './sounds.js';
import { t } from './texts.js';
import { Threads } from './threads.js';

function ownGame(): GameOptions {
  const { aiming, bouncing } = saved.peek();
  const seed = address.seed ?? crypto.getRandomValues(new Uint32Array(1))[0]!;
  return { seed, aiming, bouncing };
}

/** The game on the screen. */
export const game = signal(createGame(address.replay ?? ownGame()));
export const isRecord = signal(false);
/** How many threads are at work, or `undefined` if the game runs without them. */
export const threadCount = signal(address.threads ? 0 : undefined);

const threads = new Threads(() => {
  threadCount.value = undefined;
  notify('threads', () => t('threads.failed'));
});

const endsWithScore = (event: GameEvent) => event.type === 'ended' && event.reason !== 'quit';

/** The one way in which the game changes. */
export function act(action: Action): void {
  const { state, events } = step(game.peek(), action);
  game.value = state;
  if (threadCount.peek() !== undefined) threads.follow(state, events);
  if (threadCount.peek() !== undefined) threadCount.value = threads.count;
  addEffects(events);
  playSounds(events);
  if (!state.script && events.some(endsWithScore)) isRecord.value = recordScore(state);
}

/** Starts the visitor's own game, or a replay. */
export function start(options = ownGame()): void {
  game.value = createGame(options);
  isRecord.value = false;
  act({ type: 'start' });
}

export function quit(): void {
  act({ type: 'quit' });
  location.assign(pageUrl('home'));
}

/** Options hold for a whole game, so they apply from the next Start. */
export function chooseOptions(options: Options): void {
  rememberOptions(options);
  const { phase, script } = game.peek();
  if (phase === 'ready' && !script) game.value = createGame(ownGame());
}

/** The balls and the bullet, where their threads put them. */
export function ballsToDraw(): Ball[] {
  const { balls, bullet, time } = game.peek();
  return (bullet ? [...balls, bullet] : balls).map((ball) => threads.place(ball, time));
}
