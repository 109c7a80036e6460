import { createFight, type CreatureSetup, type HeroSetup, type Side } from '@x/dragon';

/** A set-up in which a lone hero is a party of one. */
export interface Design {
  dragon: CreatureSetup;
  heroes: HeroSetup[];
  first?: Side;
}

/** All that a replay needs. */
export interface Replay {
  design: Design;
  seed: number;
}

const VERSION = '1';

export const SPECIFIED: Design = {
  dragon: { name: 'Wawelski' },
  heroes: [{ name: 'Twardowski' }],
};

export const randomSeed = () => Math.floor(Math.random() * 1_000_000);

/** The query of a link: `v`, `seed`, and the package's set-up as JSON. */
export function formatLink({ design, seed }: Replay): Record<string, string> {
  return { v: VERSION, seed: String(seed), setup: JSON.stringify(design) };
}

/** Reads a link, in which each part may be left out. Throws if a part is mangled. */
export function parseLink(query: URLSearchParams): Replay {
  if ((query.get('v') ?? VERSION) !== VERSION) throw new Error('unknown version');
  const seedText = query.get('seed') ?? String(randomSeed());
  const seed = /^\d+$/.test(seedText) ? Number(seedText) : NaN;
  const json = query.get('setup');
  const setup = json === null ? SPECIFIED : (JSON.parse(json) as Design & { hero?: HeroSetup });
  createFight({ ...setup, seed });
  const { dragon, first } = setup;
  const heroes = 'hero' in setup && setup.hero ? [setup.hero] : setup.heroes;
  return { design: { dragon, heroes, first }, seed };
}
