import { batch, signal } from '@preact/signals';
import {
  type Action,
  type CreatureId as Id,
  createFight,
  creatureIds,
  creatureOf,
  type FightEvent,
  scenarioMoves,
  step,
  type StepResult,
} from '@x/dragon';
import { notify } from '../shell/notices.js';
import { createCalculator } from './calculator.js';
import { design, played, replay } from './design.js';
import { excuse } from './format.js';
import { type Design, randomSeed, type Replay } from './link.js';
import { t } from './texts.js';

const WALK_MS = 4500;
const TURN_MS = 900;
const LOG_LENGTH = 200;
/** A skip plays this many turns itself, so that most fights need no worker and no connection. */
const QUICK_TURNS = 20;

const start = ({ design, seed }: Replay) => createFight({ ...design, seed });

export const fight = signal(start(replay.value));
/** The latest events, each with a number that stays as the list moves on. */
export const log = signal<{ id: number; event: FightEvent }[]>([]);
export const playing = signal(false);
export const finisher = createCalculator('finish');

let timer: ReturnType<typeof setTimeout> | undefined;
let eventCount = 0;

export const creature = (who: Id) => creatureOf(fight.value, who);
const walkMoves = () => (replay.value.walk ? creatureIds(fight.value).flatMap(scenarioMoves) : []);

export function pause(): void {
  clearTimeout(timer);
  playing.value = false;
}

function show({ state, events }: StepResult): void {
  fight.value = state;
  const entries = events.slice(-LOG_LENGTH).map((event) => ({ id: eventCount++, event }));
  log.value = [...log.value, ...entries].slice(-LOG_LENGTH);
  played.value = state.outcome ? Infinity : played.value + 1;
  if (state.outcome) pause();
}

function finishElsewhere(): void {
  const from = fight.value;
  finisher.ask([from, LOG_LENGTH], (answer) => {
    if (fight.value !== from) return;
    if (typeof answer !== 'string') show(answer.value);
    else notify('skip', () => (answer === 'tooLarge' ? t('tooLong') : excuse(answer)));
  });
}

/** Plays the replay on until so many moves and turns are done. */
function playUpTo(count: number): void {
  const moves = walkMoves();
  const now = count === Infinity ? Math.max(played.value, moves.length) + QUICK_TURNS : count;
  batch(() => {
    while (played.value < now) show(step(fight.value, moves[played.value] ?? { type: 'turn' }));
  });
  if (played.value < count) finishElsewhere();
}

/** Shows a replay at its start. Throws, with nothing changed, if its set-up is not valid. */
function open(shown: Replay): void {
  const fresh = start(shown);
  batch(() => {
    replay.value = shown;
    fight.value = fresh;
    log.value = [];
    played.value = 0;
    pause();
  });
}

const playedBeforeReload = played.value;
played.value = 0;
playUpTo(playedBeforeReload);

/** Gives a function that brings back the set-up and the fight as they are now. */
export function snapshot(): () => void {
  const then = [replay.value, fight.value, log.value, played.value] as const;
  return () => {
    pause();
    [replay.value, fight.value, log.value, played.value] = then;
  };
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
  playUpTo(Infinity);
}

export const rollAgain = () => open({ design: design.value, seed: randomSeed(), walk: false });

/** Changes the numbers, and starts their fight. */
export const redesign = (design: Design) => open({ ...replay.value, design, walk: false });

/** Changes names, which leaves the fight where it is. */
export function rename(design: Design): void {
  const named = start({ ...replay.value, design });
  const renamed = (list: 'dragons' | 'heroes') =>
    fight.value[list].map((member, index) => ({ ...member, name: named[list][index]!.name }));
  replay.value = { ...replay.value, design };
  fight.value = { ...fight.value, dragons: renamed('dragons'), heroes: renamed('heroes') };
}

/** A move by the visitor. It ends any walk: everyone will start later fights where they now are. */
export function moveByHand(action: Action & { who: Id }): void {
  if (creature(action.who).status === 'dead') return;
  const { state } = step(fight.value, action);
  const placed = (list: 'dragons' | 'heroes') =>
    design.value[list].map((given, i) => ({ ...given, position: state[list][i]!.position }));
  batch(() => {
    const moved = { ...design.value, dragons: placed('dragons'), heroes: placed('heroes') };
    replay.value = { ...replay.value, design: moved, walk: false };
    fight.value = state;
    played.value = state.outcome ? Infinity : state.rounds;
  });
}
