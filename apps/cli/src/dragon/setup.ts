import { createFight, DragonError, type HeroClass, type HeroSetup, type Side } from '@x/dragon';

/** The flags that all three commands take. */
export interface SetupFlags {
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

function armorOf(flag: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\s*\d+\s*$/.test(text)) return Number(text);
  throw new Error(`${flag} must be a whole number from 0 up, not "${text}"`);
}

/** One value of a flag for each hero. */
function spread(flag: string, text: string | undefined, count: number): (string | undefined)[] {
  const values = count > 1 && text !== undefined ? text.split(',') : [text];
  if (values.length === 1) return new Array<string | undefined>(count).fill(values[0]);
  if (values.length === count) return values;
  throw new Error(`${flag} has ${values.length} values for ${count} heroes; give 1 or ${count}`);
}

function heroesOf(flags: SetupFlags): HeroSetup[] {
  const classes = flags.heroes.split(',').map((name) => name.trim().toLowerCase());
  const names = spread('--hero-name', flags.heroName, classes.length);
  const hp = spread('--hero-hp', flags.heroHp, classes.length);
  const damage = spread('--hero-damage', flags.heroDamage, classes.length);
  const armor = spread('--hero-armor', flags.heroArmor, classes.length);
  return classes.map((kind, index) => ({
    class: kind as HeroClass,
    name: names[index] ?? (index === 0 ? 'Twardowski' : `Hero ${index + 1}`),
    hp: hp[index],
    damage: damage[index],
    armor: armorOf('--hero-armor', armor[index]),
  }));
}

/** The package names a field by its path, and the user knows it as a flag. */
function inFlags(message: string): string {
  return message
    .replace(/^heroes(\.\d\.class)? /, '--heroes ')
    .replace(/^heroes\.\d\./, '--hero-')
    .replace(/^dragon\./, '--dragon-');
}

/** The checked set-up that the flags describe. */
export function setupOf(flags: SetupFlags) {
  const setup = {
    dragon: {
      name: flags.dragonName,
      hp: flags.dragonHp,
      damage: flags.dragonDamage,
      armor: armorOf('--dragon-armor', flags.dragonArmor),
    },
    heroes: heroesOf(flags),
    first: flags.first,
  };
  try {
    createFight({ ...setup, seed: 0 });
  } catch (error) {
    throw error instanceof DragonError ? new Error(inFlags(error.message)) : error;
  }
  return setup;
}
