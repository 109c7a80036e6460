// The game of this page: passes actions and time to the package, and keeps the result.
import { batch, computed, signal } from '@preact/signals';
import { createGame, formatGameCode, step } from '@x/link-path/game';
import type { Action, Game, GameEvent } from '@x/link-path/game';
import { dropFromAddress } from '../shell/address.js';
import { confirmFirst } from '../shell/confirm.js';
import { guardInput } from '../shell/guard.js';
import { dismiss } from '../shell/notices.js';
import { followGame, isOver, loadGame, recordScore, saveGame } from './stores.js';
import type { Deal, Mode } from './stores.js';
import { t } from './texts.js';

const TICK_MS = 100;

export const screen = signal<'menu' | 'play'>('menu');
export const game = signal<Game | undefined>(undefined);
export const status = computed(() => game.value?.status);
/** The deal of the link that opened the page, until a game starts. */
export const sharedDeal = signal<Deal | undefined>(undefined);
/** The keyboard's place on the board, which outlasts a pause. */
export const cursor = signal({ row: 0, col: 0 });
/** Whether the game that has just ended set a record. */
export const isRecord = signal(false);

type Listener = (event: GameEvent, after: Game, before: Game) => void;
const listeners = new Set<Listener>();

/** Calls `listener` for every event of the game, until the returned function is called. */
export function onGameEvent(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

// There is one game for all windows. The last to start or resume it says so, plays it and saves it.
// The others pause and follow.
const windows = new BroadcastChannel('quartet.link');

function playHere(): void {
  dropFromAddress('game', 'seed');
  windows.postMessage('playing');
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
  if (before.status === 'paused') playHere();
  if (isOver(state)) guardInput('surprise');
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

function show(next: typeof screen.value): void {
  screen.value = next;
  guardInput('double-tap');
}

/** Starts a deal, or a random one of a mode. It asks first if a game with matches would be lost. */
export function startGame(mode: Mode & { seed?: number }, label = t('newGame')): void {
  function start() {
    const fresh = createGame({ seed: crypto.getRandomValues(new Uint32Array(1))[0]!, ...mode });
    lastTick = performance.now();
    batch(() => {
      game.value = fresh;
      cursor.value = { row: 0, col: 0 };
      sharedDeal.value = undefined;
      show('play');
    });
    dismiss('link');
    saveGame(fresh);
    playHere();
  }
  // While this tab shows a result, another may have a game in progress.
  const atStake = isOver(game.peek()) ? loadGame() : game.peek();
  if (atStake?.history.length) confirmFirst(t('giveUp'), label, start);
  else start();
}

export function continueGame(): void {
  act({ type: 'resume' });
  show('play');
}

export function backToMenu(): void {
  act({ type: 'pause' });
  show('menu');
  if (isOver(game.peek())) takeSavedGame();
}

function takeSavedGame(saved = loadGame()): void {
  batch(() => {
    game.value = saved && step(saved, { type: 'pause' }).state;
    cursor.value = saved?.selected ?? { row: 0, col: 0 };
    if (!saved) screen.value = 'menu';
  });
}

/** Opens the saved game, paused, unless a link offers another deal. Starts the clock. */
export function openSession(shared: Deal | undefined): void {
  takeSavedGame();
  const saved = game.value;
  if (saved && (!shared || formatGameCode(shared) === formatGameCode(saved))) screen.value = 'play';
  else sharedDeal.value = shared;

  setInterval(catchUp, TICK_MS);
  addEventListener('pagehide', () => act({ type: 'pause' }));
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) act({ type: 'pause' });
  });
  windows.onmessage = () => status.peek() === 'playing' && takeSavedGame(loadGame() ?? game.peek());
  followGame(() => status.peek() === 'playing' || isOver(game.peek()) || takeSavedGame());
}
