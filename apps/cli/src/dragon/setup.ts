import {
  createFight,
  type CreatureId,
  creatureIds,
  creatureOf,
  DragonError,
  type Encounter,
  type Fight,
  type HeroClass,
  type Side,
} from '@x/dragon';
import { inert } from '../output.js';
import { fileLabel, readJsonFile } from '../text-file.js';

/** The flags that all three commands take. */
export interface SetupFlags {
  setup?: string;
  dragonName: string;
  dragonHp?: string;
  dragonDamage?: string;
  dragonArmor?: string;
  heroes: string;
  heroName?: string;
  heroHp?: string;
  heroDamage?: string;
  heroArmor?: string;
  first: Side;
  json?: boolean;
}

/** Text that is no number stays as it is, for the package to refuse. */
const numberIn = (text?: string) => (/^\s*\d+\s*$/.test(text ?? '') ? Number(text) : text);

/** A word that names a choice may be typed in any case, as in a flag. */
const tidy = (key: string, value: unknown) =>
  /^(class|first|order|target)$/.test(key) && typeof value === 'string'
    ? value.trim().toLowerCase()
    : value;

function fromFlags(flags: SetupFlags) {
  const classes = flags.heroes.split(',').map((name) => name.trim().toLowerCase() as HeroClass);
  const { length } = classes;
  const heroes = classes.map((kind, index) => {
    function own(flag: string, text: string | undefined): string | undefined {
      const values = length > 1 && text !== undefined ? text.split(',') : [text];
      if (values.length === 1 || values.length === length) return values[index] ?? values[0];
      throw new Error(
        `${flag} has ${values.length} values for ${length} heroes; give 1 or ${length}`,
      );
    }
    return {
      class: kind,
      name: own('--hero-name', flags.heroName),
      hp: own('--hero-hp', flags.heroHp),
      damage: own('--hero-damage', flags.heroDamage),
      armor: numberIn(own('--hero-armor', flags.heroArmor)),
    };
  });
  const { dragonName: name, dragonHp: hp, dragonDamage: damage, first } = flags;
  return { dragon: { name, hp, damage, armor: numberIn(flags.dragonArmor) }, heroes, first };
}

function flagFor([side, ...keys]: DragonError['path']): string {
  if (side === 'dragon') return `--dragon-${keys[0]!}`;
  return keys.length === 0 || keys[1] === 'class' ? '--heroes' : `--hero-${keys[1]!}`;
}

/** Tidies words, and adds the names that a fight needs. Anything malformed passes through. */
function completed(setup: object): object {
  const usual = { dragon: ['Wawelski', 'Dragon'], hero: ['Twardowski', 'Hero'] };
  const entries = Object.entries(setup).map(([key, value]: [string, unknown]) => {
    if (!/^(dragons?|hero(es)?)$/.test(key)) return [key, tidy(key, value)];
    const [first, later] = usual[key.startsWith('hero') ? 'hero' : 'dragon'];
    const named = (member: unknown, index = 0) => {
      if (member?.constructor !== Object) return member;
      const fields = Object.entries(member).map(([key, value]) => [key, tidy(key, value)] as const);
      const { name = index === 0 ? first : `${later!} ${index + 1}`, ...rest } =
        Object.fromEntries(fields);
      return { name, ...rest };
    };
    return [key, Array.isArray(value) ? value.map(named) : named(value)];
  });
  return Object.fromEntries(entries) as object;
}

/** The checked set-up of the file or the flags, and a fight of it, which lists its creatures. */
export async function setupOf(flags: SetupFlags) {
  const file = flags.setup;
  const given =
    file === undefined
      ? fromFlags(flags)
      : await readJsonFile(file, { maxBytes: 1e6, what: 'a set-up' });
  try {
    const setup = completed(Object(given) as object) as Encounter & { seed?: number };
    return { setup, cast: createFight({ seed: 0, ...setup }) };
  } catch (cause) {
    if (!(cause instanceof DragonError)) throw cause;
    if (file !== undefined) throw new Error(`${fileLabel(file)}: ${cause.message}`, { cause });
    throw new Error(`${flagFor(cause.path)} ${cause.problem}`, { cause });
  }
}

/** Each creature's name, fit for a terminal. Those who share one are numbered. */
export function namesIn(cast: Fight): Map<CreatureId, string> {
  const ids = creatureIds(cast);
  return new Map(
    ids.map((who) => {
      const { name } = creatureOf(cast, who);
      const namesakes = ids.filter((other) => creatureOf(cast, other).name === name);
      return [who, inert(namesakes.length > 1 ? `${name} #${namesakes.indexOf(who) + 1}` : name)];
    }),
  );
}
