import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  CLASSES,
  createCreature,
  createFight,
  creatureIds,
  creatureOf,
  DRAGON,
  finishFight,
  odds,
  scenarioMoves,
  step,
  stepCreature,
} from '../src/index.js';
import { blowsOf, results } from './oracle.js';
import { anySeed, anySetup, PARTY, refusal, runs, SIX, SPECIFIED, sum } from './setups.js';

const anyFight = fc
  .tuple(anySetup({ hp: 20, damage: 12, heroes: 6, dragons: 6 }), anySeed)
  .map(([setup, seed]) => ({ setup, fight: createFight({ ...setup, seed }) }));
const specified = createFight({ ...SPECIFIED, seed: 1 });
const everyone = (fight) => [...fight.dragons, ...fight.heroes];
const TURN = { type: 'turn' };

describe('creation', () => {
  test('the classes have their numbers', () => {
    const row = ({ hp, gold, damage }) =>
      [hp, gold, damage].map((ends) => ends.join('-')).join(' ');
    expect(row(DRAGON)).toBe('50-100 1-100 5-20');
    expect(Object.entries(CLASSES).map(([name, stats]) => `${name} ${row(stats)}`)).toEqual([
      'warrior 25-75 10-20 1-12',
      'mage 10-20 20-40 1-4',
      'priest 30-40 30-40 1-6',
      'hunter 40-50 10-40 1-8',
      'rogue 20-30 0-50 1-6',
      'druid 30-40 0-0 1-6',
    ]);
  });

  test('hit points and gold take every value of their ranges, and no other', () => {
    const fights = results([0, 300]).map((seed) =>
      createFight({ dragon: { name: 'D', gold: '2d3' }, heroes: SIX, seed }),
    );
    const seen = (pick) => [...new Set(fights.map(pick))].sort((a, b) => a - b);
    expect(seen(({ dragon }) => dragon.hp)).toEqual(results([50, 100]));
    expect(seen(({ dragon }) => dragon.gold)).toEqual(results([2, 6]));
    expect(seen(({ heroes }) => heroes[1].hp)).toEqual(results([10, 20]));
    expect(seen(({ heroes }) => heroes[5].gold)).toEqual([0]);
  });

  test('the specified pair starts whole, in its places', () => {
    expect(everyone(specified)).toMatchObject([
      { kind: 'dragon', position: { x: 50, y: 100 }, texture: 'img/dragon/alive.png' },
      { kind: 'warrior', position: { x: 0, y: 0 }, texture: 'img/twardowski/alive.png' },
    ]);
  });

  test('a name and a seed are needed', () => {
    const create = (change) => refusal(() => createFight({ ...SPECIFIED, seed: 1, ...change }));
    expect(create({ dragon: {} })).toBe('invalid-argument: dragon.name is missing');
    expect(create({ hero: {} })).toBe('invalid-argument: hero.name is missing');
    expect(create({ seed: undefined })).toMatch(/^invalid-argument: seed must be a whole number/);
    for (const seed of [-1, 2 ** 32]) {
      expect(create({ seed })).toBe(
        `invalid-argument: seed must be from 0 to 4294967295, not ${seed}`,
      );
    }
  });
});

describe('movement', () => {
  test.each(['dragon', 0])('the scenario takes %s along the specified way', (who) => {
    let fight = specified;
    const way = scenarioMoves(who).map((action) => {
      const { state, events } = step(fight, action);
      const { position } = creatureOf((fight = state), who);
      expect(events).toEqual([{ type: 'moved', who, position }]);
      return `${position.x},${position.y}`;
    });
    expect(way).toEqual(['10,20', '0,40', '5,40', '20,35', '20,40']);
  });

  test('the edges stop a move, after its opposite parts are summed', () => {
    const after = (action) => step(specified, { who: 0, ...action }).state.heroes[0].position;
    expect(after({ type: 'move', left: 10, right: 15, up: 7, down: 9 })).toEqual({ x: 5, y: 2 });
    expect(after({ type: 'move', right: 5000, up: 1 })).toEqual({ x: 1920, y: 0 });
    expect(after({ type: 'place', x: -1, y: 5000 })).toEqual({ x: 0, y: 1080 });
    const dragon = { name: 'D', position: { x: 3, y: 5000 } };
    expect(createFight({ ...SPECIFIED, dragon, seed: 1 }).dragon.position).toEqual({
      x: 3,
      y: 1080,
    });
  });
});

