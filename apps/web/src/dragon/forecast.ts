import { computed, effect, signal } from '@preact/signals';
import type { Fight } from '@x/dragon';
import { createCalculator } from './calculator.js';
import type { Answer } from './calculator.worker.js';
import { design } from './design.js';
import type { Design } from './link.js';
import { fight } from './playback.js';

/** Keeps the odds of a subject up to date. The last answer stays until the next is ready. */
function follow(subject: () => Design | Fight) {
  const { ask, busy } = createCalculator('odds');
  const answer = signal<Answer<'odds'> | undefined>(undefined);
  // Walking about does not change the odds.
  const numbers = computed(() =>
    JSON.stringify(subject(), (key, value: unknown) =>
      key === 'position' ? { x: 0, y: 0 } : value,
    ),
  );
  effect(() => ask([JSON.parse(numbers.value) as Design], (reply) => (answer.value = reply)));
  return {
    busy,
    problem: computed(() => (typeof answer.value === 'string' ? answer.value : undefined)),
    odds: computed(() => (typeof answer.value === 'string' ? undefined : answer.value?.value)),
  };
}

/** The odds of the set-up, before anything is rolled. */
export const forecast = follow(() => design.value);

/** The odds of the fight on the board, as it stands. */
export const liveForecast = follow(() => fight.value);
