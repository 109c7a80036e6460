// Checked by `npm run typecheck`, and never run: what callers' type checkers must accept and refuse.
import {
  type Action,
  balance,
  createFight,
  type CreatureId,
  type Encounter,
  exactOdds,
  type Fight,
  type FightEvent,
  type FightOptions,
  finishFight,
  odds,
  scenarioMoves,
  type Setup,
  step,
} from '../src/index.js';

interface Level extends Setup {
  title?: string;
}

export function withOneDragon<Own extends Setup>(own: Own, level: Level, options: FightOptions) {
  const fight: Fight = createFight(options);
  const actions: Action[] = [{ type: 'turn' }, ...scenarioMoves(0)];
  const events: FightEvent[] = [
    ...actions.flatMap((action) => step(fight, action).events),
    ...finishFight(createFight({ dragon: {}, hero: {}, seed: 1 })).events,
    ...finishFight(createFight({ ...level, seed: 1 })).events,
  ];
  const ids: CreatureId[] = events.flatMap((event) => ('who' in event ? [event.who] : []));
  return [
    ids.map((who) => (who === 'dragon' ? fight.dragon : fight.heroes[who])),
    [level, options, fight].map(odds),
    odds(own),
    exactOdds(level),
    balance(own, { knob: 'hero-hp' })?.setup.dragon.hp,
    balance<Level>(level, { knob: 'hero-hp' })?.nearest.setup.title,
  ];
}

export function withSeveral(encounter: Encounter) {
  const fight = createFight({ dragons: [{}, {}], heroes: [{}], seed: 1 });
  return [
    step(fight, { type: 'heal', who: 'dragon-1', hp: 5 }).events[0]?.gained,
    step(fight, { type: 'turn' }).events.some((e) => e.type === 'died' && e.who === 'dragon-1'),
    finishFight(createFight({ ...encounter, seed: 1 })).events.some(
      (e) => e.type === 'died' && e.who === 'dragon-1',
    ),
    odds(fight, { rounds: 1 }).hpAfter.hero,
    odds(encounter, { rounds: 1 }).undecided,
    balance(encounter, { knob: 'hero-to-hit' })?.setup.dragons,
    balance({ dragons: [{}], heroes: [{}] }, { knob: 'hero-hp' })?.setup.dragons,
  ];
}

export function refused() {
  // @ts-expect-error It has no hero.
  odds({ dragon: {} });
  // @ts-expect-error It has no hero.
  exactOdds({ dragon: {} });
  // @ts-expect-error It has no hero.
  createFight({ dragon: {}, seed: 1 });
  // @ts-expect-error It has no hero.
  balance({ dragon: {} }, { knob: 'hero-hp' });
  // @ts-expect-error It has no dragon.
  odds({ hero: {} });
  // @ts-expect-error A field is misspelt.
  odds({ dragon: {}, hero: { hp: 5, armour: 1 } });
}
