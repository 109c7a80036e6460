// Checked by `npm run typecheck`, and never run: what callers' type checkers must accept and refuse.
import {
  type Action,
  balance,
  createFight,
  creatureIds,
  creatureOf,
  estimate,
  exactOdds,
  type FightEvent,
  odds,
  scenarioMoves,
  step,
} from '../src/index.js';

const goblin = { hp: '2d6', count: 8, target: 'random', attacks: [{ damage: [1, 6], toHit: 4 }] };

export function accepted() {
  const fight = createFight({ dragons: [goblin], hero: {}, order: 'initiative', seed: 1 });
  const actions: Action[] = [
    { type: 'heal', who: 'dragon-7', hp: 5 },
    ...creatureIds(fight).flatMap(scenarioMoves),
  ];
  const events: FightEvent[] = actions.flatMap((action) => step(fight, action).events);
  return [
    events.map((event) => (event.type === 'healed' ? creatureOf(fight, event.who).hp : 0)),
    odds(fight).hpAfter.hero,
    estimate({ dragon: goblin, hero: {} }, { seed: 1 }).margin,
    balance({ dragon: { name: 'Ogre' }, hero: {} }, { knob: 'dragon-hp', who: 'Ogre' }),
    balance({ dragons: [{}], heroes: [{}] }, { knob: 'hero-hp', who: 0 })?.setup.dragons,
  ];
}

export function refused() {
  // @ts-expect-error It has no hero.
  odds({ dragon: {} });
  // @ts-expect-error It has no hero.
  exactOdds({ dragon: {} });
  // @ts-expect-error It has no hero.
  createFight({ dragon: {}, seed: 1 });
  // @ts-expect-error It has no dragon.
  balance({ hero: {} }, { knob: 'hero-hp' });
  // @ts-expect-error A field is misspelt.
  odds({ dragon: {}, hero: { hp: 5, armour: 1 } });
  // @ts-expect-error A number is no options.
  odds({ dragon: {}, hero: {} }, 3);
}
