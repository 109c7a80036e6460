import { computed, effect, signal } from '@preact/signals';
import type { Fight, Setup } from '@x/dragon';
import { createCalculator } from './calculator.js';
import type { Answer } from './calculator.worker.js';
import { design } from './design.js';
import { fight } from './playback.js';

/** Keeps the odds of a subject up to date. The last answer stays until the next is ready. */
function follow(subject: () => Setup | Fight) {
  const { ask, busy } = createCalculator('odds');
  const answer = signal<Answer<'odds'> | undefined>(undefined);
  // Walking about does not change the odds.
  const numbers = computed(() =>
    JSON.stringify(subject(), (key, value: unknown) =>
      key === 'position' ? { x: 0, y: 0 } : value,
    ),
  );
  effect(() => ask([JSON.parse(numbers.value) as Setup], (reply) => (answer.value = reply)));
  return {
    busy,
    tooLarge: computed(() => answer.value === 'too-large'),
    odds: computed(() => (answer.value === 'too-large' ? undefined : answer.value?.value)),
  };
}

/** The odds of the set-up, before anything is rolled. */
export const forecast = follow(() => design.value);

/** The odds of the fight on the board, as it stands. */
export const liveForecast = follow(() => fight.value);