describe('wounds', () => {
  const hero = { name: 'H', hp: 100, gold: 3, armor: 50, position: { x: 4, y: 5 } };
  const party = createFight({
    dragon: { name: 'D', gold: 5 },
    heroes: [hero, hero, hero],
    seed: 1,
  });
  const hurt = (fight, who, damage) => step(fight, { type: 'hurt', who, damage });

  test.each([
    [100, 'full-health'],
    [99, 'injured'],
    [75, 'injured'],
    [74, 'badly-wounded'],
    [25, 'badly-wounded'],
    [24, 'near-death'],
    [1, 'near-death'],
    [0, 'dead'],
  ])('%i of 100 hit points is %s', (hp, status) => {
    const { state, events } = hurt(party, 0, 100 - hp);
    expect(state.heroes[0]).toMatchObject({ hp, maxHp: 100, status });
    expect(events[0]).toEqual({ type: 'hurt', who: 0, damage: 100 - hp, hp, status });
  });

  test('the dead change texture, drop their gold and report where they lie', () => {
    const { state, events } = hurt(party, 1, 999);
    expect(events.slice(1)).toEqual([
      { type: 'died', who: 1, name: 'H', gold: 3, position: { x: 4, y: 5 } },
    ]);
    expect(state.heroes[1]).toMatchObject({ hp: 0, gold: 0, texture: 'img/twardowski/dead.png' });
    expect(state.droppedGold).toBe(3);
    for (const action of [
      { type: 'move' },
      { type: 'place', x: 1, y: 1 },
      { type: 'hurt', damage: 1 },
    ]) {
      expect(refusal(() => step(state, { ...action, who: 1 }))).toBe('creature-dead: H is dead');
    }
  });

  test('the living winners share the gold, and may walk away but not fight on', () => {
    const { state, events } = hurt(hurt(party, 1, 999).state, 'dragon', 999);
    expect(state.dragon.texture).toBe('img/dragon/dead.png');
    expect(events.slice(2)).toEqual([
      { type: 'looted', who: 0, gold: 4 },
      { type: 'looted', who: 2, gold: 4 },
      { type: 'ended', outcome: 'hero', rounds: 0 },
    ]);
    expect(hurt(party, 'dragon', 999).state.heroes.map(({ gold }) => gold)).toEqual([5, 5, 4]);
    expect(step(state, { type: 'move', who: 0, up: 1 }).state.heroes[0].position.y).toBe(4);
    expect(refusal(() => step(state, TURN))).toBe('fight-over: the fight is over');
    expect(refusal(() => hurt(state, 0, 1))).toBe('fight-over: the fight is over');
    expect(finishFight(state)).toEqual({ state, events: [] });
  });
});

describe('healing', () => {
  const fight = createFight({ ...PARTY, seed: 1 });
  const hurt = (damage) => step(fight, { type: 'hurt', who: 'dragon-1', damage }).state;
  const heal = (from, hp) => step(from, { type: 'heal', who: 'dragon-1', hp });

  test('gives hit points back, up to the full number', () => {
    expect(heal(hurt(6), 1).events).toEqual([
      { type: 'healed', who: 'dragon-1', gained: 1, hp: 2, status: 'badly-wounded' },
    ]);
    expect(heal(hurt(6), 99)).toMatchObject({ state: fight, events: [{ gained: 6 }] });
  });

  test('does not raise the dead', () => {
    expect(refusal(() => heal(hurt(7), 1))).toBe('creature-dead: Imp is dead');
  });
});

