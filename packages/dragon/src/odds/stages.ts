import type { Dice } from '../dice.js';
import { isStalemate, type Lineup } from '../setup.js';
import { type Blow, blowOf } from './blow.js';

/** The part of a fight in which one hero stands in front. */
export interface Stage {
  heroHp: Dice;
  /** The dragon's blow against this hero. */
  blow: Blow;
  /** The blows of this hero and those behind, without the ones that can never harm. */
  volley: Blow[];
}

/** A fight cut into stages. */
export interface Stages {
  dragonHp: Dice;
  /** One for each hero, but none from where a stalemate would set in. */
  list: Stage[];
  /** Whether some blow can do no damage, so that the fight may have no last turn. */
  openEnded: boolean;
  /** A chance below this is dropped. */
  negligible: number;
}

/** Works out every blow of a fight. */
export function stagesOf({ dragon, heroes }: Lineup): Stages {
  const heroBlows = heroes.map((hero) => blowOf(hero.damage, dragon.armor));
  const list: Stage[] = [];
  for (const [index, hero] of heroes.entries()) {
    if (isStalemate(dragon, heroes.slice(index))) break;
    const volley = heroBlows.slice(index).filter((blow) => blow.most > 0);
    list.push({ heroHp: hero.hp, blow: blowOf(dragon.damage, hero.armor), volley });
  }
  const openEnded = [...heroBlows, ...list.map(({ blow }) => blow)].some(({ least }) => !least);
  // A fight with a last turn is followed for as long as a double can hold its chance.
  return { dragonHp: dragon.hp, list, openEnded, negligible: openEnded ? 1e-30 : 1e-300 };
}
