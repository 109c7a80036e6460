// The game of this page: passes actions and time to the package, and keeps the result.
import { batch, computed, signal } from '@preact/signals';
import {
  createGame,
  formatGameCode,
  type Game,
  type Action,
  type GameEvent,
  type GameOptions,
  step,
} from '@x/link-path/game';
import { dismiss } from '../shell/notices.js';
import { forgetSharedDeal } from './shared-deal.js';
import { isOver, loadGame, type Mode, modeOf, recordScore, saveGame, saveMode } from './stores.js';

const TICK_MS = 100;

export const screen = signal<'menu' | 'play'>('menu');
export const game = signal<Game | undefined>(undefined);
export const status = computed(() => game.value?.status);
/** The deal of the link that opened the page, until a game starts. */
export const sharedDeal = signal<Required<GameOptions> | undefined>(undefined);
/** Whether the game that has just ended set a record. */
export const isRecord = signal(false);

type Listener = (event: GameEvent, after: Game, before: Game) => void;
const listeners = new Set<Listener>();

/** Calls `listener` for every event of the game, until the returned function is called. */
export function onGameEvent(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function apply(action: Action): void {
  const before = game.peek();
  if (!before) return;
  const { state, events } = step(before, action);
  if (state === before) return;
  batch(() => {
    game.value = state;
    if (isOver(state)) isRecord.value = recordScore(state);
    for (const event of events) for (const listener of listeners) listener(event, state, before);
  });
  const isNewSecond = Math.floor(state.secondsPlayed) > Math.floor(before.secondsPlayed);
  if (events.length > 0 || isNewSecond) saveGame(state);
}

let lastTick = performance.now();

function catchUp(): void {
  const now = performance.now();
  const seconds = (now - lastTick) / 1000;
  lastTick = now;
  apply({ type: 'tick', seconds });
}

/** Does something in the game, at the present moment of its clock. */
export function act(action: Action): void {
  catchUp();
  apply(action);
}

export function startGame(mode: Mode, seed = crypto.getRandomValues(new Uint32Array(1))[0]!): void {
  const fresh = createGame({ ...modeOf(mode), seed });
  lastTick = performance.now();
  batch(() => {
    game.value = fresh;
    screen.value = 'play';
    sharedDeal.value = undefined;
  });
  dismiss('link');
  forgetSharedDeal();
  saveMode(mode);
  saveGame(fresh);
}

export function continueGame(): void {
  forgetSharedDeal();
  screen.value = 'play';
  act({ type: 'resume' });
}

export function backToMenu(): void {
  act({ type: 'pause' });
  screen.value = 'menu';
}

function takeSavedGame(): void {
  const saved = loadGame();
  batch(() => {
    game.value = saved && step(saved, { type: 'pause' }).state;
    if (!saved) screen.value = 'menu';
  });
}

/** Opens the saved game, paused, unless a link offers another deal. Starts the clock. */
export function openSession(shared: Required<GameOptions> | undefined): void {
  takeSavedGame();
  const saved = game.value;
  if (saved && (!shared || formatGameCode(shared) === formatGameCode(saved))) screen.value = 'play';
  else sharedDeal.value = shared;

  setInterval(catchUp, TICK_MS);
  addEventListener('pagehide', () => act({ type: 'pause' }));
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) act({ type: 'pause' });
  });
  // A game that went on in another tab must not be taken up here with its old hints and clock.
  addEventListener('storage', ({ key }) => {
    if (key?.endsWith('link.game') && status.peek() === 'paused') takeSavedGame();
  });
}
