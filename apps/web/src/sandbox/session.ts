import { signal } from '@preact/signals';
import { PhysicsError } from '@x/physics';
import { notify } from '../shell/notices.js';
import { prefersReducedMotion } from '../shell/settings.js';
import { type SceneName, SCENES } from './scenes.js';
import { t } from './texts.js';
import type { Scene } from './world.js';

export const COUNTS = [500, 2000, 5000, 10_000, 20_000];
const READING_SECONDS = 0.5;
/** A slow device gets slow motion, and not ever longer frames. */
const MAX_STEP_SECONDS = 1 / 30;
const BLAST = { radius: 70, speed: 160 };

export const choice = signal<{ name: SceneName; count: number }>({ name: 'gas', count: 2000 });
export const running = signal(!prefersReducedMotion());
export const scene = signal<Scene>(SCENES.gas(choice.value.count));

function energyOf({ world }: Scene): number {
  return world.ids().reduce((sum, id) => {
    const { vx, vy, mass } = world.disc(id);
    return sum + (mass * (vx * vx + vy * vy)) / 2;
  }, 0);
}

/** The energy at the start, or after the last push. */
let givenEnergy = energyOf(scene.value);
const newTally = () => ({ seconds: 0, frames: 0, milliseconds: 0, collisions: 0 });
let tally = newTally();
const firstReadings = () => ({
  energy: givenEnergy,
  change: 0,
  collisionsASecond: 0,
  milliseconds: 0,
});

/** The figures on the page. */
export const readings = signal(firstReadings());

/** Starts a scene afresh. */
export function choose(change: Partial<typeof choice.value>): void {
  choice.value = { ...choice.value, ...change };
  scene.value = SCENES[choice.value.name](choice.value.count);
  givenEnergy = energyOf(scene.value);
  tally = newTally();
  readings.value = firstReadings();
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
  const energy = energyOf(scene.value);
  readings.value = {
    energy,
    change: givenEnergy > 0 ? energy / givenEnergy - 1 : 0,
    collisionsASecond: tally.collisions / tally.seconds,
    milliseconds: tally.milliseconds / tally.frames,
  };
  tally = newTally();
}

/** Pushes the discs around a point away from it. */
function blast(x: number, y: number): void {
  const { world } = scene.value;
  for (const id of world.ids()) {
    const disc = world.body(id);
    const distance = Math.hypot(disc.x - x, disc.y - y);
    if (disc.kind !== 'disc' || disc.fixed || distance > BLAST.radius || distance === 0) continue;
    const strength = (disc.mass * BLAST.speed) / distance;
    world.push(id, (disc.x - x) * strength, (disc.y - y) * strength);
  }
}

export function press(x: number, y: number): void {
  (scene.value.press ?? blast)(x, y);
  givenEnergy = energyOf(scene.value);
  running.value = true;
}
