import { batch, signal } from '@preact/signals';
import {
  type Action,
  type AnyCreatureId as Id,
  createFight,
  creatureIds,
  creatureOf,
  type Fight,
  type FightEvent,
  finishFight,
  scenarioMoves,
  step,
  type StepResult,
} from '@x/dragon';
import { notify } from '../shell/notices.js';
import { design, played, replay } from './design.js';
import { type Design, randomSeed, type Replay } from './link.js';
import { t } from './texts.js';

const WALK_MS = 4500;
const TURN_MS = 900;
const LOG_LENGTH = 200;

const start = ({ design, seed }: Replay) => createFight({ ...design, seed });

export const fight = signal(start(replay.value));
/** The latest events, each with a number that stays as the list moves on. */
export const log = signal<{ id: number; event: FightEvent<Id> }[]>([]);
export const playing = signal(false);

let timer: ReturnType<typeof setTimeout> | undefined;
let eventCount = 0;

export const creature = (who: Id) => creatureOf(fight.value, who);
const walkMoves = () => (replay.value.walk ? creatureIds(fight.value).flatMap(scenarioMoves) : []);

export function pause(): void {
  clearTimeout(timer);
  playing.value = false;
}

function show({ state, events }: StepResult<Id>): void {
  fight.value = state;
  const entries = events.slice(-LOG_LENGTH).map((event) => ({ id: eventCount++, event }));
  log.value = [...log.value, ...entries].slice(-LOG_LENGTH);
  played.value = state.outcome ? Infinity : played.value + 1;
  if (state.outcome) pause();
}

/** Plays the replay on until so many moves and turns are done. */
function playUpTo(count: number): void {
  const moves = walkMoves();
  batch(() => {
    while (played.value < (count === Infinity ? moves.length : count)) {
      show(step(fight.value, moves[played.value] ?? { type: 'turn' }));
    }
    if (played.value < count) show(finishFight(fight.value));
  });
}

/** Shows a replay at some point. Throws, with nothing changed, if its set-up is not valid. */
function open(shown: Replay, count = 0): void {
  const fresh = start(shown);
  batch(() => {
    replay.value = shown;
    fight.value = fresh;
    log.value = [];
    played.value = 0;
    if (count === 0) pause();
    playUpTo(count);
  });
}
open(replay.value, played.value);

/** Gives a function that brings back the set-up and the fight as they are now. */
export function snapshot(): () => void {
  const [shown, count] = [replay.value, played.value];
  return () => open(shown, count);
}

function playOn(): void {
  const moves = walkMoves().length;
  playUpTo(played.value + 1);
  if (playing.value) timer = setTimeout(playOn, played.value > moves ? TURN_MS : WALK_MS / moves);
}

/** Plays on from here or, after the end, replays the same fight. */
export function play(): void {
  if (fight.value.outcome) open(replay.value);
  playing.value = true;
  playOn();
}

/** Starts over with the specified walk for everyone, and then the fight. */
export function playScenario(): void {
  open({ ...replay.value, walk: true });
  play();
}

export function nextTurn(): void {
  pause();
  playUpTo(Math.max(played.value, walkMoves().length) + 1);
}

export function skipToEnd(): void {
  pause();
  try {
    playUpTo(Infinity);
  } catch {
    notify('skip', () => t('tooLong'));
  }
}

export const rollAgain = () => open({ design: design.value, seed: randomSeed(), walk: false });

/** Changes the numbers, and starts their fight. */
export const redesign = (design: Design) => open({ ...replay.value, design, walk: false });

/** Changes names, which leaves the fight where it is. */
export const rename = (design: Design) => open({ ...replay.value, design }, played.value);

/** A move by the visitor. It ends any walk: everyone will start later fights where they now are. */
export function moveByHand(action: Action<Id> & { who: Id }): void {
  if (creature(action.who).status === 'dead') return;
  const state: Fight<Id> = step(fight.value, action).state;
  const placed = (list: 'dragons' | 'heroes') =>
    design.value[list].map((given, i) => ({ ...given, position: state[list][i]!.position }));
  batch(() => {
    const moved = { ...design.value, dragons: placed('dragons'), heroes: placed('heroes') };
    replay.value = { ...replay.value, design: moved, walk: false };
    fight.value = state;
    played.value = state.outcome ? Infinity : state.rounds;
  });
}
