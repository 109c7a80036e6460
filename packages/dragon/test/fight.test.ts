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
import { harm, landings, results, rollOf, speltOut, Tally } from './oracle.js';
import {
  anySeed,
  anySetup,
  byLuck,
  differences,
  isShort,
  PARTY,
  refusal,
  runs,
  SIX,
  SPECIFIED,
  sum,
  TABLE_RULES,
} from './setups.js';
import { simulate } from './simulation.js';

const anyFight = fc
  .tuple(anySetup({ hp: 20, damage: 12, heroes: 4, dragons: 4, table: true }), anySeed)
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
    expect(seen(({ dragons }) => dragons[0].hp)).toEqual(results([50, 100]));
    expect(seen(({ dragons }) => dragons[0].gold)).toEqual(results([2, 6]));
    expect(seen(({ heroes }) => heroes[1].hp)).toEqual(results([10, 20]));
    expect(seen(({ heroes }) => heroes[5].gold)).toEqual([0]);
  });

  test('the specified pair starts whole, in its places', () => {
    expect(everyone(specified)).toMatchObject([
      { kind: 'dragon', position: { x: 50, y: 100 }, texture: 'img/dragon/alive.png' },
      { kind: 'warrior', position: { x: 0, y: 0 }, texture: 'img/twardowski/alive.png' },
    ]);
  });

  test('`count` is the same as listing a creature that often', () => {
    fc.assert(
      fc.property(anyFight, anySeed, ({ setup }, seed) => {
        const listed = { dragons: speltOut(setup.dragons), heroes: speltOut(setup.heroes) };
        expect(createFight({ ...setup, seed })).toEqual(createFight({ ...setup, ...listed, seed }));
      }),
      runs(20),
    );
  });

  test('ids count through the list, up to the largest side', () => {
    const fight = createFight({ ...SPECIFIED, dragon: { name: 'D', count: 20 }, seed: 1 });
    expect(creatureIds(fight).slice(-3)).toEqual(['dragon-18', 'dragon-19', 0]);
    expect(creatureOf(fight, 'dragon-19')).toBe(fight.dragons[19]);
    expect(refusal(() => creatureOf(fight, '0'))).toMatch(/^invalid-argument: who must be/);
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
    expect(createFight({ ...SPECIFIED, dragon, seed: 1 }).dragons[0].position).toEqual({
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
    expect(state.dragons[0].texture).toBe('img/dragon/dead.png');
    expect(events.slice(2)).toEqual([
      { type: 'looted', who: 0, gold: 4 },
      { type: 'looted', who: 2, gold: 4 },
      { type: 'ended', outcome: 'hero', rounds: 0 },
    ]);
    expect(hurt(party, 'dragon', 999).state.heroes.map(({ gold }) => gold)).toEqual([5, 5, 4]);
    expect(step(state, { type: 'move', who: 0, up: 1 }).events).toEqual([
      { type: 'moved', who: 0, position: { x: 4, y: 4 } },
    ]);
    expect(refusal(() => step(state, TURN))).toBe('fight-over: the fight is over');
    expect(refusal(() => hurt(state, 0, 1))).toBe('fight-over: the fight is over');
    expect(refusal(() => step(state, { type: 'heal', who: 0, hp: 1 }))).toMatch(/^fight-over/);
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

  test('takes a hero who came wounded to their maximum', () => {
    const start = createFight({ ...SPECIFIED, hero: { name: 'H', hp: 3, maxHp: 28 }, seed: 1 });
    expect(start.heroes[0].status).toBe('near-death');
    expect(step(start, { type: 'heal', who: 0, hp: 99 }).state.heroes[0].hp).toBe(28);
  });

  test('does not raise the dead', () => {
    expect(refusal(() => heal(hurt(7), 1))).toBe('creature-dead: Imp is dead');
  });
});

test('a creature is created, moved, hurt and killed with no fight', () => {
  const dragon = createCreature({ name: 'Wawelski', seed: 1 });
  expect(dragon).toEqual(specified.dragons[0]);
  const moved = stepCreature(dragon, { type: 'move', left: 60, down: 20 }).state;
  const { state, events } = stepCreature(moved, { type: 'hurt', damage: 100 });
  expect(events).toEqual([
    { type: 'hurt', damage: 100, hp: 0, status: 'dead' },
    { type: 'died', name: 'Wawelski', gold: dragon.gold, position: { x: 0, y: 120 } },
  ]);
  expect(state).toMatchObject({ gold: 0, texture: 'img/dragon/dead.png' });
  expect(dragon).toEqual(specified.dragons[0]);
  expect(refusal(() => stepCreature(state, { type: 'move' }))).toBe(
    'creature-dead: Wawelski is dead',
  );
  expect(refusal(() => createCreature({ seed: 1 }))).toBe('invalid-argument: name is missing');
  expect(createCreature({ name: 'M', class: 'mage', hp: 'd4-9', seed: 1 })).toMatchObject({
    attacks: [{ damage: '1-4' }],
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
        if (/hero|dragon/.test(state.outcome)) expect(state.droppedGold).toBe(0);
      }),
      runs(30),
    );
  });

  test('each blow is one that its striker can make, and the events add up to the state', () => {
    fc.assert(
      fc.property(anyFight, ({ setup, fight }) => {
        const { state, events } = finishFight(fight);
        const given = speltOut([...setup.dragons, ...setup.heroes]);
        const ids = creatureIds(fight);
        const hp = everyone(fight).map(({ hp }) => hp);
        const turnsBegunAlive = ids.map(() => 0);
        let round = 0;
        for (const event of events) {
          if (event.type === 'turn-started') {
            expect(event.round).toBe(++round);
            hp.forEach((points, index) => points && turnsBegunAlive[index]++);
          }
          if (event.type !== 'struck' || round > 5) {
            if (event.type === 'struck') hp[ids.indexOf(event.who)] = event.hp;
            continue;
          }
          const [by, who] = [event.by, event.who].map((id) => ids.indexOf(id));
          const mayStrike =
            setup.order === 'simultaneous' ? turnsBegunAlive[by] === round : hp[by] > 0;
          expect([mayStrike, hp[who] > 0, typeof event.by]).toEqual([
            true,
            true,
            typeof event.who === 'string' ? 'number' : 'string',
          ]);
          const possible = (given[by].attacks ?? [given[by]]).flatMap((attack) =>
            landings(attack, given[who]).flatMap(([way]) =>
              rollOf(attack, way).map(([roll]) => [
                Math.max(0, roll),
                harm(roll, way, given[who]),
                way === 'miss',
                way === 'critical',
                'save' in attack && way !== 'hit',
              ]),
            ),
          );
          const { roll, damage, missed, critical, saved } = event;
          expect(possible.map(String)).toContain(String([roll, damage, missed, critical, saved]));
          expect(event.hp).toBe((hp[who] = Math.max(0, hp[who] - damage)));
        }
        expect(everyone(state).map(({ hp }) => hp)).toEqual(hp);
        expect(events.at(-1)).toEqual({ type: 'ended', outcome: state.outcome, rounds: round });
      }),
      runs(40),
    );
  });

  /** The odds in the fights of so many seeds. */
  function played(setup, fights) {
    const tally = new Tally(speltOut(setup.dragons).length, speltOut(setup.heroes).length);
    for (let seed = 0; seed < fights; seed++) {
      const { state } = finishFight(createFight({ ...setup, seed }));
      const hp = everyone(state).map(({ hp }) => hp);
      tally.end(hp, state.rounds, state.outcome === 'stalemate', 1 / fights);
    }
    return tally.odds;
  }

  test('played fights end as the calculated odds say', () => {
    fc.assert(
      fc.property(anySetup({ hp: 6, damage: 8, heroes: 2, dragons: 2 }), (setup) => {
        fc.pre(isShort(setup));
        expect(differences(played(setup, 150), odds(setup), byLuck(150))).toEqual([]);
      }),
      runs(15),
    );
  });

  test.each(Object.entries(TABLE_RULES))('they agree with a simulation on %s', (_, setup) => {
    const fights = 500 * runs(1).numRuns;
    const expected = simulate(setup, 3 * fights);
    expect(differences(played(setup, fights), expected, byLuck(0.75 * fights))).toEqual([]);
  });
});

