import { createFight, type Encounter, type HeroSetup, type Order, type Side } from '@x/dragon';

/** A set-up in which a lone creature is a list of one. */
export interface Design {
  dragons: readonly HeroSetup[];
  heroes: readonly HeroSetup[];
  first?: Side;
  order?: Extract<Order, 'sides' | 'alternate'>;
}

/** All that a replay needs. */
export interface Replay {
  design: Design;
  seed: number;
  /** Whether the scenario's walk comes before the first turn. */
  walk: boolean;
}

const VERSION = '1';

export const SPECIFIED: Design = {
  dragons: [{ name: 'Wawelski' }],
  heroes: [{ name: 'Twardowski' }],
};

/** What a set-up may hold and the page's form has no place for. */
const UNSHOWN_KEYS =
  /^(count|maxHp|target|saveBonus|initiative|advantage|disadvantage|save|targets|recharge)$/;
const UNSHOWN_ORDERS: unknown[] = ['initiative', 'simultaneous'];

/** A link has keys that the page cannot show. The message lists them. */
export class UnshownKeys extends Error {}

export const randomSeed = () => Math.floor(Math.random() * 1_000_000);

/** The query of a link: `v`, `seed`, `walk`, and the package's set-up as JSON. */
export function formatLink({ design, seed, walk }: Replay): Record<string, string> {
  return { v: VERSION, seed: String(seed), walk: walk ? '1' : '0', setup: JSON.stringify(design) };
}

/** Reads a link, in which each part may be left out. Throws unless all of it can be shown. */
export function parseLink(query: URLSearchParams): Replay {
  if ((query.get('v') ?? VERSION) !== VERSION) throw new Error('unknown version');
  const unshown = new Set<string>();
  const json = query.get('setup') ?? JSON.stringify(SPECIFIED);
  const setup = JSON.parse(json, (key, value: unknown) => {
    if (UNSHOWN_KEYS.test(key)) unshown.add(key);
    if (key === 'order' && UNSHOWN_ORDERS.includes(value)) unshown.add(`order: ${String(value)}`);
    return value;
  }) as Encounter & { seed?: number };
  if (unshown.size > 0) throw new UnshownKeys([...unshown].join(', '));
  const seedText = query.get('seed') ?? String(setup.seed ?? randomSeed());
  const seed = /^\d+$/.test(seedText) ? Number(seedText) : NaN;
  createFight({ ...setup, seed });
  const { dragon, dragons = [dragon!], hero, heroes = [hero!], first, order } = setup;
  const design = { dragons, heroes, first, order } as Design;
  return { design, seed, walk: query.get('walk') === '1' };
}
