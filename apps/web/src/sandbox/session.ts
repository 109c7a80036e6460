import { signal } from '@preact/signals';
import { PhysicsError } from '@x/physics';
import { notify } from '../shell/notices.js';
import { prefersReducedMotion } from '../shell/settings.js';
import { GASES } from './gases.js';
import { jar } from './jar.js';
import { pachinko } from './pachinko.js';
import { pool } from './pool.js';
import { type Count, HEIGHT, type Scene, WIDTH } from './scene.js';
import { t } from './texts.js';

export const SCENES = { pool, jar, pachinko, ...GASES };
export type SceneName = keyof typeof SCENES;
export type Reading = Count | 'collisions' | 'cost';

export const COUNTS = [500, 2000, 5000, 10_000, 20_000];
const READING_SECONDS = 0.5;
/** A slow device gets slow motion, and not ever longer frames. */
const MAX_STEP_SECONDS = 1 / 30;

export const choice = signal<{ name: SceneName; count: number }>({ name: 'gas', count: 2000 });
export const running = signal(!prefersReducedMotion());
export const scene = signal<Scene>(SCENES.gas(choice.value.count));

const middle = () => ({ x: (scene.value.width ?? WIDTH) / 2, y: HEIGHT / 2 });
/** Where a press acts. A pointer or the arrow keys move it. */
export const target = signal(middle());

const newTally = () => ({ seconds: 0, frames: 0, milliseconds: 0, collisions: 0 });
let tally = newTally();

function read(): Partial<Record<Reading, number>> {
  const { seconds, frames, milliseconds, collisions } = tally;
  return {
    ...scene.value.counts(),
    ...(choice.value.name in GASES && { collisions: seconds && collisions / seconds }),
    cost: frames && milliseconds / frames,
  };
}

/** The figures on the page. */
export const readings = signal(read());

/** Starts a scene afresh. */
export function choose(change: Partial<typeof choice.value>): void {
  choice.value = { ...choice.value, ...change };
  scene.value = SCENES[choice.value.name](choice.value.count);
  target.value = middle();
  tally = newTally();
  readings.value = read();
}

export function advance(seconds: number): void {
  const { world, listener } = scene.value;
  const [start, before] = [performance.now(), world.collisions];
  try {
    world.advance(Math.min(seconds, MAX_STEP_SECONDS), listener);
  } catch (error) {
    if (!(error instanceof PhysicsError)) throw error;
    running.value = false;
    notify('jammed', () => t('jammed'));
  }
  tally.milliseconds += performance.now() - start;
  tally.collisions += world.collisions - before;
  tally.frames++;
  tally.seconds += seconds;
  if (tally.seconds < READING_SECONDS) return;
  readings.value = read();
  tally = newTally();
}

export function press(): void {
  scene.value.press(target.value);
  running.value = true;
}
