import { effect, signal } from '@preact/signals';
import type { CreatureId, HeroSetup } from '@x/dragon';
import { notify } from '../shell/notices.js';
import { type Design, formatLink, parseLink, randomSeed, type Replay, SPECIFIED } from './link.js';
import { t } from './texts.js';

const ADDRESS_DELAY_MS = 300;

function openLink(): Replay {
  try {
    return parseLink(new URLSearchParams(location.search));
  } catch {
    notify('link', () => t('badLink'));
    return { design: SPECIFIED, seed: randomSeed() };
  }
}

const opened = openLink();
export const design = signal(opened.design);
export const seed = signal(opened.seed);

/** The query of a link to the set-up and the fight on show. */
export const currentLink = () => formatLink({ design: design.value, seed: seed.value });

/** The design with one creature changed. */
export function designWith(who: CreatureId, change: HeroSetup): Design {
  const { dragon, heroes, first } = design.value;
  return {
    dragon: who === 'dragon' ? { ...dragon, ...change } : dragon,
    heroes: heroes.map((hero, index) => (index === who ? { ...hero, ...change } : hero)),
    first,
  };
}

// The address follows the visitor's changes, so that a reload loses none. Browsers limit how often
// it may change, hence the delay.
let changed = false;
effect(() => {
  const query = currentLink();
  changed ||= design.value !== opened.design || seed.value !== opened.seed;
  if (!changed) return;
  const timer = setTimeout(() => {
    const url = new URL(location.href);
    for (const [key, value] of Object.entries(query)) url.searchParams.set(key, value);
    history.replaceState(null, '', url);
  }, ADDRESS_DELAY_MS);
  return () => clearTimeout(timer);
});
