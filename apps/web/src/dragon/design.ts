import { computed, effect, signal } from '@preact/signals';
import type { HeroSetup } from '@x/dragon';
import { notify } from '../shell/notices.js';
import {
  type Design,
  formatLink,
  parseLink,
  randomSeed,
  type Replay,
  SPECIFIED,
  UnshownKeys,
} from './link.js';
import { t } from './texts.js';

/** Browsers limit how often the address may change, so past a burst it waits for a pause. */
const ADDRESS = { burst: 20, perMs: 10_000, pauseMs: 400 };

/** A creature's place in the design. */
export type Seat = [list: 'dragons' | 'heroes', index: number];

let mangled: Replay | undefined;
function openLink(): Replay {
  try {
    return parseLink(new URLSearchParams(location.search));
  } catch (error) {
    notify('link', () =>
      error instanceof UnshownKeys ? t('unshown', { keys: error.message }) : t('badLink'),
    );
    return (mangled = { design: SPECIFIED, seed: randomSeed(), walk: false });
  }
}

export const replay = signal(openLink());
export const design = computed(() => replay.value.design);

const kept = history.state as { version?: number; played?: number } | null;
/** How many of the replay's moves and turns are done; `Infinity` once it is over. */
export const played = signal(kept?.version === 1 && !mangled ? (kept.played ?? 0) : 0);

/** The query of a link to the set-up and the fight on show. */
export const currentLink = () => formatLink(replay.value);

/** The design with one creature changed. */
export function designWith([list, index]: Seat, change: HeroSetup): Design {
  const members = design.value[list];
  return { ...design.value, [list]: members.with(index, { ...members[index], ...change }) };
}

// The tab's own history entry keeps the fight, so a reload loses nothing and tabs share nothing.
let recentWrites = 0;
effect(() => {
  const url = new URL(location.href);
  for (const [key, value] of Object.entries(currentLink())) url.searchParams.set(key, value);
  const state = { version: 1, played: played.value };
  if (replay.value === mangled && state.played === 0) return;
  const write = () => history.replaceState(state, '', url);
  if (recentWrites >= ADDRESS.burst) {
    const timer = setTimeout(write, ADDRESS.pauseMs);
    return () => clearTimeout(timer);
  }
  write();
  recentWrites++;
  setTimeout(() => recentWrites--, ADDRESS.perMs);
});
