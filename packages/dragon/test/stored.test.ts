import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  createCreature,
  createFight,
  creatureIds,
  creatureOf,
  estimate,
  finishFight,
  odds,
  readFight,
  step,
  stepCreature,
} from '../src/index.js';
import { refusal, SPECIFIED } from './setups.js';

const TURN = { type: 'turn' };
const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8'));
const stored = (setup) => JSON.parse(JSON.stringify(createFight({ ...setup, seed: 1 })));

test.each(['fight-v1', 'fight-v1-attacks', 'fight-v1-alternate', 'fight-v2'])(
  '%s replays from its seed, and plays on with the same random numbers',
  (name) => {
    const { options, afterOneTurn, laterEvents } = fixture(name);
    const replayed = step(createFight(options), TURN).state;
    expect(readFight(afterOneTurn)).toEqual(replayed);
    expect(finishFight(afterOneTurn).events).toMatchObject(laterEvents);
    expect(creatureIds(afterOneTurn)).toEqual(creatureIds(replayed));
    expect(creatureOf(afterOneTurn, 'dragon')).toEqual(replayed.dragons[0]);
    expect(afterOneTurn).toEqual(fixture(name).afterOneTurn);
  },
);

test('a creature of the first format takes actions as a new one does', () => {
  const { options, creature } = fixture('creature-v1');
  const hurt = { type: 'hurt', damage: 3 };
  expect(stepCreature(creature, hurt)).toEqual(stepCreature(createCreature(options), hurt));
});

describe('format 1', () => {
  const weakened = (fight) => ({ ...fight, dragon: { ...fight.dragon, hp: 1 } });
  const { afterOneTurn: duel } = fixture('fight-v1-alternate');

  test('goes by `dragon` in a duel, as it did, and needs it to agree with a longer list', () => {
    expect(readFight(weakened(duel)).dragons).toMatchObject([{ hp: 1 }]);
    expect(refusal(() => odds(weakened(fixture('fight-v1-attacks').afterOneTurn)))).toBe(
      'invalid-argument: dragon must be the same as the first of dragons',
    );
  });

  test.each([
    [{ dragons: 3 }, 'dragons must be a list'],
    [{ heroes: 3 }, 'heroes must be a list, not 3'],
    [{ heroes: [null] }, 'heroes.0 must be an object, not null'],
  ])('with %j is refused', (change, message) => {
    expect(refusal(() => readFight({ ...duel, ...change }))).toBe(`invalid-argument: ${message}`);
  });
});

describe('each fact is stored once', () => {
  test('so an edit of hit points counts, and the status follows it', () => {
    const fight = stored(SPECIFIED);
    fight.dragons[0].hp = 1;
    fight.heroes[0].hp = 500;
    expect(readFight(fight)).toMatchObject({
      dragons: [{ status: 'near-death' }],
      heroes: [{ status: 'full-health' }],
    });
    expect(step(fight, { type: 'heal', who: 0, hp: 5 }).events).toMatchObject([{ hp: 500 }]);
    expect(step(fight, TURN).state.outcome).toBe('hero');
  });

  test('and damage is edited in an attack, or refused', () => {
    const fight = stored(SPECIFIED);
    fight.dragons[0].attacks[0].damage = '99';
    expect(step(fight, TURN).state.outcome).toBe('dragon');
    fight.dragons[0].damage = '0';
    expect(refusal(() => step(fight, TURN))).toMatch(/dragons.0.damage belongs in an attack/);
    expect(refusal(() => stepCreature(fight.dragons[0], { type: 'move' }))).toMatch(/belongs in/);
  });
});

const fight = stored(SPECIFIED);
const withDragon = (change) => ({ dragons: [{ ...fight.dragons[0], ...change }] });

