import { batch, signal } from '@preact/signals';
import {
  type Action,
  createFight,
  type Creature,
  type CreatureId,
  type Fight,
  type FightEvent,
  finishFight,
  scenarioMoves,
  step,
  type StepResult,
} from '@x/dragon';
import { notify } from '../shell/notices.js';
import { design, designWith, seed } from './design.js';
import { type Design, randomSeed } from './link.js';
import { t } from './texts.js';

const MOVE_MS = 450;
const TURN_MS = 900;
const LOG_LENGTH = 200;

const freshFight = () => createFight({ ...design.value, seed: seed.value });

export const fight = signal(freshFight());
/** The latest events, each with a number that stays as the list moves on. */
export const log = signal<{ id: number; event: FightEvent }[]>([]);
/** The events of the last action alone. */
export const latest = signal<FightEvent[]>([]);
export const playing = signal(false);

let movesAhead: Action[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;
let eventCount = 0;

/** The heroes, then the dragon. */
export const idsOf = ({ heroes }: Fight): CreatureId[] => [...heroes.keys(), 'dragon'];

export function creature(who: CreatureId): Creature {
  return who === 'dragon' ? fight.value.dragon : fight.value.heroes[who]!;
}

export function pause(): void {
  clearTimeout(timer);
  playing.value = false;
}

function show({ state, events }: StepResult): void {
  const recent = events.slice(-LOG_LENGTH);
  batch(() => {
    fight.value = state;
    latest.value = recent;
    const entries = recent.map((event) => ({ id: eventCount++, event }));
    log.value = [...log.value, ...entries].slice(-LOG_LENGTH);
    if (state.outcome) pause();
  });
}

function restart(): void {
  pause();
  movesAhead = [];
  log.value = [];
  show({ state: freshFight(), events: [] });
}

function playOn(): void {
  const action = movesAhead.shift() ?? { type: 'turn' };
  show(step(fight.value, action));
  if (playing.value) timer = setTimeout(playOn, action.type === 'turn' ? TURN_MS : MOVE_MS);
}

/** Plays on from here or, after the end, replays the same fight. */
export function play(): void {
  if (fight.value.outcome) restart();
  pause();
  playing.value = true;
  playOn();
}

/** Starts over with the specified walk for everyone, and then the fight. */
export function playScenario(): void {
  restart();
  movesAhead = idsOf(fight.value).reverse().flatMap(scenarioMoves);
  play();
}

function endTheWalk(): void {
  pause();
  for (const move of movesAhead.splice(0)) show(step(fight.value, move));
}

export function nextTurn(): void {
  endTheWalk();
  show(step(fight.value, { type: 'turn' }));
}

export function skipToEnd(): void {
  endTheWalk();
  try {
    show(finishFight(fight.value));
  } catch {
    notify('skip', () => t('tooLong'));
  }
}

export function rollAgain(): void {
  seed.value = randomSeed();
  restart();
}

/** Changes the set-up and starts its fight. Throws, with nothing changed, if it is not valid. */
export function redesign(changed: Design): void {
  createFight({ ...changed, seed: seed.value });
  batch(() => {
    design.value = changed;
    restart();
  });
}

/** A move by the visitor. The creature will start later fights where it ends. */
export function moveByHand(action: Action & { who: CreatureId }): void {
  if (creature(action.who).status === 'dead') return;
  batch(() => {
    fight.value = step(fight.value, action).state;
    design.value = designWith(action.who, { position: creature(action.who).position });
  });
}
