import { createFight, type Encounter, type HeroSetup, type Order, type Side } from '@x/dragon';

/** A set-up in which a lone creature is a list of one. */
export interface Design {
  dragons: readonly HeroSetup[];
  heroes: readonly HeroSetup[];
  first?: Side;
  order?: Order;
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

export const randomSeed = () => Math.floor(Math.random() * 1_000_000);

/** The query of a link: `v`, `seed`, `walk`, and the package's set-up as JSON. */
export function formatLink({ design, seed, walk }: Replay): Record<string, string> {
  return { v: VERSION, seed: String(seed), walk: walk ? '1' : '0', setup: JSON.stringify(design) };
}

/** Reads a link, in which each part may be left out. Throws if a part is mangled. */
export function parseLink(query: URLSearchParams): Replay {
  if ((query.get('v') ?? VERSION) !== VERSION) throw new Error('unknown version');
  const seedText = query.get('seed') ?? String(randomSeed());
  const seed = /^\d+$/.test(seedText) ? Number(seedText) : NaN;
  const json = query.get('setup');
  const setup = json === null ? SPECIFIED : (JSON.parse(json) as Encounter);
  createFight({ ...setup, seed });
  const { dragon, dragons = [dragon!], hero, heroes = [hero!], first, order } = setup as Encounter;
  return { design: { dragons, heroes, first, order }, seed, walk: query.get('walk') === '1' };
}