test.each([
  [{ version: 3 }, 'unsupported-version: the fight has format 3, and this release reads up to 2'],
  [{ version: 0 }, 'invalid-argument: version must be from 1 to 2, not 0'],
  [{ random: [0, 0, 0, 0] }, 'invalid-argument: random must have a word other than zero'],
  [{ random: [0, 0, 7, 0] }, 'accepted'],
  [{ dragons: [] }, 'invalid-argument: dragons must have at least 1 dragon, not 0'],
  [{ heroes: Array(21).fill(fight.heroes[0]) }, 'limit-exceeded: heroes must have at most 20'],
  [{ random: 7 }, 'invalid-argument: random must be four whole numbers, not 7'],
  [{ order: 'alternate', heroes: [...fight.heroes, ...fight.heroes] }, 'order can be alternate'],
  [withDragon({ hp: 0 }), 'invalid-argument: outcome must be hero, to agree with who is dead'],
  [
    withDragon({ attacks: [{ damage: '9-1' }] }),
    'dragons.0.attacks.0.damage runs from 9 down to 1',
  ],
  [withDragon({ recharging: [0] }), 'dragons.0.recharging must list only attacks that have a'],
  [
    withDragon({ attacks: [{ damage: '1', recharge: 2 }], recharging: [0, 1] }),
    'dragons.0.recharging must list only',
  ],
  [withDragon({ initiativeRoll: 0 }), 'dragons.0.initiativeRoll must be from 1 to 20, not 0'],
  [withDragon({ initiativeRoll: 21 }), 'dragons.0.initiativeRoll must be from 1 to 20, not 21'],
  [withDragon({ initiativeRoll: 1 }), 'accepted'],
  [withDragon({ initiativeRoll: 20 }), 'accepted'],
])('every reader judges a stored fight alike: %#', (change, message) => {
  const sample = (given) => estimate(given, { seed: 1, fights: 1 });
  for (const entry of [readFight, odds, sample, finishFight, (given) => step(given, TURN)]) {
    expect(refusal(() => entry({ ...fight, ...change }))).toContain(message);
  }
});

test.each([
  [null, 'the fight must be an object, not null'],
  [{ ...fight, version: undefined }, 'version must be from 1 to 2, not undefined'],
  [{ version: 2, dragons: fight.dragons }, 'heroes is missing'],
  [{}, 'version is missing'],
  [{ dragon: {} }, 'the fight is a set-up; make a fight of it with createFight'],
  [{ heroes: [] }, 'the fight is a set-up; make a fight of it with createFight'],
])('what is no fight is refused: %#', (value, message) => {
  expect(refusal(() => readFight(value))).toBe(`invalid-argument: ${message}`);
});

test.each([
  ['dragon', 9, 0],
  ['hero', 0, 9],
  ['draw', 9, 9],
  ['stalemate', 0, 0],
])('a fight that has the outcome %s opens as it was', (outcome, ...damages) => {
  const [dragon, hero] = damages.map((damage) => ({ name: 'Someone', hp: 5, damage }));
  const { state } = finishFight(stored({ dragon, hero, order: 'simultaneous' }));
  expect(readFight(state)).toEqual({ ...state, outcome });
});

test.each([
  [{ damage: '2d6', times: 1, targets: 1, advantage: false }, { damage: '2d6' }],
  [
    { damage: 7, toHit: 0 },
    { damage: '7', toHit: 0 },
  ],
  [{ damage: [7, 7] }, { damage: '7' }],
  [
    { damage: [7, 7], toHit: 0 },
    { damage: '7', toHit: 0, critical: '14' },
  ],
  [
    { damage: [60_000, 60_000], toHit: 0 },
    { damage: '60000', toHit: 0, critical: '100000' },
  ],
  [
    { damage: 1, save: { dc: 9 } },
    { damage: '1', save: { dc: 9, half: false } },
  ],
  [
    { damage: 1, hitChance: '1 / 6' },
    { damage: '1', hitChance: '1/6' },
  ],
])('the attack %j is stored as %j, which does the same', (attack, written) => {
  const { attacks } = createCreature({ name: 'D', attacks: [attack], seed: 1 });
  expect(attacks).toStrictEqual([written]);
});

test('an error gives the path within a stored creature or fight, the dead counted', () => {
  const setup = { dragons: [{ name: 'A' }, { name: 'B', target: 'random' }], hero: { name: 'H' } };
  const { state } = step(stored(setup), { type: 'hurt', who: 'dragon', damage: 100 });
  expect(refusal(() => odds(state))).toMatch(/^needs-estimate: dragons.1.target is random/);
  const creature = { ...state.heroes[0], recharging: [0] };
  expect(refusal(() => stepCreature(creature, { type: 'move' }))).toMatch(/: recharging must/);
});