test('a creature is created, moved, hurt and killed with no fight', () => {
  const dragon = createCreature({ name: 'Wawelski', seed: 1 });
  expect(dragon).toEqual(specified.dragon);
  const moved = stepCreature(dragon, { type: 'move', left: 60, down: 20 }).state;
  const { state, events } = stepCreature(moved, { type: 'hurt', damage: 100 });
  expect(events).toEqual([
    { type: 'hurt', damage: 100, hp: 0, status: 'dead' },
    { type: 'died', name: 'Wawelski', gold: dragon.gold, position: { x: 0, y: 120 } },
  ]);
  expect(state).toMatchObject({ gold: 0, texture: 'img/dragon/dead.png' });
  expect(dragon).toEqual(specified.dragon);
  expect(refusal(() => stepCreature(state, { type: 'move' }))).toBe(
    'creature-dead: Wawelski is dead',
  );
  expect(refusal(() => createCreature({ seed: 1 }))).toBe('invalid-argument: name is missing');
  expect(createCreature({ name: 'M', class: 'mage', hp: 'd4-9', seed: 1 })).toMatchObject({
    damage: '1-4',
    hp: 1,
  });
});

describe('laws', () => {
  test('stepping through JSON gives the fight that finishing does, and changes no input', () => {
    fc.assert(
      fc.property(anyFight, ({ fight }) => {
        const stepped = { state: fight, events: [] };
        while (!stepped.state.outcome) {
          const saved = JSON.stringify(stepped.state);
          const before = JSON.parse(saved);
          const { state, events } = step(before, TURN);
          expect(JSON.stringify(before)).toBe(saved);
          stepped.state = state;
          stepped.events.push(...events);
        }
        expect(finishFight(fight)).toEqual(stepped);
      }),
      runs(20),
    );
  });

  test('gold is never made or lost, and ends with the winners', () => {
    const gold = (fight) => sum(everyone(fight).map(({ gold }) => gold)) + fight.droppedGold;
    fc.assert(
      fc.property(anyFight, ({ fight }) => {
        const { state } = finishFight(fight);
        expect(gold(state)).toBe(gold(fight));
        expect(everyone(state).filter(({ hp, gold }) => hp === 0 && gold > 0)).toEqual([]);
        if (state.outcome !== 'stalemate') expect(state.droppedGold).toBe(0);
      }),
      runs(30),
    );
  });

  test('the living strike in order, each blow at the first enemy who is alive', () => {
    fc.assert(
      fc.property(anyFight, ({ setup, fight }) => {
        const { state, events } = finishFight(fight);
        const ids = creatureIds(fight);
        const hp = everyone(fight).map(({ hp }) => hp);
        const told = events.filter(({ type }) => type === 'struck' || type === 'turn-started');
        const expected = [];
        for (let round = 1; round <= state.rounds; round++) {
          expected.push({ type: 'turn-started', round });
          for (const { by, attack } of blowsOf(setup)) {
            const who = ids.findIndex((id, i) => typeof id !== typeof ids[by] && hp[i] > 0);
            if (!hp[by] || who < 0) continue;
            const { roll, missed, critical } = told[expected.length];
            const own = critical ? attack.critical : undefined;
            const rolls = missed
              ? [0]
              : results(own ?? attack.damage, critical && own === undefined);
            const damage = Math.max(0, roll - everyone(setup)[who].armor);
            hp[who] = Math.max(0, hp[who] - damage);
            expected.push({
              type: rolls.some((result) => Math.max(0, result) === roll) && 'struck',
              by: ids[by],
              who: ids[who],
              damage,
              hp: hp[who],
            });
          }
        }
        expect(told).toMatchObject(expected);
        expect(everyone(state).map(({ hp }) => hp)).toEqual([...hp.values()]);
        expect(events.at(-1)).toEqual({
          type: 'ended',
          outcome: state.outcome,
          rounds: state.rounds,
        });
      }),
      runs(25),
    );
  });
});