test('initiative is rolled once, and sets the order of every turn', () => {
  const one = (initiative) => ({ name: 'Someone', hp: 99, damage: 1, initiative, count: 3 });
  fc.assert(
    fc.property(anySeed, (seed) => {
      const start = createFight({ dragon: one(0), hero: one(4), order: 'initiative', seed });
      const first = step(start, TURN);
      const total = (who) => {
        const { initiative, initiativeRoll } = creatureOf(first.state, who);
        return initiative + initiativeRoll;
      };
      const expected = creatureIds(start).sort((a, b) => total(b) - total(a));
      for (const { events } of [first, step(first.state, TURN)]) {
        expect(events.slice(1).map(({ by }) => by)).toEqual(expected);
      }
    }),
    runs(30),
  );
});

test('if both sides die it is a draw, and the gold stays where it fell', () => {
  const one = { name: 'Someone', hp: 1, gold: 4 };
  const start = createFight({ dragon: one, hero: one, order: 'simultaneous', seed: 1 });
  const { state, events } = step(start, TURN);
  expect(state).toMatchObject({ outcome: 'draw', droppedGold: 8 });
  expect(events.map(({ type }) => type).join()).toBe('turn-started,struck,died,struck,died,ended');
  expect(odds(state)).toMatchObject({ draw: 1, heroWins: 0, dragonWins: 0, anyHeroDies: 1 });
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
    `who must be a hero's index, 'dragon', or 'dragon-1' and so on, not "hero"`,
  ],
  ...['dragon-0', 'a dragon', 'dragon-1st', ['dragon']].map((who) => [
    { type: 'move', who },
    `who must be a hero's index, 'dragon', or 'dragon-1' and so on, not ${who.map ? 'Array' : `"${who}"`}`,
  ]),
  [{ type: 'move', who: 1 }, 'who is hero 1, but the last is 0'],
  [{ type: 'move', who: 'dragon-1' }, 'who is dragon-1, but the last is dragon'],
  [{ type: 'move', who: 0, up: -1 }, 'up must be 0 or more, not -1'],
  [{ type: 'place', who: 0, x: NaN, y: 0 }, 'x must be a whole number, not NaN'],
  [{ type: 'hurt', who: 0 }, 'damage is missing'],
])('the action %j is refused', (action, message) => {
  expect(refusal(() => step(specified, action))).toBe(`invalid-argument: ${message}`);
});