test('a fight in which nobody can do damage ends as a stalemate', () => {
  const wall = { name: 'W', armor: 20 };
  const { state, events } = finishFight(createFight({ dragon: wall, hero: wall, seed: 1 }));
  expect(events.at(-1)).toEqual({ type: 'ended', outcome: 'stalemate', rounds: 1 });
  expect(odds(state)).toMatchObject({ stalemate: 1, rounds: [] });
});

test.each([
  [undefined, 'the action must say what to do: turn, place, move, hurt or heal, not undefined'],
  [{ type: 'fly' }, 'type must say what to do: turn, place, move, hurt or heal, not "fly"'],
  [
    { type: 'move', who: 'hero' },
    `who must be a hero's index, 'dragon', or 'dragon-1' to 'dragon-5', not "hero"`,
  ],
  [{ type: 'move', who: 1 }, 'who is hero 1, but the last is 0'],
  [{ type: 'move', who: 'dragon-1' }, 'who is dragon-1, but the last is dragon'],
  [{ type: 'move', who: 0, up: -1 }, 'up must be 0 or more, not -1'],
  [{ type: 'place', who: 0, x: NaN, y: 0 }, 'x must be a whole number, not NaN'],
  [{ type: 'hurt', who: 0 }, 'damage is missing'],
])('the action %j is refused', (action, message) => {
  expect(refusal(() => step(specified, action))).toBe(`invalid-argument: ${message}`);
});

describe('a stored fight', () => {
  const fixture = (name) =>
    JSON.parse(readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8'));
  const stored = fixture('fight-v1.json');

  test('must be an object', () => {
    expect(refusal(() => step(null, TURN))).toBe(
      'invalid-argument: the fight must be an object, not null',
    );
  });

  test('of format 1 replays from its seed, and plays on from where it was', () => {
    const dragons = [stored.afterOneTurn.dragon];
    expect(step(createFight(stored.options), TURN).state).toEqual({
      ...stored.afterOneTurn,
      dragons,
    });
    expect(finishFight(stored.afterOneTurn).events).toEqual(stored.laterEvents);
  });

  test('with attacks and several dragons does too', () => {
    const { options, afterOneTurn, laterEvents } = fixture('fight-v1-attacks.json');
    expect(step(createFight(options), TURN).state).toEqual(afterOneTurn);
    expect(finishFight(afterOneTurn).events).toEqual(laterEvents);
  });

  test('may have its one dragon changed, but several must agree with `dragon`', () => {
    const weakened = (fight) => ({ ...fight, dragon: { ...fight.dragon, hp: 1 } });
    expect(step(weakened(specified), TURN).state.outcome).toBe('hero');
    expect(refusal(() => odds(weakened(createFight({ ...PARTY, seed: 1 }))))).toBe(
      'invalid-argument: dragon must be the same as the first of dragons',
    );
  });

  test.each([
    [
      { version: 2 },
      'unsupported-version: the fight has format 2, and this release reads format 1',
    ],
    [{ version: 0 }, 'invalid-argument: version must be 1, not 0'],
    [
      { random: [0, 0, 0, 0] },
      'invalid-argument: random must have a word other than zero, not Array',
    ],
    [
      { dragon: { ...specified.dragon, damage: 5 } },
      'invalid-argument: dragon.damage must be text, not 5',
    ],
    [{ random: 7 }, 'invalid-argument: random must be four whole numbers, not 7'],
    [
      { dragon: { ...specified.dragon, hp: 0 } },
      'invalid-argument: outcome must be hero: the other side is dead',
    ],
    [
      { dragon: { ...specified.dragon, damage: '9-1' } },
      'invalid-argument: dragon.damage runs from 9 down to 1; put the lower end first',
    ],
  ])('with %j is refused', (change, message) => {
    for (const entry of [odds, finishFight, (fight) => step(fight, TURN)]) {
      expect(refusal(() => entry({ ...specified, ...change }))).toBe(message);
    }
  });
});
